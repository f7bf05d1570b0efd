package dev.relnotes;

import com.code_intelligence.jazzer.junit.FuzzTest;
import dev.relnotes.model.Filter;
import dev.relnotes.model.Gate;
import dev.relnotes.model.Layout;
import dev.relnotes.model.Output;
import dev.relnotes.model.ReadOptions;
import dev.relnotes.model.ReleaseNotes;
import dev.relnotes.model.RelnotesException;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.provider.MethodSource;

/** Any input gives a document or a refusal, and a document can be written in every form and read back. */
class ReadersFuzzTest {
    static Stream<byte[]> samples() throws IOException {
        var seeds = new ArrayList<byte[]>();
        for (File sample : new File(System.getProperty("samples")).listFiles(File::isFile)) {
            seeds.add(Files.readAllBytes(sample.toPath()));
        }
        var notes = reading(seeds.stream()
                        .filter(seed -> seed[0] == '#')
                        .findFirst()
                        .orElseThrow())
                .parse(List.of(), Filter.all())
                .notes();
        for (Output output : List.of(Output.JSON, Output.YAML, Output.MD)) {
            seeds.add(written(notes, output));
        }
        return seeds.stream();
    }

    @MethodSource("samples")
    @FuzzTest(maxDuration = "3m")
    void readsAnything(byte[] input) throws IOException {
        if (input == null) {
            return;
        }
        ReleaseNotes notes;
        try {
            notes = reading(input).parse(List.of(), Filter.all()).notes();
            reading(input).check(List.of());
        } catch (RelnotesException refusal) {
            assertNotNull(refusal.getMessage());
            return;
        }
        for (Output output : Output.values()) {
            String text = new String(written(notes, output), StandardCharsets.UTF_8);
            assertFalse(
                    text.contains("##[")
                            || text.contains("\u001b")
                            || text.lines().anyMatch(line -> line.strip().startsWith("::")),
                    text);
        }
        assertEquals(
                notes,
                reading(written(notes, Output.JSON))
                        .parse(List.of(), Filter.all())
                        .notes());
        assertEquals(
                notes,
                reading(written(notes, Output.YAML))
                        .parse(List.of(), Filter.all())
                        .notes());
        if (notes.diffs().isEmpty()) {
            assertEquals(
                    notes.rows().size(),
                    reading(written(notes, Output.MD))
                            .parse(List.of(), Filter.all())
                            .notes()
                            .rows()
                            .size(),
                    new String(written(notes, Output.MD), StandardCharsets.UTF_8));
        }
        try {
            String oldest = notes.releases().isEmpty()
                    ? ""
                    : String.valueOf(
                            notes.releases().get(notes.releases().size() - 1).version());
            written(
                    reading(input)
                            .diff(List.of(), oldest, null, Filter.all(), Gate.failingOn("risky"))
                            .notes(),
                    Output.MD);
            reading(input).raw(List.of(), oldest);
        } catch (RelnotesException refusal) {
            assertNotNull(refusal.getMessage());
        }
    }

    private static Relnotes reading(byte[] input) {
        return new Relnotes(ReadOptions.builder()
                .standardInput(new ByteArrayInputStream(input))
                .build());
    }

    private static byte[] written(ReleaseNotes notes, Output output) throws IOException {
        var out = new ByteArrayOutputStream();
        Relnotes.write(notes, output, Layout.DEFAULT, out);
        return out.toByteArray();
    }
}
