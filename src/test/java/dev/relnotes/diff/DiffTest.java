package dev.relnotes.diff;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.relnotes.Cli;
import dev.relnotes.Notes;
import dev.relnotes.model.Gap;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DiffTest {
    private static final String BY_MINOR = "### Downloads for it\n### Changes by Kind\n";

    @TempDir
    Path folder;

    /** A release is "heading; line; line", and a line that is not a heading or prose is a bullet. */
    static String notes(String... releases) {
        return Stream.of(releases)
                .map(release ->
                        "## " + release.replaceAll("; (?=#|\\w+ since)", "\n\n").replace("; ", "\n- "))
                .collect(Collectors.joining("\n\n"));
    }

    private static Cli diff(String notes, String from, String... more) {
        return Cli.piped(
                notes,
                Stream.concat(Stream.of("diff", "-o", "json", "--from", from), Stream.of(more))
                        .toArray(String[]::new));
    }

    private static List<String> rows(Cli run, String list) {
        return run.json().at("/diffs/0/" + list).findValuesAsText("text");
    }

    @Test
    void cumulativeNotesAreCountedOnce() {
        Cli run = diff(notes("1.2; Changes since 1.0; a (#1); b (#2)", "1.1; Changes since 1.0; a (#1)"), "1.1");
        assertEquals(List.of("b"), run.texts());
        assertEquals(List.of("a"), rows(run, "alreadyHad"));
        assertTrue(run.json().at("/diffs/0/complete").asBoolean());
    }

    @Test
    void aFinalFoldsItsPrereleasesAndKeepsTheLaterWording() {
        Cli run = diff(
                notes(
                        "1.1.0; Fixed an issue with fins (#1); ui: Added new words (#2)",
                        "1.1.0-rc.1; fix the issue with fins. (#1); ui: Added old words (#2)",
                        "1.0.0"),
                "1.0.0");
        assertEquals(List.of("Fixed an issue with fins", "Added new words"), run.texts());
        assertEquals(1, run.json().get("releases").size());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Fix x (#1); Fix x (#1)       | Fix x (#1)                  | 2
            Fix x (#1)                   | Fix x (#1); Fix x (#1)      | 2
            Fix x (#1)                   | Fix x (#2)                  | 2
            Fix x                        | Fix x                       | 2
            Fix x (#1)                   | fix!: Fix x (#1)            | 2
            fix!: Fix x (#1)             | Fix x (#1)                  | 1
            a: Fix x (#1)                | b: Fix y (#1)               | 2
            a: Fix x (#1)                | Fix y (#1)                  | 1
            Fix x (acme/a#1)             | Fix x (acme/b#1)            | 2
            Updated x (#1)               | Removed the y flag (#1)     | 2
            Removed x (#1)               | Removed y (#1, #2)          | 2
            """)
    void folding(String later, String earlier, int count) {
        assertEquals(
                count,
                diff(notes("1.2; " + later, "1.1; " + earlier, "1.0"), "1.0")
                        .texts()
                        .size());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            a: Fixed an issue in v1.2 (#1) | a: fix the issue in v1.2. (#9) | true
            a: Fixed x (#1)                | Fixed x                        | true
            a: Fixed x (#1)                | b: Fixed x (#9)                | false
            Use Go 1.22.9 (#1)             | Use Go 1.22.7 (#9)             | false
            Use Go 1.2 (#1)                | Use Go 12 (#9)                 | false
            Use offset=-1 (#1)             | Use offset=1 (#9)              | false
            Use --max_size (#1)            | Use --max-size (#9)            | false
            Removed the x flag (#1)        | Deprecated the x flag (#1)     | false
            Fixed x (#1, #2)               | Fixed x (#1)                   | false
            Fixed x (#1, #2)               | Fixed x (#8, #9)               | true
            fix!: Fixed x (#1)             | Fixed x (#9)                   | false
            """)
    void backports(String onMain, String onBranch, boolean had) {
        Cli run = diff(notes("1.1.0; Changes since 1.0.0; " + onMain, "1.0.1; " + onBranch, "1.0.0"), "1.0.1");
        assertEquals(
                List.of(had ? 0 : 1, had ? 1 : 0),
                List.of(run.texts().size(), rows(run, "alreadyHad").size()));
    }

    @Test
    void aPatchBranchIsNoAncestor() {
        String byFormat =
                notes("1.1.0; " + BY_MINOR + "- new (#3)", "1.0.1; " + BY_MINOR + "- patch (#2)", "1.0.0; " + BY_MINOR);
        String byDate = notes("1.1.0 - 2026-02-01; new (#3)", "1.0.1 - 2026-03-01; patch (#2)", "1.0.0 - 2026-01-01");
        for (String notes : List.of(byFormat, byDate)) {
            assertEquals(List.of("new"), diff(notes, "1.0.0").texts());
            assertEquals(List.of("patch"), rows(diff(notes, "1.0.1"), "onlyInFrom"));
        }
        assertEquals(
                List.of("new", "patch"),
                diff(byDate.replace("03-01", "01-15"), "1.0.0").texts());
    }

    @Test
    void aGapIsNamedAndStopsAGate() {
        String notes = notes("1.3; Changes since 1.2; a", "1.1; b", "1.0");
        Cli run = diff(notes, "1.0");
        assertEquals(
                List.of(0, List.of(new Gap("1.1", "1.2")), List.of("a", "b")),
                List.of(
                        run.status(),
                        Notes.parse(run.out()).notes().diffs().get(0).gaps(),
                        run.texts()));
        assertTrue(run.err().contains("1.1 to 1.2"), run.err());
        assertEquals(2, diff(notes, "1.0", "--fail-on", "docs").status());
        assertEquals(0, diff(notes, "1.0", "--fail-on", "docs", "--allow-gaps").status());
        assertEquals(0, diff(notes, "1.2", "--fail-on", "docs").status());
    }

    @Test
    void aMissingMinorIsAGapAndABranchPointIsNone() {
        String old = "1.0.0; " + BY_MINOR;
        assertFalse(diff(notes("1.2.0; " + BY_MINOR, old), "1.0.0")
                .json()
                .at("/diffs/0/complete")
                .asBoolean());
        assertTrue(diff(notes("1.1.0; Changes since 1.1.0-alpha.0; " + BY_MINOR, old), "1.0.0")
                .json()
                .at("/diffs/0/complete")
                .asBoolean());
    }

    @Test
    void impossibleRanges() {
        String notes = notes("2.0-rc.1; a", "1.1; b", "1.0; c");
        diff(notes, "2.0-rc.1").assertRefused("2.0-rc.1 is above 1.1");
        diff(notes.replace("## 1.0\n", "## 1.0.1\n"), "0.9").assertRefused("no release 0.9", "2.0-rc.1, 1.1, 1.0");
        diff(notes("1.2; Changes since 1.1; a", "1.1; Changes since 1.2; b", "1.0"), "1.0")
                .assertRefused("cycle");
        assertEquals(List.of("b"), diff(notes, "1.0").texts());
    }

    @Test
    void productsAreNeverMixed() {
        String file = "samples/github-api.json";
        assertEquals(
                List.of("Tow two barges at once", "Slow down in fog"),
                Cli.run("diff", file, "--from", "tug-1.1.0", "-o", "json").texts());
        assertEquals(
                2,
                Cli.run("diff", file, "--from", "1.1.0", "--tag-prefix", "tug-", "-o", "json")
                        .texts()
                        .size());
        Cli.run("diff", file, "--from", "1.1.0").assertRefused("several products", "ferry, tug");
        Cli.run("diff", file, "--from", "tug-1.1.0", "--to", "ferry-3.0.0").assertRefused("different products");
        Cli.run("parse", file, "--latest").assertRefused("several products");
    }

    @Test
    void twoInputs() throws IOException {
        String old = Files.writeString(
                        folder.resolve("old.md"),
                        notes("Unreleased; moved (#1)", "1.0; same (#2); old words (#3); gone (#4)"))
                .toString();
        Cli run = Cli.piped(
                notes("1.1; moved (#1); added (#5)", "1.0; same (#2); new words (#3)"),
                "diff",
                old,
                "-",
                "-o",
                "json",
                "--fail-on",
                "any");
        assertEquals(
                List.of(1, List.of("added", "new words"), List.of("old words", "gone")),
                List.of(run.status(), run.texts(), rows(run, "onlyInFrom")));
        assertTrue(run.json().at("/diffs/0/from").isNull());
        assertEquals(
                0,
                Cli.piped(notes("1.0; same (#2)"), "diff", old, "-", "--fail-on", "any")
                        .status());
    }

    @Test
    void bumpsOfOneDependencyReadAsOneLine() {
        String notes = notes(
                "1.2; Bump x from 3 to 4 (#3); Bump x from 2 to 3 in the go group (#2);"
                        + " Bump x from 7 to 8 in /tools (#4)",
                "1.1; Bump x from 1 to 2 (#1)",
                "1.0");
        assertEquals(
                List.of(
                        "- Bump x from 1 to 4, in 3 steps (`#3`, `#2`, `#1`) — 1.2",
                        "- Bump x from 7 to 8 in /tools (`#4`) — 1.2"),
                Cli.piped(notes, "diff", "--from", "1.0")
                        .out()
                        .lines()
                        .filter(line -> line.startsWith("- "))
                        .toList());
    }

    @Test
    void aMinorVersionIsOnTheWayWhateverItsDate() {
        assertEquals(
                List.of("a", "b"),
                diff(notes("2.1.0 - 2024-03-01; a", "2.0.0 - 2025-02-01; b", "1.0.0 - 2024-01-01"), "1.0.0")
                        .texts());
    }

    @Test
    void anUpgradeNoteThatIsGoneIsWarnedOf() throws IOException {
        String old = Files.writeString(
                        folder.resolve("old.md"), "## 1.0\n### Action Required\nDrain first.\n### Fixed\n- x")
                .toString();
        assertTrue(
                Cli.piped("## 1.0", "diff", old, "-").err().contains("old.md:3: warning: this upgrade note is gone"));
    }
}
