package dev.relnotes.output.summary;

import static dev.relnotes.output.summary.Upgrades.entry;
import static dev.relnotes.output.summary.Upgrades.found;
import static dev.relnotes.output.summary.Upgrades.lines;
import static dev.relnotes.output.summary.Upgrades.summary;
import static dev.relnotes.output.summary.Upgrades.summaryWithin;
import static dev.relnotes.output.summary.Upgrades.unreadKey;
import static dev.relnotes.output.summary.Upgrades.upgrade;
import static dev.relnotes.output.summary.Upgrades.with;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.relnotes.Cli;
import dev.relnotes.Notes;
import dev.relnotes.model.Entry;
import dev.relnotes.model.Evidence;
import dev.relnotes.model.Gap;
import dev.relnotes.model.Gate;
import dev.relnotes.model.Hit;
import dev.relnotes.model.Output;
import dev.relnotes.model.ReleaseNotes;
import dev.relnotes.model.Risk;
import dev.relnotes.model.Row;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class SummaryWriterTest {
    private static final Entry BREAKING = entry("Read TOML.").breaking(true).build();
    private static final Entry RISKY =
            entry("Drop fins.").risks(List.of(Risk.REMOVAL)).build();
    private static final Entry ORDINARY = entry("Add a lamp.").build();

    private static Entry fixOf(String advisory) {
        return entry("Refuse long plans.").advisories(List.of(advisory)).build();
    }

    @Test
    void theWorstVerdictComesFirstAndClearUpgradesShareALine() {
        String summary = summary(
                upgrade("fins", ORDINARY),
                upgrade("pad", fixOf("CVE-2026-10001")),
                with(upgrade("tower"), diff -> diff.gaps(List.of(new Gap("1.0.0", "1.0.5")))),
                upgrade("legs", ORDINARY),
                upgrade("tank", BREAKING),
                upgrade("rocket", unreadKey("fuelPort", 2), unreadKey("padSize", 3)));
        assertEquals(
                List.of(
                        "### rocket 1.0.0 → 1.1.0: 2 of your settings are affected",
                        "### tank 1.0.0 → 1.1.0: breaking changes",
                        "### tower 1.0.0 → 1.1.0: unknown, since part of it was not checked",
                        "### pad 1.0.0 → 1.1.0: clear, with security fixes",
                        "Clear: fins 1.0.0 → 1.1.0, legs 1.0.0 → 1.1.0."),
                summary.lines()
                        .filter(line -> line.startsWith("#") || line.startsWith("Clear"))
                        .toList());
        assertTrue(summary.contains("- CVE-2026-10001: Refuse long plans."), summary);
    }

    @Test
    void whatOnlyMayMatterIsCountedAndFolded() {
        Entry changedDefault = entry("The default of `alarms` changed.")
                .evidence(Evidence.CHART)
                .risks(List.of(Risk.DEFAULT))
                .build();
        ReleaseNotes rocket = with(
                upgrade("rocket", changedDefault, RISKY, BREAKING, ORDINARY),
                diff -> diff.notices(List.of("Read: 1 release, both charts", "Searched: 3 files in apps/rocket")));
        assertEquals("""
                ### rocket 1.0.0 → 1.1.0: breaking changes, none found in your files

                **Breaking, and not found in your files**

                - Read TOML. (1.1.0)

                <details><summary>1 risky change and 1 changed default</summary>

                - Drop fins. (1.1.0)
                - The default of `alarms` changed.

                </details>

                Read: 1 release, both charts. Searched: 3 files in apps/rocket.
                """, summary(rocket));
    }

    @Test
    void anUnexplainedMajorUpgradeIsNeverCalledClear() {
        String notes = "## 2.0.0\n- Add a lamp.\n## 1.0.0\n- First.\n";
        Cli run = Cli.piped(notes, "diff", "--from", "1.0.0", "--summary", "--fail-on", "major");
        assertTrue(run.out().startsWith("### 1.0.0 → 2.0.0: unknown, since no notes say"), run.out());
        String id = run.out().replaceFirst("(?s).*?`--accept (\\w+)`.*", "$1");
        Cli accepted = Cli.piped(notes, "diff", "--from", "1.0.0", "--summary", "--fail-on", "major", "--accept", id);
        assertEquals(List.of(1, 0), List.of(run.status(), accepted.status()));
        assertTrue(accepted.out().endsWith("**The gate passed:** 0 new, 1 reviewed.\n"), accepted.out());
    }

    @Test
    void theRisksOfAnUnexplainedMajorUpgradeAreInSightAndSoIsWhatWasLeftUndone() {
        Gap major = new Gap("1.0.0", "2.0.0", Gap.Reason.MAJOR, "rocket", false);
        String summary = summary(with(
                upgrade("rocket", RISKY), diff -> diff.major(major).notices(List.of("the software was not checked"))));
        assertTrue(summary.contains("what breaks.\n- The software was not checked.\n"), summary);
        assertTrue(summary.contains("what it breaks**\n\n- Drop fins.") && !summary.contains("<details>"), summary);
    }

    @Test
    void anUpgradeThatWasNotReadHasOnlyItsNotice() {
        ReleaseNotes ignored = with(upgrade("fins"), diff -> diff.notices(List.of("the manifest ignores it")));
        assertEquals(
                "### Not checked\n\n- fins 1.0.0 → 1.1.0: The manifest ignores it.\n",
                summary(new ReleaseNotes(List.of(), ignored.diffs())));
    }

    @Test
    void anIdShowsOnlyWhereTheGateTripsAndSuchALineIsNotFolded() {
        ReleaseNotes rocket = with(upgrade("rocket", BREAKING, RISKY), diff -> diff.gate(Gate.failingOn("removal")));
        assertEquals(List.of("Read TOML.", "Drop fins. · `--accept " + RISKY.id() + "`"), lines(rocket));
        assertFalse(summary(rocket).contains("<details>"));
    }

    @Test
    void theSummaryOfStoredJsonCountsAsTheTerminalDid() {
        String notes = "## 1.1.0\n- feat!: read TOML (#1)\n- feat!: drop the lamp (#2)\n"
                + "- Removed fins.\n## 1.0.0\n- First\n";
        Cli run = Cli.piped(notes, "diff", "--from", "1.0.0", "--fail-on", "breaking", "--accept", "1", "-o", "json");
        assertTrue(run.err().contains("1 new, 1 reviewed"), run.err());
        String summary = Cli.piped(run.out(), "parse", "--summary").out();
        assertTrue(summary.contains("**The gate tripped:** 1 new, 1 reviewed."), summary);
    }

    @Test
    void aSearchThatFoundNothingIsToldApartFromNoSearch() {
        String notes = "## 1.1.0\n- Add a lamp.\n## 1.0.0\n- First\n";
        String searched = Cli.piped(notes, "diff", "--from", "1.0.0", "--summary", "--against", "samples/deploy")
                .out();
        assertEquals("Clear: 1.0.0 → 1.1.0. Read: 1 release. Searched: 1 file in samples/deploy.\n", searched);
        assertTrue(
                Cli.piped(notes, "diff", "--from", "1.0.0", "--summary").out().endsWith(" were not searched.\n"));
    }

    @Test
    void aDowngradeGivesFixesUp() {
        String notes = "## 1.1.0\n- Fix CVE-2026-10001.\n## 1.0.0\n- First\n";
        String json = Cli.piped(notes, "diff", "--from", "1.1.0", "--to", "1.0.0", "-o", "json")
                .out();
        String summary = Cli.piped(json, "parse", "--summary").out();
        assertTrue(summary.startsWith("### 1.1.0 → 1.0.0 (a downgrade): "), summary);
        assertTrue(summary.contains("**Security fixes that the downgrade gives up**"), summary);
        String full = Cli.piped(json, "parse").out();
        assertTrue(full.contains("| given up ") && !full.contains("gained"), full);
    }

    @Test
    void aSizeLimitDropsOneUpgradesRisksBeforeAnothersBreakingChange() {
        List<Entry> risks = IntStream.range(0, 300)
                .mapToObj(i -> entry("Drop fin " + i + ".")
                        .risks(List.of(Risk.REMOVAL))
                        .build())
                .toList();
        ReleaseNotes rocket = upgrade("rocket", unreadKey("fuelPort", 2));
        rocket = ReleaseNotes.joined(List.of(
                rocket, ReleaseNotes.of(upgrade("rocket", risks, List.of()).releases())));
        String summary = summaryWithin(1024, rocket, upgrade("tank", BREAKING));
        assertTrue(summary.getBytes(StandardCharsets.UTF_8).length <= 1024);
        assertTrue(summary.contains("fuelPort") && summary.contains("Read TOML."), summary);
        assertTrue(summary.contains("300 risky changes") && summary.contains("Cut to fit"), summary);
    }

    @Test
    void anAdvisoryThatBothVersionsFixIsNeitherGainedNorLost() {
        ReleaseNotes rocket = with(
                upgrade("rocket", fixOf("CVE-2026-1111"), fixOf("CVE-2026-2222"), fixOf("CVE-2026-3333")),
                diff -> diff.alreadyHad(List.of(new Row("rocket", "1.0.0", fixOf("CVE-2026-2222"))))
                        .onlyInFrom(List.of(
                                new Row("rocket", "1.0.0", fixOf("CVE-2026-3333")),
                                new Row("rocket", "1.0.0", fixOf("CVE-2026-4444")))));
        assertEquals(
                List.of("CVE-2026-4444 1.0.0 may be lost", "CVE-2026-1111 1.1.0 gained"),
                Notes.written(rocket, Output.MD)
                        .lines()
                        .filter(line -> line.startsWith("| rocket") && line.contains("CVE"))
                        .map(line -> line.replaceAll("[ |]+", " ")
                                .replace(" rocket ", "")
                                .strip())
                        .toList());
        String lost = summary(rocket).replaceFirst("(?s).*Security fixes that may be lost", "");
        assertTrue(lost.contains("CVE-2026-4444") && !lost.contains("CVE-2026-3333"), lost);
    }

    @Test
    void annotationsComeInOrderOfHarmAndAreNotRepeated() {
        Entry deprecated = found(entry("Deprecate `a`."), "a", 1)
                .risks(List.of(Risk.DEPRECATION))
                .build();
        Entry changed = found(entry("Change the default of `b`."), "b", 2)
                .risks(List.of(Risk.DEFAULT))
                .build();
        Entry breaking = entry("Require `c`.")
                .hits(List.of(new Hit("c", "a.yaml", 3), new Hit("c", "b.yaml", 3)))
                .breaking(true)
                .build();
        ReleaseNotes both = ReleaseNotes.joined(
                List.of(upgrade("fins", deprecated, changed, changed), upgrade("rocket", breaking)));
        assertEquals(
                List.of("Require c.", "Change the default of b.", "Deprecate a.", "Require c."),
                Notes.written(both, Output.ANNOTATIONS)
                        .lines()
                        .map(line -> line.replaceFirst(".*::", ""))
                        .toList());
    }
}
