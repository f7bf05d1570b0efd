package dev.relnotes.parse.entry;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.relnotes.Cli;
import dev.relnotes.Notes;
import dev.relnotes.model.Entry;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EntryShapesTest {
    private static final String PULL = "https://github.com/acme/kiln/pull/";

    private static List<Entry> entries(String body) {
        return Notes.entries("## 1.0.0\n\n"
                + body.replace("\\n", "\n").replace("PULL", PULL).replace("ISSUE", PULL.replace("pull", "issues")));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            - Seal it [PR #7](PULL7)                                   | Seal it                   | 7   |
            - Seal it (Pull #7)                                        | Seal it                   | 7   |
            - Seal it [#7](PULL7).                                     | Seal it.                  | 7   |
            - Seal it (#7) 🎉                                          | Seal it 🎉                | 7   |
            - Seal it[#7](PULL7)[#8](PULL8) (@bo)                      | Seal it                   | 7,8 | bo
            - [#7](PULL7) Seal it (@bo)                                | Seal it                   | 7   | bo
            - Seal the door @bo #7                                     | Seal the door             | 7   | bo
            - Seal it. <br/>\\n  @bo in #7                             | Seal it.                  | 7   | bo
            - Seal it. Contributed by @bo. (#7)                        | Seal it.                  | 7   | bo
            - Seal it. Contributed by Ada Example. (#7)                | Seal it.                  | 7   | Ada Example
            - Seal it (Ada Example)                                    | Seal it                   |     | Ada Example
            - Seal it.\\n\\n  *Ada Example*                            | Seal it.                  |     | Ada Example
            - Seal it (Windows Server)                                 | Seal it (Windows Server)  |     |
            - Seal it (!7)                                             | Seal it                   | 7   |
            - Seal it ([#3](ISSUE3), [#7](PULL7))                      | Seal it                   | 7   |
            - Seal it (#7, fixes #3)                                   | Seal it                   | 7   |
            - Seal it [PR #7](PULL7) fixes [Issue #3](ISSUE3)          | Seal it fixes Issue #3    | 7   |
            - [#3](ISSUE3): Seal it ([#7](PULL7))                      | Seal it                   | 7   |
            - A leak introduced in [#7](PULL7)                         | A leak introduced in #7   |     |
            - [BUG #7](PULL7),\\n  [BUG #8](PULL8):\\n  Seal it        | Seal it                   | 7,8 |
            '#7: Seal it\\n (contributed by @bo)'                      | Seal it                   | 7   | bo
            - Revert "fix(vent): seal it (#3)" (#7)                    | 'Revert "fix(vent): seal it (#3)"' | 7 |
            """)
    void attributions(String body, String text, String prs, String authors) {
        Entry entry = entries(body).get(0);
        assertEquals(
                Arrays.asList(text, prs, authors),
                Arrays.asList(entry.text(), Notes.joined(Notes.numbers(entry.prs())), Notes.joined(entry.authors())));
    }

    /** Each entry as kind, components and text. */
    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            - [Kiln.Vent] Open wider                                              ; change [Kiln.Vent] Open wider
            - [v0.8] vent: Open wider                                             ; change [vent] Open wider
            - kiln_vent - Open wider                                              ; change [kiln_vent] Open wider
            - Bug - Open wider                                                    ; fix [] Open wider
            - `inputs.vent` Open wider                                            ; change [inputs.vent] Open wider
            - `inputs.vent` API is wider                                          ; change [] inputs.vent API is wider
            - revert: feat: open wider                                            ; change [] revert: feat: open wider
            * Security\\n  * Lock it\\n* 2 bug fixes:\\n  * Oil it                ; security [] Lock it + fix [] Oil it
            | Type | Description |\\n|--|--|\\n| fix | **vent:** oil it (#7) |    ; fix [vent] oil it
            Update the image.\\n\\nAdd a port. ; change [] Update the image. + feature [] Add a port.
            fix: oil it\\ncli : name the `vent` ; fix [] oil it + change [cli] name the vent
            - a\\n\\n### Security\\n\\nThe lock holds. ; change [] a + security [] The lock holds.
            It has the following bugfixes:\\n\\n- Oil it                          ; fix [] Oil it
            - a\\n\\nThank you to our contributors!\\n\\n- Ada Example\\n- bo     ; change [] a
            - a\\n\\n- @ada\\n- Bo Example (@bo)                                  ; change [] a
            Thanks to all! The changes:\\n\\n- Fix it\\n- Add a port ; fix [] Fix it + feature [] Add a port
            """)
    void shapes(String body, String expected) {
        assertEquals(
                expected,
                entries(body).stream()
                        .map(entry -> entry.kind().id() + " " + entry.components() + " " + entry.text())
                        .collect(Collectors.joining(" + ")));
    }

    @Test
    void anyOtherTableAndAPointerStayNotes() {
        var release = Notes.releases(
                        "## 1.0.0\n\nSee the CHANGELOG for details.\n\n| Kiln | Clay |\n|--|--|\n| 1 | 2 |")
                .get(0);
        assertEquals(List.of(), release.entries());
        assertEquals(2, release.notes().size());
    }

    @Test
    void plainNamesSurviveMarkdownAndBecomeNoLinks() {
        String written = Cli.piped("## 1.0.0\n- Seal it (Ada Example)", "parse").out();
        assertTrue(written.endsWith("- Seal it (*Ada Example*)\n"), written);
        assertEquals(List.of("Ada Example"), Notes.entries(written).get(0).authors());
    }
}
