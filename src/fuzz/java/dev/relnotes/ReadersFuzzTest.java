package dev.relnotes;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import com.code_intelligence.jazzer.junit.FuzzTest;
import dev.relnotes.model.Filter;
import dev.relnotes.model.Gate;
import dev.relnotes.model.Layout;
import dev.relnotes.model.Output;
import dev.relnotes.model.ReadOptions;
import dev.relnotes.model.ReleaseNotes;
import dev.relnotes.model.RelnotesException;
import dev.relnotes.model.Result;
import dev.relnotes.model.Review;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.params.provider.MethodSource;

/** Any input gives a document or a refusal, and a document can be written safely and read back. */
class ReadersFuzzTest {
    private static final Set<Output> READ_BACK_WHOLE = EnumSet.of(Output.JSON, Output.YAML);
    private static final int SEED_SIZE = 700;

    /** The samples, and stored output, in pieces: a short input is many times quicker to try. */
    static Stream<byte[]> samples() throws IOException {
        var seeds = new ArrayList<byte[]>();
        for (File sample : new File(System.getProperty("samples")).listFiles(File::isFile)) {
            byte[] bytes = Files.readAllBytes(sample.toPath());
            int size = sample.getName().matches(".*\\.(md|txt|rst|adoc)") ? SEED_SIZE : bytes.length;
            for (int at = 0; at < bytes.length; at += size) {
                seeds.add(Arrays.copyOfRange(bytes, at, Math.min(at + size, bytes.length)));
            }
        }
        seeds.add(Files.readAllBytes(Path.of(System.getProperty("samples"), "pull-request", "description.md")));
        seeds.add(Files.readAllBytes(Path.of(System.getProperty("samples"), "deploy", "agent.yaml")));
        seeds.add("Bumps [pad](https://github.com/acme/pad) from 1.0 to 1.1.\nUpdates `a` from 1 to 2"
                .getBytes(StandardCharsets.UTF_8));
        seeds.add(
                "resource \"acme_pad\" \"a\" {\n  tank { size = 1 } # --fuel-port\n}".getBytes(StandardCharsets.UTF_8));
        var notes = parse("## 1.1\n- feat(a)!: b (#1, @c)\n## 1.0".getBytes(StandardCharsets.UTF_8));
        for (Output output : List.of(Output.JSON, Output.YAML, Output.MD)) {
            seeds.add(written(notes, output));
        }
        return seeds.stream();
    }

    @MethodSource("samples")
    @FuzzTest(maxDuration = "3m")
    void readsAnything(byte[] input) throws IOException {
        if (input != null && input.length % 4 == 0) {
            unlessRefused(() -> reading(input).bumps("-"));
            search(input);
        }
        ReleaseNotes notes = input == null ? null : unlessRefused(() -> parse(input));
        if (notes == null) {
            return;
        }
        // The input's length picks what else is tried, so that each run stays short.
        Output output = Output.values()[input.length % Output.values().length];
        byte[] bytes = written(notes, output);
        String text = new String(bytes, StandardCharsets.UTF_8);
        assertFalse(
                text.contains("##[")
                        || text.contains("\u001b")
                        || text.lines().anyMatch(line -> line.strip().startsWith("::")),
                text);
        String oldest = notes.releases().isEmpty()
                ? ""
                : String.valueOf(
                        notes.releases().get(notes.releases().size() - 1).version());
        if (READ_BACK_WHOLE.contains(output)) {
            assertEquals(notes, parse(bytes));
        } else if (output == Output.MD && notes.diffs().isEmpty()) {
            assertEquals(notes.rows().size(), parse(bytes).rows().size(), text);
        } else {
            unlessRefused(() -> reading(input).diff(List.of(), oldest, null, Filter.all(), Gate.failingOn("risky")));
            unlessRefused(() -> output == Output.CSV
                    ? reading(input).raw(List.of(), oldest)
                    : reading(input).check(List.of()));
        }
    }

    /** Whatever a user's file holds, it is searched or passed over, and never refused. */
    private static void search(byte[] input) throws IOException {
        Path file = Files.write(
                Path.of("searched" + List.of(".yaml", ".json", ".tf", ".toml").get(input.length / 4 % 4)), input);
        String notes = "## 2.0\n- Removed `--fuel-port`, `tank.size` and `rocket_*`.\n## 1.0";
        ReadOptions options = ReadOptions.builder()
                .standardInput(new ByteArrayInputStream(notes.getBytes(StandardCharsets.UTF_8)))
                .build();
        Result result = new Relnotes(options, new Review(List.of(file.toString()), null, false))
                .diff(List.of(), "1.0", null, Filter.all(), Gate.NONE);
        assertEquals(1, result.notes().rows().size());
    }

    private static <T> T unlessRefused(Supplier<T> action) {
        try {
            return action.get();
        } catch (RelnotesException refusal) {
            return null;
        }
    }

    private static Relnotes reading(byte[] input) {
        return new Relnotes(ReadOptions.builder()
                .standardInput(new ByteArrayInputStream(input))
                .build());
    }

    private static ReleaseNotes parse(byte[] input) {
        return reading(input).parse(List.of(), Filter.all()).notes();
    }

    private static byte[] written(ReleaseNotes notes, Output output) throws IOException {
        var out = new ByteArrayOutputStream();
        Relnotes.write(notes, output, Layout.DEFAULT, out);
        return out.toByteArray();
    }
}
