package dev.relnotes.parse.attribution;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.relnotes.Notes;
import dev.relnotes.model.Entry;
import dev.relnotes.model.Ref;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CreditShapesTest {
    private static Entry entry(String body) {
        return Notes.entry(body.replace("\\n", "\n")
                .replace("PULL", "https://github.com/acme/kiln/pull/")
                .replace("ISSUE", "https://github.com/acme/kiln/issues/")
                .replace("ADA", "https://github.com/ada"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            - #7, Oil it - @ada                                      | Oil it                   | 7   | ada
            - [#7](PULL7): Oil it - [@ada](ADA), @bo.                | Oil it.                  | 7   | ada,bo
            - [#7](PULL7): Oil the vent [@ada](ADA).                 | Oil the vent.            | 7   | ada
            - Let it sign in — @ada                                  | Let it sign in           |     | ada
            - #7 - @ada - Oil it                                     | Oil it                   | 7   | ada
            - #7 @ada: Oil it                                        | Oil it                   | 7   | ada
            - #7 by @ada: Oil it                                     | Oil it                   | 7   | ada
            - [@ada](ADA): Oil it (#7)                               | Oil it                   | 7   | ada
            - [7](PULL7) **ada**: vent: Oil it                       | Oil it                   | 7   | ada
            - [7](PULL7) **ada** Oil it                              | Oil it                   | 7   | ada
            - Oil it ([#7](PULL7)). - @ada                           | Oil it.                  | 7   | ada
            - Oil it (#7). @ada                                      | Oil it.                  | 7   | ada
            - Oil it (PULL7). Thanks @ada.                           | Oil it. Thanks @ada.     | 7   | ada
            - Oil it. Thanks to Ada Example.                         | Oil it. Thanks to Ada Example. | | Ada Example
            - Oil it. Patch by ada and bo.                           | Oil it. Patch by ada and bo. |  | ada,bo
            - Oil it (#7, ada)                                       | Oil it                   | 7   | ada
            - Oil it (Ada Example, acme/kiln#7)                      | Oil it                   | 7   | Ada Example
            - Oil it [Ada Example, #7]                               | Oil it                   | 7   | Ada Example
            - Oil it (#7 by Ada Example)                             | Oil it                   | 7   | Ada Example
            - Oil it ([#7](PULL7) by [Ada Example](ADA))             | Oil it                   | 7   | ada
            - Oil it [Ada Example]                                   | Oil it                   |     | Ada Example
            - Enh #7: Oil it (ada, bo)                               | Oil it                   | 7   | ada,bo
            - GH#7: Oil it                                           | Oil it                   | 7   |
            - Oil it (gh-7)                                          | Oil it                   | 7   |
            - Oil it (PR: #7)                                        | Oil it                   | 7   |
            - Oil it\\n  - Added by [Ada Example](ADA) in Pull Request [#7](PULL7). | Oil it    | 7   | ada
            - Oil it\\n  - Fixed by Ada Example in #7                | Oil it                   | 7   | Ada Example
            - Oil it\\n  - By @ada in PULL7                          | Oil it                   | 7   | ada
            - Oil it\\n  - PR: #7\\n  - Author: @ada                 | Oil it                   | 7   | ada
            - Oil it\\n  - PULL7\\n  - PULL8                         | Oil it                   | 7,8 |
            - Oil it (#7)\\n  - Thanks @ada!                         | Oil it                   | 7   | ada
            - Oil it\\n  - It squeaked.\\n  - (#7, @ada)             | Oil it                   | 7   | ada
            - Oil it\\n  - Contributed by @ada via #7                | Oil it                   | 7   | ada
            - Oil it\\n  - Reported by @bo, fixed by @ada in #7      | Oil it                   | 7   | ada
            - Oil it\\n  - Added in #7 by @ada                       | Oil it                   | 7   | ada
            - Oil it\\n  - Added by @ada in regards to Issue #3      | Oil it                   |     | ada
            - Oil it\\n  - Thanks to @ada for the fix! (#7)          | Oil it                   | 7   | ada
            - Oil it\\n  - Fixed by @ada in Pull Requests #7 and #8. | Oil it                   | 7,8 | ada
            - Oil it (#7) by ada                                     | Oil it                   | 7   | ada
            - Oil it (#7) -- Ada Example                             | Oil it                   | 7   | Ada Example
            - Oil it (#7, thanks ada)                                | Oil it                   | 7   | ada
            - PR #7 - Oil it (@ada)                                  | Oil it                   | 7   | ada
            - Fix #3 - it squeaks (#7)                               | Fix #3 - it squeaks      | 7   |
            - **@ada**: Oil it (#7)                                  | Oil it                   | 7   | ada
            - Oil [it](PULL7)\\n  - ISSUE3                           | Oil it                   | 7   |
            - Oil it.\\n  [Ada Example](ADA)\\n  [#7](PULL7)         | Oil it.                  | 7   | ada
            """)
    void credits(String body, String text, String prs, String authors) {
        Entry entry = entry(body);
        assertEquals(
                Arrays.asList(text, prs, authors),
                Arrays.asList(entry.text(), Notes.joined(Notes.numbers(entry.prs())), Notes.joined(entry.authors())));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "- Oil it. Thanks to @ada for the report.",
                "- Oil it (reported by Ada Example)",
                "- It is fast thanks to caching.",
                "- Oil it (#7, experimental)",
                "- Oil it (#7, untested)",
                "- Oil it (#7 and duplicates)",
                "- Open a PR from fork",
                "- @Inject: allow lists",
                "- Annotations\\n  - Added @Inject",
                "- Oil it (#7) by default",
                "- New annotations:\\n  - @Inject",
                "- [#7](PULL7) **Vent**: Oil it",
                "- Move to [Acme Labs](https://github.com/acme) (#7)",
                "- Bug #7: Oil it (regression)"
            })
    void theseNameNoAuthor(String body) {
        assertEquals(List.of(), entry(body).authors());
    }

    @Test
    void onGitLabAHashIsAnIssueAndABangAMergeRequest() {
        String site = "https://git.example/acme/";
        List<Entry> entries = Notes.entries("## [1.1.0](" + site + "kiln/-/compare/1.0.0...1.1.0)\n\n"
                + "- Oil it (#44)\n- Seal it (!44)\n- Lock it (acme/tools/keys!42)\n- Revert !3 for now\n");
        assertEquals(List.of(), entries.get(0).prs());
        assertEquals(List.of(site + "kiln/-/issues/44"), urls(entries.get(0).references()));
        assertEquals(
                List.of(site + "kiln/-/merge_requests/44"), urls(entries.get(1).prs()));
        assertEquals(
                List.of(site + "tools/keys/-/merge_requests/42"),
                urls(entries.get(2).prs()));
        assertEquals(
                List.of(site + "kiln/-/merge_requests/3"), urls(entries.get(3).references()));
    }

    @Test
    void aBangShowsGitLabWhereNoLinkDoes() {
        Entry entry = entry("- Oil it (#44, !45)");
        assertEquals(List.of(45), Notes.numbers(entry.prs()));
        assertEquals(List.of(44), Notes.numbers(entry.references()));
        assertEquals(
                List.of("https://gitlab.com/acme/keys/-/merge_requests/42"),
                urls(entry("- Lock it (acme/keys!42)").prs()));
    }

    private static List<String> urls(List<Ref> refs) {
        return refs.stream().map(Ref::url).toList();
    }
}
