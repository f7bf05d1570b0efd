package dev.relnotes.diff;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.relnotes.Cli;
import dev.relnotes.Notes;
import dev.relnotes.model.Diff;
import dev.relnotes.model.Item;
import dev.relnotes.model.Row;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Ranges whose ends, order or products are not what the version numbers alone suggest. */
class CorrectedRangeTest {
    private static ProjectDiff diff(String notes, String from, String to) {
        return Upgrade.between(Notes.releases(notes.replace("\\n", "\n")), from, to)
                .diff(Set.of());
    }

    private static String texts(ProjectDiff diff) {
        return Notes.joined(diff.items().map(Item::text).toList());
    }

    private static List<String> versions(List<Row> rows) {
        return rows.stream().map(Row::version).toList();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            '## 4.0.0\\n- a\\n## 3.2.20\\n- b'                                        | 3.2.22     |          | a
            '## 1.4.0\\n- a\\n## 1.3.0\\n- b\\n## 1.2.0\\n- c'                        | 1.3.0-rc.1 |          | a,b
            '## 3.1.4-r1 - 2026-05-02\\n- a\\n## 3.1.4 - 2026-03-01\\n- b'            | 3.1.4      |          | a
            '## 3.1.4-r1 - 2026-05-02\\n- a\\n## 3.1.4 - 2026-03-01\\n- b'            | 3.1.4      | 3.1.4-r1 | a
            '## 3.1.5\\n- a\\n## 3.1.4-2 (2026-05-02)\\n- b\\n## 3.1.4 (2026-03-01)\\n- c' | 3.1.4-2 |        | a
            '## 2.0-rc1 (2027-01-01)\\n- a\\n## 2.0 (2026-03-01)\\n- b\\n## 1.0\\n- c'| 1.0        |          | b,a
            '## 0.4.1\\n- a\\n## 0.4.0\\n- b\\n## 0.1.0\\n- c\\n## Riverbank 0.9.0\\n- d' | 0.4.0  |          | a
            '## 1.1.0\\n- a\\n## 1.0.0\\n- b\\n## Otter 0.9.0\\n- c\\n## Otter 0.8.0\\n- d' | 0.8.0 |         | a,b,c
            '## otter@3.1.0\\n- a\\n## pool@1.2.0\\n- b\\n## 3.0.0\\n- c\\n## 1.0.0\\n- d' | 1.0.0 |          | a,c
            """)
    void brings(String notes, String from, String to, String texts) {
        assertEquals(texts, texts(diff(notes, from, to)));
    }

    @Test
    void aStartThatTheNotesLackGetsANotice() {
        assertEquals(
                List.of("the notes have no 3.2.22, so the releases above it are shown"),
                diff("## 4.0.0\n- a\n## 3.2.20\n- b", "3.2.22", null).diff().notices());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            > Take care: 2.0.0 has breaking changes.           | --from 1.0.0 --to 2.0.0 | 1
            > Take care: 2.0.0 has breaking changes.           | --from 2.0.0            | 0
            > Take care: v2 has breaking changes.              | --from 1.0.0 --to 2.0.0 | 1
            > Take care: there are breaking changes.           | --from 2.0.0            | 1
            > Take care: there are breaking changes.           | --from 1.0.0 --to 2.0.0 | 0
            Breaking changes are listed under each release.    | --from 1.0.0            | 0
            """)
    void aBreakingStatementAboveAllReleasesBelongsToTheOneItNamesOrTheNewest(String top, String range, int status) {
        String notes = top + "\n\n## Unreleased\n- d\n## 2.1.0\n- a\n## 2.0.0\n- b\n## 1.0.0\n- c\n";
        assertEquals(
                status,
                Cli.piped(notes, ("diff --fail-on breaking " + range).split(" "))
                        .status());
    }

    private static final String BRANCHED = """
            ## 1.1.0 (2026-03-01)
            Changelog since 1.0.0
            - %s
            ## 1.1.0-rc.1 (2026-02-01)
            - Add legs
            ## 1.0.2 (2026-02-15)
            - Check the lock (CVE-2026-10001) (#21)
            ## 1.0.1 (2026-01-15)
            - Fix the latch (#20)
            ## 1.0.0 (2026-01-01)
            - Close the hatch (CVE-2025-10002)
            """;

    @Test
    void aPatchFromBeforeTheFirstPreReleaseIsNotLost() {
        String notes = BRANCHED.formatted("Add fins").replace("- Add legs", "Changelog since 1.0.0\n- Add legs");
        assertEquals(
                List.of("1.0.2"), versions(diff(notes, "1.0.2", "1.1.0").diff().onlyInFrom()));
    }

    @Test
    void anAdvisoryFixedOnBothBranchesIsNeitherGainedNorLost() {
        ProjectDiff upgrade = diff(BRANCHED.formatted("Mend CVE-2026-10001 (#30)"), "1.0.2", "1.1.0");
        assertEquals("Add legs", texts(upgrade));
        assertEquals(List.of(), upgrade.diff().onlyInFrom());
        assertEquals(List.of("1.1.0"), versions(upgrade.diff().alreadyHad()));
    }

    @Test
    void aFurtherFixOfAKnownAdvisoryStaysAndTheEarlierFixIsNamed() {
        ProjectDiff upgrade = diff(BRANCHED.formatted("Complete the fix of CVE-2026-10001"), "1.0.2", "1.1.0");
        assertEquals("Complete the fix of CVE-2026-10001,Add legs", texts(upgrade));
        assertEquals(List.of("1.0.2"), versions(upgrade.diff().alreadyHad()));
    }

    @Test
    void anOldReleaseIsReadForAnAdvisoryThatComesUpAgain() {
        Cli cli = Cli.piped(BRANCHED.formatted("Mend CVE-2025-10002"), "diff", "--from", "1.0.1", "-o", "json");
        assertEquals(List.of("1.0.0"), cli.json().at("/diffs/0/alreadyHad").findValuesAsText("version"));
    }

    private static final String LINEAR = "## 2.1.0\n- c\n## 2.0.0\n- BREAKING: b\n## 1.0.0\n- a\n";

    @Test
    void aDowngradeListsWhatIsGivenUp() {
        ProjectDiff downgrade = diff(LINEAR, "2.0.0", "1.0.0");
        Diff diff = downgrade.diff();
        assertEquals(List.of("2.0.0", "1.0.0", "b"), List.of(diff.from(), diff.to(), texts(downgrade)));
        assertTrue(downgrade.isDowngrade());
    }

    @Test
    void theDiffCommandShowsADowngradeButDoesNotPass() {
        Cli cli = Cli.piped(LINEAR, "diff", "--from", "2.1.0", "--to", "2.0.0");
        assertEquals(2, cli.status());
        assertTrue(cli.out().contains("going back to 2.0.0 gives up"), cli.out());
    }
}
