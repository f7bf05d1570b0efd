package dev.relnotes.diff;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.relnotes.Cli;
import dev.relnotes.Notes;
import dev.relnotes.Seeds;
import dev.relnotes.model.Diff;
import dev.relnotes.model.Filter;
import dev.relnotes.model.Gate;
import dev.relnotes.model.Output;
import dev.relnotes.model.ReleaseNotes;
import dev.relnotes.model.Row;
import dev.relnotes.model.Version;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Seeded random histories: a main line with pre-releases and cumulative notes, and patch branches with backports. */
class DiffPropertiesTest {
    private static final int SEEDS = Seeds.upTo(150);

    @TempDir
    Path folder;

    /** The changes are numbers; a backport has its change's words under another PR. */
    private record Invented(String version, Invented parent, List<Integer> changes, String text) {
        Set<Integer> lineage() {
            var all = new TreeSet<>(changes);
            all.addAll(parent == null ? Set.of() : parent.lineage());
            return all;
        }
    }

    private static List<Invented> history(Random random) {
        var releases = new ArrayList<Invented>();
        var next = new AtomicInteger(1);
        Supplier<List<Integer>> fresh = () ->
                Stream.generate(next::getAndIncrement).limit(random.nextInt(4)).collect(Collectors.toList());
        Invented main = null;
        for (int minor = 0; minor < 4; minor++) {
            Invented base = main;
            List<Integer> repeated = List.of();
            if (random.nextBoolean()) {
                repeated = fresh.get();
                main = add(releases, "1." + minor + ".0-rc.1", main, repeated, 0);
            }
            var changes = fresh.get();
            changes.addAll(repeated.subList(0, random.nextInt(repeated.size() + 1)));
            main = add(releases, "1." + minor + ".0", main, changes, 0);
            var backports = new ArrayDeque<>(changes);
            for (int patch = 1; base != null && patch <= 2 && random.nextBoolean(); patch++) {
                var own = fresh.get();
                own.addAll(backports.isEmpty() ? List.of() : List.of(backports.remove()));
                base = add(releases, "1." + (minor - 1) + "." + patch, base, own, 1000);
            }
        }
        return releases;
    }

    private static Invented add(
            List<Invented> releases, String version, Invented parent, List<Integer> changes, int prOffset) {
        // Each release is a day after the one before, which is what tells a patch branch.
        String text = "## " + version + " - " + LocalDate.of(2026, 1, 1).plusDays(releases.size()) + "\n\n"
                + (parent == null ? "" : "Changes since " + parent.version + "\n\n")
                + changes.stream()
                        .map(change -> "- Fixed part " + change + " (#" + (change + prOffset) + ")\n")
                        .collect(Collectors.joining());
        releases.add(new Invented(version, parent, changes, text));
        return releases.get(releases.size() - 1);
    }

    private static String text(List<Invented> releases) {
        return releases.stream().map(Invented::text).collect(Collectors.joining("\n"));
    }

    private static List<Invented> range(List<Invented> releases, Random random) {
        return Stream.generate(() -> releases.get(random.nextInt(releases.size())))
                .limit(2)
                .sorted(Comparator.comparing(release -> Version.parse(release.version)))
                .toList();
    }

    private static ReleaseNotes diff(List<Invented> releases, Invented from, Invented to) {
        return Notes.reading(text(releases))
                .diff(List.of(), from.version, to.version, Filter.all(), Gate.NONE)
                .notes();
    }

    @Test
    void aVersionDiffersFromItselfInNothing() {
        for (int seed = 0; seed < SEEDS; seed++) {
            var releases = history(new Random(seed));
            for (Invented release : releases) {
                assertEquals(
                        new ReleaseNotes(
                                List.of(),
                                List.of(new Diff(
                                        null,
                                        release.version,
                                        release.version,
                                        List.of(),
                                        List.of(),
                                        List.of(),
                                        false,
                                        null))),
                        diff(releases, release, release),
                        "seed " + seed);
            }
        }
    }

    @Test
    void theDiffIsEachChangeOfTheNewLineageThatTheOldOneLacksOnce() {
        for (int seed = 0; seed < SEEDS; seed++) {
            var random = new Random(seed);
            var releases = history(random);
            var range = range(releases, random);
            var brought = range.get(1).lineage();
            brought.removeAll(range.get(0).lineage());
            var lost = range.get(0).lineage();
            lost.removeAll(range.get(1).lineage());
            // What came out before the target's minor version began was on the main branch already.
            Version target = Version.parse(range.get(1).version);
            releases.stream()
                    .takeWhile(release -> !target.sameMinor(Version.parse(release.version)))
                    .filter(release -> !Version.parse(release.version).startsMinor())
                    .forEach(patch -> lost.removeAll(patch.changes));
            var diff = diff(releases, range.get(0), range.get(1));
            assertEquals(List.copyOf(brought), changes(diff.rows()), "seed " + seed);
            assertEquals(List.copyOf(lost), changes(diff.diffs().get(0).onlyInFrom()), "seed " + seed);
        }
    }

    private static List<Integer> changes(List<Row> rows) {
        return rows.stream()
                .map(row -> row.entry().prs().get(0).number() % 1000)
                .sorted()
                .toList();
    }

    @Test
    void theOrderOfFilesAndReleasesDoesNotMatter() throws IOException {
        for (int seed = 0; seed < SEEDS; seed++) {
            var random = new Random(seed);
            var releases = history(random);
            var range = range(releases, random);
            String expected = Notes.written(diff(releases, range.get(0), range.get(1)), Output.MD);
            Collections.shuffle(releases, random);
            int cut = 1 + random.nextInt(releases.size() - 1);
            Path first = Files.writeString(folder.resolve("a.md"), text(releases.subList(0, cut)));
            Path second = Files.writeString(folder.resolve("b.md"), text(releases.subList(cut - 1, releases.size())));
            assertEquals(
                    expected,
                    Cli.run(
                                    "diff",
                                    second.toString(),
                                    first.toString(),
                                    "--from",
                                    range.get(0).version,
                                    "--to",
                                    range.get(1).version)
                            .out(),
                    "seed " + seed);
        }
    }
}
