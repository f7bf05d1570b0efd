package dev.relnotes.diff;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.relnotes.Cli;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Where a diff cannot be sure, it keeps the entry or gives a notice. */
class DoubtsTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            BREAKING: Drop support for Python 3.8   | BREAKING: Drop support for Python 3.9
            Fix path traversal in the upload handler | Fix path traversal in the download handler
            """)
    void oneOtherWordUnderTheSameNumberIsAnotherChange(String had, String added) {
        String notes = "## 1.5\n- %s (#7)\n## 1.4\n- %s (#7)\n".formatted(added, had);
        assertEquals(
                1,
                Cli.piped(notes, "diff", "--from", "1.4", "--fail-on", "breaking,security")
                        .status());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            > Take care: this fixes CVE-2026-10001.\\n\\n## 1.1\\n- a\\n## 1.0\\n- b | belongs to no release
            '## Security\\n- Check plans\\n## 1.1\\n- a\\n## 1.0\\n- b'       | have no version
            '## 1.0.0\\n- b\\n## v1,1.0\\n- BREAKING: c\\n## 1.2.0\\n- a'       | a second heading
            """)
    void aMarkedChangeWhoseReleaseIsUnsureGetsANoticeInTheDiff(String notes, String notice) {
        String diff =
                Cli.piped(notes.replace("\\n", "\n"), "diff", "--from", "1.0").out();
        assertTrue(diff.contains(notice), diff);
    }

    @Test
    void aLegendAboveTheReleasesGetsNoNotice() {
        String releases = "## 1.1\n- a\n## 1.0\n- b\n";
        assertEquals(
                Cli.piped(releases, "diff", "--from", "1.0"),
                Cli.piped("A star marks all breaking changes.\n\n" + releases, "diff", "--from", "1.0"));
    }
}
