package dev.relnotes.parse.release;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.relnotes.Cli;
import dev.relnotes.Notes;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReleaseShapesTest {
    /** Each release as version, "<" its previous if any, ":" its number of entries. */
    private static String shape(String notes) {
        return Notes.releases(notes.replace("\\n", "\n")).stream()
                .map(release -> release.version() + (release.previous() == null ? "" : "<" + release.previous()) + ":"
                        + release.entries().size())
                .collect(Collectors.joining(" "));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            "# Changes\\nWords.\\n## edge-24.2.5\\n- a\\n## stable-2.13.0\\n- b"         | edge-24.2.5:1 stable-2.13.0:1
            "## Kiln 7.2 RC3\\n- a\\n## Kiln 7.2 Beta 1\\n- b"                           | 7.2-RC3:1 7.2-Beta1:1
            "## v0.38.0 Beta\\n- a"                                                      | v0.38.0:1
            "Changes with Kiln 1.1    03 Sep 2025\\n\\n    *) Bugfix: a."                | 1.1:1
            "### Changes between Kiln 3.0.1 and Kiln 3.0.2\\n- a"                        | 3.0.2<3.0.1:1
            "## 1.0.0\\n- a\\n## Kiln 2.0.0 Falcon\\n- b\\n## 2.1.0\\n- c"               | 1.0.0:1 2.0.0:1 2.1.0:1
            "# v1.19\\n## Release v1.19.1\\n- a\\n# v1.18\\n## Release v1.18.0\\n- b"    | v1.19.1:1 v1.18.0:1
            "## Kiln 1.1.3\\n- a\\n## Kiln 1.1\\n- b"                                    | 1.1.3:1 1.1:1
            "2.1.2 (2026-03-01)\\n2.1.1 (2026-02-01)\\n\\n- Fix `a`"                     | 2.1.2:0 2.1.1:1
            "## v1.36.0/v0.130.0\\n- a"                                                  | v1.36.0:1
            "- 1.2.0\\n  - Add a\\n  - b\\n- 1.1.0\\n  - c"                              | 1.2.0:2 1.1.0:1
            "* Version 2.5.4 - April 21, 2022\\n- a\\n\\n* Version 2.5.3\\n- b"          | 2.5.4:1 2.5.3:1
            "## 2026-03-01\\n### v1.2.0\\n- a\\n## 2026-02-01\\n### v1.1.0\\n- b"        | v1.2.0:1 v1.1.0:1
            "## [Unreleased] - ReleaseDate\\n- a\\n## 0.3.0 (TBD)\\n- b"                 | Unreleased:1 0.3.0:1
            "## 2.0.0\\n### Libraries\\n#### 0.9.0\\n- a\\n## 1.0.0\\n- b"               | 2.0.0:1 1.0.0:1
            "## 2.0.0\\n### core 0.9.0 - 2026-03-01\\n- a\\n## 1.0.0\\n- b"              | 2.0.0:1 1.0.0:1
            "## 2.0.0\\n### 1.0 → 2.0\\n- a\\n## 1.0.0\\n- b"                            | 2.0.0:1 1.0.0:1
            "# Guide\\n## 0.9.0 to 1.0.0\\n### A\\nWords.\\n## Upgrade to `0.4.x`\\nWords." | 1.0.0<0.9.0:1 0.4:1
            """)
    void releases(String notes, String expected) {
        assertEquals(expected, shape(notes));
    }

    @Test
    void aVersionUnderADateHasThatDateAndAPlaceholderIsNotOutYet() {
        assertEquals(
                "2026-03-01",
                Notes.releases("## 2026-03-01\n### v1.2.0\n- a").get(0).date());
        var pending = Notes.releases("## 3.0.0 (not yet released)\n- a").get(0);
        assertTrue(pending.prerelease());
        assertEquals("not yet released", pending.dateText());
    }

    @Test
    void aHeadingThatStartsNoReleaseIsWarnedOfAndFound() {
        String notes = "## 2.0.0\n### Libraries\n#### 0.9.0\n- a\n## 1.0.0\n- b";
        assertTrue(
                Cli.piped(notes, "parse").err().startsWith("<stdin>:3: warning: this looks like a release's heading"));
        assertTrue(Cli.piped(notes, "check").out().startsWith("<stdin>:3: structure:"));
    }

    @Test
    void aLongFileUnderOneReleaseIsWarnedOf() {
        String notes = "## 9.0.0\n"
                + IntStream.range(0, 80)
                        .mapToObj(i -> "\nWe shipped 1." + i + ".0 at last.\n\n- Fix a\n")
                        .collect(Collectors.joining());
        assertTrue(Cli.piped(notes, "parse").err().contains("were read under the one release 9.0.0"));
        assertEquals(
                "", Cli.piped("## 9.0.0\n" + "- Fix a\n".repeat(400), "parse").err());
    }
}
