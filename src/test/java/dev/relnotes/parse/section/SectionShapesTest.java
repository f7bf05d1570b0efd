package dev.relnotes.parse.section;

import static java.util.stream.Collectors.joining;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.relnotes.Notes;
import dev.relnotes.model.Entry;
import dev.relnotes.model.Release;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SectionShapesTest {
    /** Reads one release, in which "¶" stands for a blank line and "~" for a line break. */
    private static Release release(String body) {
        return Notes.releases("## 1.0.0\n\n" + body.replace("¶", "\n\n").replace('~', '\n'))
                .get(0);
    }

    /** Each entry as its kind, with "!" if it is breaking, and its text. */
    private static String entries(String body) {
        return release(body).entries().stream()
                .map(entry -> entry.kind().id() + (entry.breaking() ? "! " : " ") + entry.text())
                .collect(joining(" + "));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            '### Features¶#### Burn twice (#41)¶It restarts.¶By @ada in #41'        | feature Burn twice
            '### Fixes¶#### Close the valve¶It stayed open.¶#### Seal it¶It leaked.' | fix Close the valve + fix Seal it
            '### Burn twice¶It restarts.¶(#41, @ada)'                               | change Burn twice
            '### #41: Burn twice¶It restarts:¶- in orbit~- on the pad'              | change Burn twice
            '### Fixes¶#### Seal it (#1)¶#### Oil it (#2)'                          | fix Seal it + fix Oil it
            '### Breaking¶#### Fins are gone¶Use legs.¶### Oil it (#2)'        | change! Fins are gone + change Oil it
            '### Incompatible fins (#1)¶Use legs.¶### Oil it (#2)'         | change! Incompatible fins + change Oil it
            '### Burn it (#1)¶Yes.¶#### Breaking¶- Go¶### Oil it (#2)' | change Burn it + change! Go + change Oil it
            '**Burn twice (#41)**¶It restarts.¶**Oil it (#42)**¶It squeaked.'       | change Burn twice + change Oil it
            '### Burn twice (#41)¶It restarts.¶**Bug fixes**¶- Oil it'              | change Burn twice + fix Oil it
            '### Fixes¶#### Launch pad¶- Seal it~- Oil it'                          | fix Seal it + fix Oil it
            '### New engine (#1)¶It has:¶- Thrust (#2)~- A big bell (#3)'           | change Thrust + change A big bell
            '### Sprint #4¶Done:¶- Seal it~- Oil it'                                | change Seal it + change Oil it
            """)
    void aHeadingMayBeTheEntry(String body, String expected) {
        assertEquals(expected, entries(body));
    }

    @Test
    void aHeadingsEntryHasItsCreditAndItsProse() {
        Entry entry = release("### Features¶#### Burn twice (PR #41)¶It restarts.¶By @ada in #41")
                .entries()
                .get(0);
        assertEquals(List.of(41), Notes.numbers(entry.prs()));
        assertEquals(List.of("ada"), entry.authors());
        assertEquals(List.of("It restarts."), entry.details());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            '### Summary¶- Fix #1: Oil it¶### Details¶- Bugfix #1: Oil it¶  It squeaked.' | fix Oil it
            '### Highlights¶- Oil it¶### Fixes¶- Oil it. (#1, @ada)'                      | fix Oil it.
            '### TL;DR¶- **Breaking**: Oil it¶### Fixes¶- Oil it (#1)'                    | fix! Oil it
            '- Oil it (#1)¶### Details¶- Oil it. It squeaked. (#1)'                       | change Oil it. It squeaked.
            '### Summary¶- Oil it (#1)¶### Details¶#### Oil it (#1)¶It squeaked.'         | change Oil it
            '### Summary¶- Oil it (#1)¶### Details¶- Oiled the vent (#1)'                 | change Oiled the vent
            '### Summary¶- Oil it¶### Details¶#### Oil it¶It squeaked.'                   | change Oil it
            '### Summary¶- Oil it (#1)¶### Fixes¶- Oil it (#2)'                           | change Oil it + fix Oil it
            '### Vent¶- Oil it¶### Door¶- Oil it'                                     | change Oil it + change Oil it
            """)
    void aSummaryAndItsDetailsCountOnce(String body, String expected) {
        assertEquals(expected, entries(body));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "![App: v3](https://img.example/a.svg)~![Helm: v3](https://img.example/b.svg)",
                "- [![Build: ok](https://img.example/a)](https://ci.example/kiln)",
                "- https://github.com/acme/kiln/releases/tag/v1.0.0",
                "- [Full Changelog](https://github.com/acme/kiln/compare/v0.9.0...v1.0.0)",
                "- Release notes: https://kiln.example/1.0",
                "- Helm chart: https://charts.example/kiln",
                "- [v0.9.0...v1.0.0](https://github.com/acme/kiln/compare/v0.9.0...v1.0.0)",
                "[Docs](https://kiln.example/docs) | [Download](https://kiln.example/get)",
                "Image: `registry.example/kiln:1`~Image: `registry.example/kiln:1-slim`",
                "- `docker pull registry.example/kiln:1`",
                "Date: 2026-02-01~Commit: 1a2b3c4",
                "- Your contribution here.",
                "- `0.9.x` releases - [0.9.0](#090) | [0.9.1](#091)",
                "- <!-- Add your change here -->",
                "<!--~- Add your change here~-->",
                "[//]: # (Add your change here)"
            })
    void badgesLinksAndCommentsAreNoEntries(String line) {
        assertEquals("", entries(line));
        assertEquals("change Oil it", entries("- Oil it¶" + line));
    }

    @Test
    void aLinkOrALabelMayBeAChange() {
        assertEquals("change A new guide", entries("- [A new guide](https://kiln.example/guide)"));
        assertEquals(
                "change clear the buffer + change parse zones",
                entries("- digest: clear the buffer~- date: parse zones"));
        assertEquals(
                1, release("- https://github.com/acme/kiln/pull/7").entries().size());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            '- Oil it~  - [x] Bug fix~  - [ ] Breaking change'                  | change Oil it
            '- Oil it~  - [ ] Breaking change (would stop existing kilns)'      | change Oil it
            '- Oil it~  - [ ] This PR introduces a breaking change'             | change Oil it
            '- Oil it~- [ ] ⚠️ **BREAKING CHANGE**~- ☐ Security fix'            | change Oil it
            '- Oil it¶  [ ] Breaking change'                                    | change Oil it
            '- Oil it¶### Breaking changes¶- [ ] Yes~- [x] No'                  | change Oil it
            '- Oil it~  - [x] Breaking change'                                  | change! Oil it
            '### Before upgrading¶- [ ] Back up the queue'                      | change! Back up the queue
            """)
    void anUntickedOptionSaysNothing(String body, String expected) {
        assertEquals(expected, entries(body));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "> [!WARNING]",
                "> [!WARNING]~> Breaking changes",
                "> [!CAUTION]~> Read this first:",
                "> [!IMPORTANT]~> **Action required**",
                ":::warning~The changes below need your attention.~:::",
                "{{% alert color=\"warning\" %}}~Breaking changes:~{{% /alert %}}",
                "!!! warning \"Breaking changes\"",
                "> **Warning**~> These changes are breaking.",
                "**Update notes:**",
                "Before upgrading, do this:",
                "⚠️ **Breaking**"
            })
    void aBoxOrLabelMarksTheListAfterIt(String box) {
        assertTrue(
                entries(box + "¶- Move the queue¶### Fixes¶- Oil it").endsWith("change! Move the queue + fix Oil it"),
                () -> entries(box + "¶- Move the queue¶### Fixes¶- Oil it"));
    }

    @Test
    void aBoxWithItsOwnStatementLeavesTheListAlone() {
        assertEquals("change Oil it", entries("> [!WARNING]~> Old kilns cannot be read.¶- Oil it"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            '### Security and authentication¶- Sign in faster' | false
            '### Security & Compliance¶- Export the log'       | false
            '### Security features¶- Rotate keys'              | false
            '- 🔒 **Keys**~  - Sign in faster (#1)'            | false
            '### Security and auth fixes¶- Escape names'       | true
            '- 🔒 Escape names'                                | true
            """)
    void aTopicIsNoSecurityFix(String body, boolean security) {
        assertEquals(security, release(body).entries().get(0).security());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            BUG/MEDIUM: vent: oil it   | fix [vent] oil it
            MINOR: vent: oil it        | change [vent] oil it
            [Minor] vent: oil it       | change [vent] oil it
            Upgrade: Claykit 2.1.0     | dependency [] Claykit 2.1.0
            Bug 412: it squeaks        | fix [] Bug 412: it squeaks
            added; a vent              | feature [] a vent
            ENH: a vent                | feature [] a vent
            """)
    void aMarkerIsNoComponent(String bullet, String expected) {
        Entry entry = Notes.entry("- " + bullet);
        assertEquals(expected, entry.kind().id() + " " + entry.components() + " " + entry.text());
    }
}
