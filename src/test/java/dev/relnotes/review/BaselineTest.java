package dev.relnotes.review;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.relnotes.Cli;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BaselineTest {
    private static final String NOTES =
            "## 1.1\nThis release contains breaking changes.\n\n- feat!: use TOML\n## 1.0\n- First\n";

    @TempDir
    Path folder;

    private Path baseline;
    private Path notes;

    @BeforeEach
    void writeAManifest() throws IOException {
        baseline = folder.resolve("reviewed.yaml");
        notes = Files.writeString(Files.createDirectory(folder.resolve("notes")).resolve("1.md"), NOTES);
        Files.writeString(folder.resolve("relnotes.yaml"), """
                baseline: reviewed.yaml
                fail-on: breaking
                projects:
                  - name: rocket
                    source: notes/*.md
                    from: 1.0
                """);
    }

    private Cli report(String... options) {
        return Cli.run(Stream.concat(Stream.of("report", folder + "/relnotes.yaml"), Stream.of(options))
                .toArray(String[]::new));
    }

    private void edit(Path file, String pattern, String replacement) throws IOException {
        Files.writeString(file, Files.readString(file).replaceAll(pattern, replacement));
    }

    @Test
    void turnsGreenAndTripsOnlyOnWhatIsNew() throws IOException {
        Files.writeString(baseline, "");
        assertEquals(
                List.of(1, 0, 0),
                List.of(report().status(), report("--update-baseline").status(), report().status()));
        edit(notes, "use TOML", "use TOML\n- feat!: drop the lamp");
        Cli run = report("--summary");
        assertEquals(1, run.status());
        assertTrue(run.err().contains("1 new, 2 reviewed"), run.err());
        assertTrue(run.out().contains("drop the lamp") && !run.out().contains("TOML"), run.out());
    }

    @Test
    void anUpdateKeepsReasonsAndCommentsAndIsStable() throws IOException {
        report("--update-baseline");
        edit(baseline, "reason: \"\"", "reason: we moved   # in May");
        String written = Files.readString(baseline);
        report("--update-baseline");
        assertEquals(written, Files.readString(baseline));
        edit(notes, "use TOML", "use JSON");
        assertEquals(
                List.of(1, 0),
                List.of(report().status(), report("--update-baseline").status()));
        assertEquals(
                2,
                Files.readAllLines(baseline).stream()
                        .filter(line -> line.endsWith("we moved   # in May"))
                        .count());
    }

    @Test
    void theSameWordsMatchUnderAnotherId() throws IOException {
        report("--update-baseline");
        edit(baseline, "id: .*", "id: abcdef01");
        assertEquals(0, report().status());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            1 | 1.1.0      | Update Go (#1) | 1.2.0  | Update Go (#50)
            1 | 1.1.0      | Update Go      | 1.2.0  | Update Go
            1 | 1.1.0-rc.1 | Update Go      | 1.2.0  | Update Go
            0 | 1.1.1      | Update Go (#1) | 1.2.0  | Update Go (#1)
            0 | 1.1.0-rc.1 | Update Go      | v1.1.0 | Update Go
            0 | 1.1.0      | Update Go      | 1.1.0  | Update Go (#1)
            """)
    void aReviewDoesNotVouchForTheSameWordsInALaterRelease(
            int status, String reviewedIn, String reviewed, String version, String entry) {
        String gate = "diff --from 1.0.0 --fail-on security --baseline " + baseline + " --to ";
        String text = "## %s\n### Security\n- %s\n## 1.0.0\n- First\n";
        assertEquals(
                0,
                Cli.piped(text.formatted(reviewedIn, reviewed), (gate + reviewedIn + " --update-baseline").split(" "))
                        .status());
        assertEquals(
                status,
                Cli.piped(text.formatted(version, entry), (gate + version).split(" "))
                        .status());
    }

    @Test
    void acceptTakesTheIdOfANote() {
        var ids = Cli.piped(NOTES, "diff", "-", "--from", "1.0", "-o", "json")
                .json()
                .findValuesAsText("id");
        Function<String, Integer> status = accepted -> Cli.piped(
                        NOTES, "diff", "-", "--from", "1.0", "--fail-on", "breaking", "--accept", accepted)
                .status();
        assertEquals(List.of(1, 0), List.of(status.apply(ids.get(0)), status.apply(String.join(",", ids))));
    }

    @Test
    void aDamagedBaselineIsRefusedAndLeftAlone() throws IOException {
        String damaged = "reviewed:\n  - id: [\n";
        Files.writeString(baseline, damaged);
        Cli run = report("--update-baseline");
        assertEquals(List.of(2, damaged), List.of(run.status(), Files.readString(baseline)));
        assertTrue(run.err().contains("reviewed.yaml"), run.err());
    }
}
