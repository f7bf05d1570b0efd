package dev.relnotes.parse.entry;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.relnotes.Cli;
import dev.relnotes.Notes;
import dev.relnotes.model.Dependency;
import dev.relnotes.model.Entry;
import dev.relnotes.model.Kind;
import dev.relnotes.model.Note;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class EntryTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            feat(a, b)!: x                 | feature     | true  | a,b        | x
            feat: some area: x             | feature     | false | some area  | x
            fix: (briefly) x               | fix         | false |            | (briefly) x
            interface: x                   | api         | false |            | x
            API Change: x                  | api         | false |            | x
            API: x                         | change      | false | API        | x
            ci: x                          | chore       | false |            | x
            Bugfix: x                      | fix         | false |            | x
            Note: x                        | change      | false |            | x
            [ENHANCEMENT] doc: x           | feature     | false | doc        | x
            [AWS Route53] x                | change      | false | AWS Route53 | x
            **Breaking change**: x         | change      | true  |            | x
            ACTION REQUIRED x              | change      | true  |            | x
            x. Action required: y          | change      | true  |            | x. Action required: y
            No action required for x       | change      | false |            | No action required for x
            Avoid breaking changes in x    | change      | false |            | Avoid breaking changes in x
            ⚠️ x                           | change      | true  |            | x
            (go/v3, and helm/v1): Added x  | feature     | false | go/v3,helm/v1 | Added x
            `a`/`b` : Fixed x              | fix         | false | a,b        | Fixed x
            `a` and `b`：x                 | change      | false | a,b        | x
            ``a`: x                        | change      | false | a          | x
            **scope:** x                   | change      | false | scope      | x
            ``a`: Add `b` and `c`          | feature     | false | a          | Add b and c
            [release-1.2] feat!: x         | feature     | true  |            | x
            a: BREAKING CHANGE: x          | change      | true  | a          | x
            dependency-watchdog: x         | change      | false | dependency-watchdog | x
            Show <details> and <b>x</b>    | change      | false |            | Show <details> and x
            The following is new: x        | change      | false |            | The following is new: x
            chore: bump x from 1 to 2      | dependency  | false |            | bump x from 1 to 2
            fix: bump x from 1 to 2        | fix         | false |            | bump x from 1 to 2
            Use <name> and __init__        | change      | false |            | Use <name> and init
            """)
    void leads(String written, String kind, boolean breaking, String components, String text) {
        Entry entry = Notes.entry("- " + written);
        assertEquals(
                Arrays.asList(kind, breaking, components, text),
                Arrays.asList(entry.kind().id(), entry.breaking(), Notes.joined(entry.components()), entry.text()));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            '### 🐛 Bug Fixes'            | fix         | false | false | false |
            **Fixed bugs:**               | fix         | false | false | false |
            BUG FIXES:                    | fix         | false | false | false |
            '### Improvements'            | change      | false | false | false |
            '### Other (Cleanup or Flake)'| chore       | false | false | false |
            '### General'                 | feature     | true  | false | false |
            '### Cluster API'             | feature     | true  | false | false | Cluster API
            '### Action Required'         | feature     | true  | true  | false |
            '### Major Changes'           | feature     | true  | true  | false |
            **Major Changes:**            | feature     | true  | false | false |
            '### Non-breaking changes'    | feature     | true  | false | false |
            '### Backward-incompatible'   | feature     | true  | true  | false |
            '### Download manager'        | feature     | true  | false | false | Download manager
            '# [documentation]'           | feature     | true  | false | false | documentation
            '### Highlights'              | feature     | true  | false | true  |
            '### Other Notable Changes'   | feature     | true  | false | false |
            """)
    void headings(String heading, String kind, boolean inferred, boolean breaking, boolean notable, String components) {
        Entry entry = Notes.entry(heading + "\n\n- Added x");
        assertEquals(
                Arrays.asList(kind, inferred, breaking, notable, components),
                Arrays.asList(
                        entry.kind().id(),
                        entry.kindInferred(),
                        entry.breaking(),
                        entry.notable(),
                        Notes.joined(entry.components())));
    }

    @Test
    void detailsKeepTheirMarkdown() {
        Entry entry = Notes.entry(
                "- Use `a` and [b](https://acme.example)\n\n  More *words*.\n  - one\n    - two (CVE-2026-1234)");
        assertEquals(List.of("More words.", "one", "two (CVE-2026-1234)"), entry.details());
        assertEquals(
                "Use `a` and [b](https://acme.example)\n\nMore *words*.\n- one\n  - two (CVE-2026-1234)",
                entry.markdown());
        assertEquals(List.of("CVE-2026-1234"), entry.advisories());
    }

    @Test
    void aBumpNamesItsDependency() {
        assertEquals(
                new Dependency("acme/gauge", "1.0", "1.1"),
                Notes.entry("- Bumped `acme/gauge` from 1.0 to 1.1.").dependency());
    }

    @Test
    void aRemovedDependencyIsNoRemoval() {
        Entry entry = Notes.entry("## Dependencies\n### Removed\n- example.com/knots: v0.3.0");
        assertEquals(
                List.of(Kind.DEPENDENCY, List.of(), new Dependency("example.com/knots", "v0.3.0", null)),
                List.of(entry.kind(), entry.risks(), entry.dependency()));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "<details><summary>More</summary>\n- Kept (#1)\n</details>",
                "```\nnever closed\n\n- Kept (#1)",
                "<!-- never closed\n\n- Kept (#1)",
                "        - Kept (#1)",
                "<ul>\n<li>Kept (#1)</li>\n</ul>",
                "> - Kept (#1)",
                "Kept (#1)",
                "### Contributors\n- @a\n- Kept (#1, @a)",
                "```\n# 2.0.0\n- code\n```\n- Kept (#1)"
            })
    void brokenMarkupHidesNoEntry(String body) {
        assertEquals("Kept", Notes.entry(body).text());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "None.",
                "- N/A",
                "_Nothing has changed._",
                "No changes for this release!",
                "* @a made their first contribution in #1"
            })
    void boilerplateIsNeitherEntryNorNote(String line) {
        assertTrue(Notes.releases("## 1.0.0\n### Urgent Upgrade Notes\n" + line)
                .get(0)
                .isEmpty());
    }

    @Test
    void aShortCopiedLineUnderAnUrgentHeadingIsANote() {
        assertEquals(
                List.of(new Note("Urgent Upgrade Notes", "Drain every node", "Drain every node", true, 3)
                        .withReason("Drain every node")),
                Notes.releases("v1.0.0\nUrgent Upgrade Notes\nDrain every node\nBug Fixes\n• x")
                        .get(0)
                        .notes());
    }

    @Test
    void textCopiedWithoutBulletsKeepsItsEntries() {
        String copied = """
            Table of Contents
            v1.1.0
            Features
            v1.0.0

            v1.1.0
            Features
            Export to a file
            Add import (#3)
            Bug Fixes
            Security fix for login
            Typo (#4)
            Radar
            Sweep twice (#5)

            v1.0.0
            Run it like this:
            # a comment
            + one more
            Bug Fixes
            Fix a (#1)
            """;
        assertEquals(
                List.of(
                        "feature Export to a file",
                        "feature Add import",
                        "fix Security fix for login",
                        "fix Typo",
                        "change Sweep twice",
                        "change one more",
                        "fix Fix a"),
                Notes.entries(copied).stream()
                        .map(entry -> entry.kind().id() + " " + entry.text())
                        .toList());
        assertEquals(2, Notes.releases(copied).size());
    }

    @Test
    void aBulletLikeALineOfContentsKeepsTheChangesUnderIt() {
        assertEquals(
                "Launch pad: Kept",
                Notes.entry("- [Launch pad](#launch-pad)\n  - Kept (#1)\n- [Fixes](#fixes)\n  - [Old](#old)")
                        .text());
        assertEquals(
                List.of("v1.9.1: Kept"),
                Cli.piped("{\"tag_name\": \"v2.0\", \"body\": \"- v1.9.1\\n  - Kept (#1)\"}", "parse", "-o", "json")
                        .texts());
    }

    @Test
    void aNumberedLineSwallowsNoEntriesThatLostTheirBullets() {
        assertEquals(
                List.of("One", "Two", "Three"),
                Notes.entries("v1.0.0\n1. One (#1, @a)\nTwo (#2, @a)\nThree (#3, @a)").stream()
                        .map(Entry::text)
                        .toList());
    }

    @Test
    void aLongEntryCopiedWithoutBulletsStaysWhole() {
        var entries = Notes.entries(
                "[engine]\nBreaking Changes\n[USER] These are gone:\nFeature gates\nThe old flag by @a [#1]\n"
                        + "[USER] Second by @b [#2]");
        assertEquals(
                List.of("true [Feature gates, The old flag] [a]", "true [] [b]"),
                entries.stream()
                        .map(entry -> entry.breaking() + " " + entry.details() + " " + entry.authors())
                        .toList());
    }

    @Test
    void childrenThatEachHaveAnAttributionAreAGroupInAnyFormat() {
        var entries = Notes.entries("## 1.0.0\n- harbourctl:\n  - a (#1, @a) [SIG CLI]\n  - b (#2, @b) [SIG Node]");
        assertEquals(
                List.of("a [harbourctl, CLI]", "b [harbourctl, Node]"),
                entries.stream()
                        .map(entry -> entry.text() + " " + entry.components())
                        .toList());
    }

    @Test
    void anAdvisorysHeadingIsASecurityEntryAndItsVersionsAreNot() {
        Entry entry =
                Notes.entry("### CVE-2026-1234: Tugs trust any radio\nWords.\n\n**Affected Versions**:\n- tug v1.0\n\n"
                        + "**Fixed Versions**:\n- tug v1.1");
        assertEquals(List.of(Kind.SECURITY, List.of("CVE-2026-1234")), List.of(entry.kind(), entry.advisories()));
    }
}
