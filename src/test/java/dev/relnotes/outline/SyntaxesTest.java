package dev.relnotes.outline;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.relnotes.Notes;
import dev.relnotes.model.Entry;
import dev.relnotes.model.Kind;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SyntaxesTest {
    private static String shape(String text) {
        return OutlineTest.shape(Outline.ofText(text, 1));
    }

    @Test
    void restructuredText() {
        assertEquals("""
                HEADING 1 @4 Kiln
                HEADING 2 @7 Added
                BULLET 1 @10 Read probe twice, see Kiln.fire. PR #7
                PARAGRAPH 1 @12 Like so:
                CODE 1 @13 - no bullet
                PARAGRAPH 0 @16 [!WARNING] Mind the heat.
                HEADING 2 @18 Fixed
                """, shape("""
                .. _top:

                ####
                Kiln
                ####

                Added
                ~~~~~

                - Read ``probe`` twice, see :meth:`~Kiln.fire`. :pr:`7`

                  Like so::

                      - no bullet

                .. warning:: Mind the heat.

                Fixed
                ~~~~~
                """));
    }

    @Test
    void asciiDoc() {
        String text = """
                :pull: https://github.com/acme/kiln/pull/
                [[top]]
                == 1.0
                Bug Fixes::

                * Seal it {pull}7[#7]
                ** and latch it
                +
                ----
                == no title
                ----
                """;
        assertEquals("""
                HEADING 2 @3 1.0
                HEADING 0 @4 Bug Fixes
                BULLET 1 @6 Seal it #7
                BULLET 2 @7 and latch it
                CODE 2 @9 == no title
                """, shape(text));
        assertEquals(
                "https://github.com/acme/kiln/pull/7",
                Notes.entries(text).get(0).prs().get(0).url());
    }

    @ParameterizedTest
    @ValueSource(strings = {"    *) ", " o ", " -- ", "  + "})
    void plainTextBullets(String sign) {
        assertEquals(
                "HEADING 0 @1 Kiln 1.0\nBULLET 1 @3 seal the/door\nBULLET 1 @5 latch it\n",
                shape("Kiln 1.0\n\n" + sign + "seal the\n       door\n" + sign + "latch it\n"));
    }

    @Test
    void aStarOutline() {
        assertEquals(
                "HEADING 2 @1 Version 3.1\nHEADING 3 @3 Bug fixes\nPARAGRAPH 0 @5 The vent/opens.\n"
                        + "BULLET 1 @8 The dial wraps at zero.\n",
                shape("* Version 3.1\n\n** Bug fixes\n\n    The vent\n    opens.\n\n** The dial wraps at zero.\n"));
    }

    @Test
    void indentedCodeStaysCodeAndAnIndentedListAList() {
        assertEquals(
                "HEADING 2 @1 T\nCODE 0 @3 # 1.5.0/- code\nPARAGRAPH 0 @6 And:\nBULLET 1 @8 item\n",
                shape("## T\n\n    # 1.5.0\n    - code\n\nAnd:\n\n    - item\n"));
    }

    @Test
    void detailsEndTheirSection() {
        var entries = Notes.entries("## 1.0.0\n<details>\n\n### Removed\n- a\n\n</details>\n\n- b\n");
        assertEquals(
                List.of(Kind.REMOVAL, Kind.CHANGE),
                entries.stream().map(Entry::kind).toList());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "---\ntitle: 'Kiln 1.2.0 released'\ndate: 2026-05-01\n---",
                "+++\ntitle = \"News\"\nversion = \"1.2.0\"\ndate = \"2026-05-01T00:00:00Z\"\n+++"
            })
    void frontMatterGivesVersionAndDate(String front) {
        var release = Notes.releases(front + "\n\n- Seal it\n").get(0);
        assertEquals(
                "1.2.0 2026-05-01 1",
                release.version() + " " + release.date() + " "
                        + release.entries().size());
    }
}
