package dev.relnotes.parse.format;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.relnotes.Cli;
import dev.relnotes.Notes;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

class DebianFormatTest {
    @Test
    void readsReleasesDatesAndEntries() throws IOException {
        var releases = Notes.releases(Files.readString(Path.of("samples/debian.txt")));
        assertEquals(
                List.of("1:1.4.0-2 2026-03-03 Launch Team false 2 0", "1:1.4.0~rc1-1 2026-02-02 Launch Team true 1 0"),
                releases.stream()
                        .map(r -> "%s %s %s %s %d %d"
                                .formatted(
                                        r.version(),
                                        r.date(),
                                        r.publisher(),
                                        r.prerelease(),
                                        r.entries().size(),
                                        r.notes().size()))
                        .toList());
        var fix = releases.get(0).entries().get(0);
        assertEquals(List.of(), fix.prs());
        assertEquals(List.of(900101), Notes.numbers(fix.references()));
        assertEquals(List.of(), fix.components());
    }

    @Test
    void aRevisionIsTheLatestStableRelease() {
        assertEquals(
                2,
                Cli.run("diff", "samples/debian.txt", "--from", "1:1.4.0~rc1-1", "-o", "json")
                        .texts()
                        .size());
    }
}
