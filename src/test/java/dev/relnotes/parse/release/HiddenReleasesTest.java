package dev.relnotes.parse.release;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.relnotes.Cli;
import dev.relnotes.Notes;
import dev.relnotes.model.Release;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Releases, dates and predecessors that are easy to miss or to invent. */
class HiddenReleasesTest {
    private static List<Release> releases(String notes) {
        return Notes.releases(notes.replace("\\n", "\n"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            '## 1.2\\n- Add fins (#4)## [1.1] - 2026-03-10\\n- Add legs'                | 1.2:1,1.1:1
            '## 1.2\\n- Add fins.### v1.1.0\\n- Add legs'                               | 1.2:1,v1.1.0:1
            '## 1.2\\n- Needs C# 7.0\\n- Write `## 1.1`'                                | 1.2:2
            'Changes to otter-2.2 (2026-02-02):\\n\\n- A\\n\\nChanges to otter-2.1 (2026-01-05):\\n\\n- B' | 2.2:1,2.1:1
            '* rocket-1.3\\n\\n- Stop a leak.\\n\\n* rocket-1.2\\n\\n- First.'          | 1.3:1,1.2:1
            '## 6.0.0\\n- A\\n## [5.x]\\n- B\\n## 4.x.x\\n- C'                          | 6.0.0:1,5.0:1,4.0:1
            '## 5.x\\n### 5.2.1\\n- A\\n### 5.0.0\\n- B\\n## 4.x\\n### 4.1.0\\n- C'     | 5.2.1:1,5.0.0:1,4.1.0:1
            '## [TBD] TBD\\n- A\\n## 1.0\\n### Quickstart\\n- Helm\\n### Fixes\\n- B'       | Unreleased:1,1.0:1
            '## 1.1\\n- A\\n## Previous releases\\n- [v1.0](https://acme.example/1.0)'      | 1.1:1
            '## 1.1\\n\\nOVERVIEW:\\n\\n- A\\n\\nFEATURES FOR PADS:\\n\\n- B\\n- C'             | 1.1:2
            '## 1.3.0\\n- A\\n\\n  1.2.0\\n\\n---\\n\\n- B\\n## 1.0.0\\n- C'                   | 1.3.0:1,1.2.0:1,1.0.0:1
            '## 1.1\\n### New fuels\\n- Kerosene (@ada)\\n- Xenon (@bo)'                    | 1.1:2
            '## Version 20260115\\n- A\\n## Version 20251201\\n- B'                     | 20260115:1,20251201:1
            """)
    void versionsAndTheirEntries(String notes, String expected) {
        List<String> found = releases(notes).stream()
                .map(release -> release.version() + ":" + release.entries().size())
                .toList();
        assertEquals(expected, Notes.joined(found));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            '## 1.1.0 - 20260115\\n- A'                                                 | 2026-01-15
            '1.2.0\\n=====\\n\\n:release-date: 2026-02-01 3:30 P.M. UTC+6\\n:release-by: Ada\\n\\n- A' | 2026-02-01
            '## 1.1.0\\n- Release date: 2026-02-03\\n- A'                               | 2026-02-03
            '## 1.1.0 (01/02/2026)\\n- A\\n## 1.0.0 (25/01/2026)\\n- B'                 | 2026-02-01
            '## 1.1.0 (02/01/2026)\\n- A\\n## 1.0.0 (01/25/2026)\\n- B'                 | 2026-02-01
            '## 1.1.0 (02/01/2026)\\n- A\\n## 1.0.0 (01/01/2026)\\n- B'                 |
            '## 1.1.0 (March 25,2026)\\n- A'                                            | 2026-03-25
            '## 1.1.0 (2026-02-01, withdrawn on 2026-02-03)\\n- A'                       | 2026-02-01
            '## 1.1.0 (supported until May 1, 2027)\\n- A'                               |
            '## 1.1.0\\nReleased on 2026-03-04. The tickets of this launch are all on the board.' | 2026-03-04
            '## 1.1.0-20260115\\n- A'                                                   |
            """)
    void theDateOfTheFirstRelease(String notes, String date) {
        Release first = releases(notes).get(0);
        assertEquals(date, first.date());
        assertEquals(1, first.items().size());
    }

    @ParameterizedTest
    @CsvSource({"rocket-8.14.0,", "v7.0.0,", "rocket-crds-7.0.1,7.0.1"})
    void onlyTheSameProductsTagIsAPredecessor(String tag, String previous) {
        String link = "Full Changelog: https://github.com/acme/charts/compare/" + tag + "...rocket-crds-8.0.0";
        assertEquals(previous, releases("## 8.0.0\\n- A\\n\\n" + link).get(0).previous());
    }

    @Test
    void aHeadingOfNumbersThatIsNoVersionIsWarnedOf() {
        Cli run = Cli.piped("## 2.0.0\n- A\n## 1.5.{3,4}\n- B\n## 1.5.2\n- C\n", "diff", "--from", "1.5.2");
        assertTrue(run.out().contains("looks like a release's heading"), run.out());
    }

    @Test
    void aRebuildThatIsDatedAfterItsBaseIsNoPreRelease() {
        assertFalse(releases("## 3.1.4-r1 - 2026-05-02\\n- A\\n## 3.1.4 - 2026-03-01\\n- B")
                .get(0)
                .prerelease());
    }
}
