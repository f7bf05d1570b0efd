package dev.relnotes.parse;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.relnotes.Cli;
import dev.relnotes.Notes;
import dev.relnotes.model.Entry;
import dev.relnotes.model.Release;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Whole files whose layout few projects share, and which are easily misread in silence. */
class UncommonLayoutsTest {
    private static List<String> versions(String notes) {
        return Notes.releases(notes).stream().map(Release::version).toList();
    }

    private static List<String> texts(String notes) {
        return Notes.entries(notes).stream().map(Entry::text).toList();
    }

    @Test
    void majorVersionsAloneHeadReleasesWhereNoFullerVersionDoes() {
        assertEquals(List.of("v3", "v2"), versions("# Changelog\n\n## v3\n- Oil it\n\n## v2\n- Seal it"));
        assertEquals(List.of("1.1.0"), versions("## 1.1.0\n### v3\n- Oil it\n### v2\n- Seal it\n### v1\n- Add fins"));
    }

    @Test
    void aBreakingTitleHoldsForEveryReleaseAndItsContentsAreNoEntries() {
        String notes = """
                # Breaking changes

                - [2.0.0](#200)
                  - [Pads](#pads)
                - [1.0.0](#100)

                ## 2.0.0
                ### Pads
                - Pads take a list

                ## 1.0.0
                - Plans are TOML
                """;
        assertEquals(List.of("Pads take a list", "Plans are TOML"), texts(notes));
        assertTrue(Notes.entries(notes).stream().allMatch(Entry::breaking));
    }

    @Test
    void numbersInAColumnOpenEntries() {
        String notes = """
                Release 1.2.0 Mon May 4 2026
                        Bug fixes:
                            #412  Oil the vent, which stuck
                                    in the cold
                        #41 #413  Drop the pad of 14.0/2015

                Release 1.1.0 Mon April 6 2026
                        Bug fixes:
                            #400  Seal the tank
                """;
        assertEquals(List.of("1.2.0", "1.1.0"), versions(notes));
        assertEquals(
                List.of("Oil the vent, which stuck in the cold", "Drop the pad of 14.0/2015", "Seal the tank"),
                texts(notes));
    }

    @Test
    void rolesInMarkdownAreRead() {
        Entry entry = Notes.entry("- {class}`Pad` answers `GET {id}`. {pr}`12`");
        assertEquals("Pad answers GET {id}.", entry.text());
        assertEquals(List.of(12), Notes.numbers(entry.prs()));
    }

    @Test
    void theEmptyLinesOfATemplateAreNoEntries() {
        assertEquals(List.of("Oil it"), texts("## Unreleased\n\n* [CHANGE]\n* [FEATURE]\n* [BUGFIX] Oil it"));
    }

    @Test
    void aRemarkOnAPreReleaseStartsNoRelease() {
        assertEquals(
                List.of("2.0.0", "2.0.0-1", "1.0.0"),
                versions("## 2.0.0\n- Oil it\n\n## 2.0.0-1\n\n(Released in 2.0.0)\n\n## 1.0.0\n- Seal it"));
    }

    @Test
    void aPolicyAndUnreleasedBreaksAreNoBreaksOfTheNewestRelease() {
        String notes = """
                # Changelog

                When a release has backwards-incompatible changes, its first number rises.

                ## Unreleased breaking changes

                - Pads take a list

                ## 1.1.0
                - Add a lamp
                """;
        assertEquals(List.of("Unreleased", "1.1.0"), versions(notes));
        assertEquals(1, Notes.releases(notes).get(1).items().size());
    }

    @Test
    void aChartsVersionOutweighsItsSoftwares() {
        String notes = "# Upgrading\n\n## Upgrading to Rocket 2.1.0 (or chart version 3.0.0)\n\nPads take a list.";
        assertEquals(List.of("3.0.0"), versions(notes));
    }

    @Test
    void adviceInAReadmeThatNamesNoVersionGetsANotice() {
        String readme = "# rocket\n## Installing\nRun helm.\n## Upgrading\n%s\n### To 2.0.0\nThe pad is a list.";
        assertTrue(Cli.piped(readme.formatted("Back up the queue before upgrading."), "diff", "--from", "1.0.0")
                .out()
                .contains("names no version"));
        assertFalse(Cli.piped(readme.formatted("Run helm upgrade."), "diff", "--from", "1.0.0")
                .out()
                .contains("names no version"));
    }

    @Test
    void aTagInBracketsBeforeItsDateIsNoComponent() {
        assertEquals(
                List.of("1.2.0", "1.1.0"),
                versions("## [rocket-1.2.0] 2026-05-21\n- Oil it\n\n## [rocket-1.1.0] 2026-04-21\n- Seal it"));
    }

    @Test
    void aDateMayFollowARemarkOrHaveTwoCommas() {
        String notes = """
                ## 1.2.1

                (bugfix release, released on May 21st 2026)

                - Oil it

                ## 1.2.0 (April, 21, 2026)
                - Seal it
                """;
        assertEquals(
                List.of("2026-05-21", "2026-04-21"),
                Notes.releases(notes).stream().map(Release::date).toList());
    }

    @Test
    void aPullRequestMayBeLabelledWithItsHost() {
        assertEquals(
                List.of(8),
                Notes.numbers(Notes.entry("- Oil it. (gh issue #7, gh pr #8)").prs()));
    }

    @Test
    void aKeywordArgumentEndsNoPrefix() {
        assertEquals(
                "fill and drain accept slowly: argument",
                Notes.entry("- `fill` and `drain` accept `slowly:` argument").text());
    }

    @Test
    void aLinkFromAReleaseToItselfIsIgnored() {
        String notes = "## 1.1.0\nChanges since 1.1.0\n\n- feat!: read TOML\n\n## 1.0.0\n- Seal it";
        assertEquals(
                1,
                Cli.piped(notes, "diff", "--from", "1.0.0", "--fail-on", "breaking")
                        .status());
    }

    @Test
    void aPendingReleaseIsNotOutYet() {
        Release coming =
                Notes.releases("## 1.2.0\n\n*In development*\n\n- Oil it").get(0);
        assertTrue(coming.prerelease());
        assertEquals(1, coming.items().size());
        assertTrue(Notes.releases("## 1.2.0 (pending)\n- Oil it").get(0).prerelease());
    }
}
