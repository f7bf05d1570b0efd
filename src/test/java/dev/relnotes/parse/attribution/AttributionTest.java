package dev.relnotes.parse.attribution;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;

import dev.relnotes.Cli;
import dev.relnotes.Notes;
import dev.relnotes.model.Entry;
import dev.relnotes.model.Result;
import dev.relnotes.model.Warning;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class AttributionTest {
    private static final String KARMADA = "## Downloads for 1.0.0\n## Changes by Kind\n";

    /** "<12>" stands for a link to that pull request. */
    private static String linked(String text) {
        return text.replaceAll("<(\\d+)>", "(https://github.com/acme/rocket/pull/$1)")
                .replace("\\n", "\n");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            Fix it. ([#1]<1>, @a)                                        | Fix it. | 1   | a   |
            Fix it. (@a, #1)                                             | Fix it. | 1   | a   |
            Fix it. [#1]<1>                                              | Fix it. | 1   |     |
            Fix it.([1]<1> @a )                                          | Fix it. | 1   | a   |
            Fix it. ([#1]<1> & [#2]<2>, @a, @b)                          | Fix it. | 1,2 | a,b |
            Fix it. (#1, @a; #2, @a)                                     | Fix it. | 1,2 | a   |
            Fix it (#1).                                                 | Fix it. | 1   |     |
            Fix it. #1, #2                                               | Fix it. | 1,2 |     |
            Fix it [@a, #1]                                              | Fix it  | 1   | a   |
            Fix it (#1) @a                                               | Fix it  | 1   | a   |
            Add fins @a (#1)                                             | Add fins | 1  | a   |
            Upgrade @types (#1)                                          | Upgrade @types | 1 | |
            Fix it. (1, @a)                                              | Fix it. | 1   | a   |
            Fix it. (#1, @a) (#2, @b)                                    | Fix it. | 1,2 | a,b |
            Fix it (#1, @a) Courtesy of the docks                        | Fix it  | 1   | a   |
            Fix it (#1) (Ada Byron <ada@acme.example>)                   | Fix it  | 1   | Ada Byron |
            Mend fins 1a2b3c4 (Ada Byron)                                | Mend fins |   | Ada Byron |
            a1b2c3d: Fix it (#1) (@a)                                    | Fix it  | 1   | a   |
            Fix it by @a with @b[bot] in https://github.com/o/r/pull/1   | Fix it  | 1   | a,b |
            Sort by @scope/pkg (#9) by @a in #1                          | Sort by @scope/pkg (#9) | 1 | a | 9
            Fix it (#9) (#1, @a)                                         | Fix it (#9) | 1 | a | 9
            Fix it by @a [[#1]<1>]                                       | Fix it  | 1   | a   |
            Fix it by `Ada Byron <ada@acme.example>` [#1]                | Fix it  | 1   | Ada Byron |
            Fix it - by [@a](https://github.com/a) in [#1]<1>            | Fix it  | 1   | a   |
            Undo #9 [\\#1]<1> ([a](https://github.com/a))                | Undo #9 | 1   | a   | 9
            Fix it ([#1]<1>) (1a2b3c4), closes [#9]<9>                   | Fix it  | 1   |     | 9
            [#1]<1> 1a2b3c4 Thanks [@a](https://github.com/a)! - Fix it  | Fix it  | 1   | a   |
            [#1]<1>: Fix it, see #9                                      | Fix it, see #9 | 1 | | 9
            Fix [the leak]<1>                                            | Fix the leak | 1 |  |
            Fix it (#1)\\n  And more.                                    | Fix it  | 1   |     |
            Fix it\\n  [#1]<1>                                           | Fix it  | 1   |     |
            Reverted #9                                                  | Reverted #9 |  |    | 9
            Fix it (fixes #9)                                            | Fix it (fixes #9) | | | 9
            "#9 was a mistake"                                           | #9 was a mistake | | | 9
            Fix it (#1) (cc @a)                                          | Fix it (cc @a) | 1 | |
            Fix it (pr #1 by ada)                                        | Fix it  | 1   | ada |
            Support PKCS #11                                             | Support PKCS #11 | | | 11
            The pad is black (#000000)                                   | The pad is black (#000000) | | |
            A crash reported by @a                                       | A crash reported by @a | | |
            Honour `@Override` (`#9`)                                    | Honour @Override (#9) | | |
            """)
    void spellings(String written, String text, String prs, String authors, String references) {
        Entry entry = Notes.entry("- " + linked(written));
        assertEquals(
                Arrays.asList(text, prs, authors, references),
                Arrays.asList(
                        entry.text(),
                        Notes.joined(Notes.numbers(entry.prs())),
                        Notes.joined(entry.authors()),
                        Notes.joined(Notes.numbers(entry.references()))));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "(#1, @@a)",
                "(#1, #a)",
                "(#1, a)",
                "(#1, @a))",
                "(@a #1",
                "([#1]<2>, @a)",
                "([#1](not an address), @a)"
            })
    void aSlipGivesWhatWasMeantAndAWarning(String attribution) {
        Result result = Notes.parse("# 1.0.0\n" + KARMADA + "- Fix it. " + linked(attribution));
        Entry entry = result.notes().rows().get(0).entry();
        assertEquals(
                List.of("Fix it.", List.of(1), List.of("a")),
                List.of(entry.text(), Notes.numbers(entry.prs()), entry.authors()));
        assertEquals(
                List.of("<stdin>:4"),
                result.warnings().stream().map(Warning::place).toList());
    }

    @Test
    void aLinkIsRebuiltFromItsText() {
        assertEquals(
                "https://github.com/acme/rocket/pull/1",
                Notes.entry(linked("- Fix it ([#1]<2>)")).prs().get(0).url());
    }

    @Test
    void bareNumbersBelongToTheProjectAndQualifiedOnesDoNot() {
        Cli run = Cli.piped(
                "## 1.0.0\n- Fix a (#1)\n- Fix b (acme/fins#2)", "parse", "--project", "acme/rocket", "-o", "json");
        assertEquals(List.of("acme/rocket", "acme/fins"), run.json().findValuesAsText("repo"));
        assertNull(Notes.entry("- Fix a (#1)").prs().get(0).url());
    }

    @ParameterizedTest
    @ValueSource(strings = {"(1a2b3c4, @a)", "($1a2b3c4, @a)", "(acme/fins@1a2b3c4, @a)", "by @a [1a2b3c4]"})
    void commits(String attribution) {
        Entry entry = Notes.entry("- [USER] Fix it " + attribution);
        assertEquals(
                List.of("Fix it", List.of("1a2b3c4"), List.of("a")),
                List.of(entry.text(), entry.commits(), entry.authors()));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "- Long\n  - one\n  - two (#1, @a) [SIG Node]", "- Long\n\n  one\n\n  two\n  (#1, @a) [SIG Node]",
                        "- Long\n\none\n\ntwo (#1, @a) [SIG Node]",
                "- Long\n\n  one\n  ```\n  two\n  ``` (#1, @a) [SIG Node]", "- `[USER]` Long\n- one\n- two by @a [#1]",
                        "- `[USER]` Long\n  - one\n  - two\n by @a [#1]",
                "* *[USER]* Long (#1, @a)\n  * one\n  * two", "- Long\n  * one\n  * two\n    (#1, @a)"
            })
    void aLongEntryKeepsItsAttribution(String body) {
        Entry entry = Notes.entry(body);
        assertEquals(
                List.of("Long", List.of("one", "two"), List.of(1), List.of("a")),
                List.of(entry.text(), entry.details(), Notes.numbers(entry.prs()), entry.authors()));
    }

    @Test
    void aChildsWordsMayFollowItsAttributionOnTheNextLine() {
        assertEquals(
                "These are gone: --port --host",
                Notes.entry("- These are gone:\n  * `agent`: (#1, @a)\n    --port\n    --host")
                        .text());
    }

    @Test
    void aGroupGivesItsWordsToEachChild() {
        var entries = Notes.entries(
                "## 1.0.0\n- These flags are gone:\n  - `agent`: (#1, @a) --port\n  - --host (#2, @b)\n  - --user");
        assertEquals(
                List.of("These flags are gone: --port", "These flags are gone: --host", "These flags are gone: --user"),
                entries.stream().map(Entry::text).toList());
        assertEquals(List.of("agent"), entries.get(0).components());
        assertEquals(4, entries.get(1).line());
    }
}
