package dev.relnotes.load;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.relnotes.Cli;
import dev.relnotes.Relnotes;
import dev.relnotes.Seeds;
import dev.relnotes.model.Filter;
import dev.relnotes.model.Gate;
import dev.relnotes.model.Layout;
import dev.relnotes.model.Output;
import dev.relnotes.model.ReadOptions;
import dev.relnotes.model.Release;
import dev.relnotes.model.Result;
import dev.relnotes.model.Warning;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A question about some releases reads only what it needs. Its answer must be the one that all of them would give. */
class LazyReadingTest {
    private static final int SEEDS = Seeds.upTo(400);
    private static final List<String> WORDS = List.of(
            "Fix the hatch",
            "Removed the `--fuel` flag",
            "**BREAKING**: config is TOML",
            "`fins`: add a trim tab",
            "Bump gauge from 1.0 to 1.1",
            "Fix CVE-2026-0001 in the pump",
            "[OPERATOR] Drain the tank",
            "Paint &amp; polish <b>it</b>",
            "A line that\n  wraps",
            "Revert the trim tab #%d",
            "Roll **back** #%d");
    private static final List<String> CREDITS = List.of(
            "",
            " (#%d)",
            " (#%d, @ada)",
            " ([#%1$d](https://github.com/acme/rocket/pull/%1$d))",
            " by @bo in #%d",
            " ([#%d])",
            " (#%d, @cy) [SIG Flight]",
            " ([#%1$d](https://github.com/acme/rocket/pull/1%1$d), @@bo)");

    @TempDir
    Path folder;

    @Test
    void aDiffAndALatestReleaseAreThoseOfTheWholeParse() throws IOException {
        Relnotes relnotes = new Relnotes();
        Gate gate = new Gate(List.of("risky"), true);
        int withRepeats = 0;
        int withLosses = 0;
        for (int seed = 0; seed < SEEDS; seed++) {
            Random random = new Random(seed);
            List<String> versions = versions(random);
            List<String> notes = List.of(Files.writeString(folder.resolve("notes.md"), changelog(versions, random))
                    .toString());
            Path stored = folder.resolve("whole.json");
            try (OutputStream out = Files.newOutputStream(stored)) {
                Relnotes.write(relnotes.parse(notes, Filter.all()).notes(), Output.JSON, Layout.DEFAULT, out);
            }
            List<String> whole = List.of(stored.toString());
            int low = random.nextInt(versions.size());
            String from = versions.get(low);
            String to = versions.get(Math.min(versions.size() - 1, low + random.nextInt(5)));

            Result expected = relnotes.diff(whole, from, to, Filter.all(), gate);
            Result lazy = relnotes.diff(notes, from, to, Filter.all(), gate);
            assertEquals(expected.notes(), lazy.notes(), "seed " + seed);
            assertEquals(expected.trips(), lazy.trips(), "seed " + seed);
            assertEquals(
                    relnotes.release(whole, null, Filter.all()).notes(),
                    relnotes.release(notes, null, Filter.all()).notes(),
                    "seed " + seed);
            withRepeats += lazy.notes().diffs().get(0).alreadyHad().isEmpty() ? 0 : 1;
            withLosses += lazy.notes().diffs().get(0).onlyInFrom().isEmpty() ? 0 : 1;
        }
        assertTrue(
                withRepeats > SEEDS / 10 && withLosses > SEEDS / 20,
                withRepeats + " with repeats, " + withLosses + " with losses");
    }

    @Test
    void aDiffLeavesTheOtherReleasesUnread() throws IOException {
        Input input = Input.upTo(
                List.of(hundredReleases()), null, ReadOptions.builder().build());
        Reach.upgrade(input.shelf(), releases -> releases, "1.98.0", "1.99.0");
        assertEquals(
                List.of("1.99.0", "1.7.0"),
                input.releasesRead().stream().map(Release::version).toList());
    }

    @Test
    void aComponentOfAnUnreadReleaseIsNotCalledUnknown() throws IOException {
        String notes = hundredReleases();
        Function<String, List<Warning>> warningsFor = component -> new Relnotes()
                .diff(
                        List.of(notes),
                        "1.98.0",
                        "1.99.0",
                        Filter.builder().components(List.of(component)).build(),
                        new Gate(List.of(), false))
                .warnings();
        assertEquals(List.of(), warningsFor.apply("stage3"));
        assertTrue(
                warningsFor.apply("stagge3").toString().contains("nearest: stage3"),
                warningsFor.apply("stagge3").toString());
    }

    @Test
    void anUnreadRevertCounts() throws IOException {
        String notes = Files.readString(Path.of(hundredReleases()))
                .replace("`stage50`: Fix a leak", "Revert \"Removed the `--fuel` flag\"")
                .replaceAll("`stage(99|7)`: Fix a leak", "Removed the `--fuel` flag");
        String[] diff = {"diff", "--from", "1.98.0", "-o", "json"};
        assertEquals(List.of("Removed the --fuel flag"), Cli.piped(notes, diff).texts());
        assertEquals(
                List.of(), Cli.piped(notes.replace("Revert ", "Explain "), diff).texts());
    }

    /** The newest repeats the pull request of 1.7.0. */
    private String hundredReleases() throws IOException {
        StringBuilder text = new StringBuilder();
        for (int minor = 99; minor >= 0; minor--) {
            text.append(
                    "## 1.%d.0\n- `stage%1$d`: Fix a leak (#%d)\n".formatted(minor, 5000 + (minor == 99 ? 7 : minor)));
        }
        return Files.writeString(folder.resolve("hundred.md"), text).toString();
    }

    /** Lowest first. */
    private static List<String> versions(Random random) {
        List<String> versions = new ArrayList<>();
        for (int minor = 0, minors = 2 + random.nextInt(20); minor < minors; minor++) {
            if (random.nextInt(4) == 0) {
                versions.add("1." + minor + ".0-rc.1");
            }
            for (int patch = 0, patches = 1 + random.nextInt(4); patch < patches; patch++) {
                versions.add("1." + minor + "." + patch);
            }
        }
        return versions;
    }

    private static String changelog(List<String> versions, Random random) {
        int numbers = 10 + random.nextInt(300);
        boolean defines = random.nextBoolean();
        StringBuilder text = new StringBuilder("# Changelog\n");
        for (int at = versions.size() - 1; at >= 0; at--) {
            // Now and then a version is there twice.
            String version = versions.get(at);
            text.append(release(version, at, numbers, random));
            if (at + 2 < versions.size() && random.nextInt(30) == 0) {
                text.append(release(versions.get(at + 2), at, numbers, random));
            }
        }
        for (int number = 100; defines && number < 100 + numbers; number++) {
            text.append("\n[#%d]: https://github.com/acme/rocket/pull/%1$d".formatted(number));
        }
        return text.toString();
    }

    private static String release(String version, int day, int numbers, Random random) {
        StringBuilder text = new StringBuilder("\n## %s - %s\n\n### %s\n\n"
                .formatted(
                        version,
                        LocalDate.of(2020, 1, 1).plusDays(day + random.nextInt(6)),
                        random.nextBoolean() ? "Fixed" : "Changed"));
        for (int i = random.nextInt(5); i >= 0; i--) {
            text.append("- ")
                    .append(WORDS.get(random.nextInt(WORDS.size())).formatted(100 + random.nextInt(numbers)))
                    .append(CREDITS.get(random.nextInt(CREDITS.size())).formatted(100 + random.nextInt(numbers)))
                    .append('\n');
        }
        return text.toString();
    }
}
