package dev.relnotes.parse.format;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.relnotes.Cli;
import dev.relnotes.Notes;
import dev.relnotes.model.Release;
import java.util.List;
import org.junit.jupiter.api.Test;

class SectionedNotesTest {
    private static List<String> described(Release release) {
        return release.entries().stream()
                .map(entry -> "%d %s %s %s %s"
                        .formatted(entry.line(), entry.kind().id(), entry.breaking(), entry.components(), entry.text()))
                .toList();
    }

    @Test
    void eachLineOfASectionIsAnEntry() {
        Release release = Notes.releases("""
                date: March 2, 2026

                breaking changes: |
                  Plans must have a name,
                  and a pad.
                  Depths are strings.

                bug fixes: |
                  Stopped a leak.
                """).get(0);
        assertEquals("2026-03-02", release.date());
        assertEquals(
                List.of(
                        "4 change true [] Plans must have a name, and a pad.",
                        "6 change true [] Depths are strings.",
                        "9 fix false [] Stopped a leak."),
                described(release));
    }

    @Test
    void aListedChangeHasItsArea() {
        Release release = Notes.releases("""
                date: 2026-03-02
                bug_fixes:
                - area: agent
                  change: |
                    Stopped a leak.
                """).get(0);
        assertEquals(List.of("3 fix false [agent] Stopped a leak."), described(release));
    }

    @Test
    void aListedItemMayHaveLinesAndASectionOfItsOwn() {
        Release release = Notes.releases("""
                changes:
                - area: api
                  change: |
                    Plans have names
                    Pads have sizes
                  breaking-change: |
                    Depths are strings
                """).get(0);
        assertEquals(
                List.of(false, false, true),
                release.entries().stream().map(entry -> entry.breaking()).toList());
    }

    @Test
    void configurationIsNotTakenForNotes() {
        Cli.piped("replicas: 2\nimage: rocket\nport: 80\nfeatures:\n- fast boot\n", "parse")
                .assertRefused("none that relnotes reads");
    }

    private static final String INDEX = """
            apiVersion: v1
            entries:
              empty: null
              rocket:
              - null
              - name: rocket
              - name: rocket
                version: 1.1.0
                annotations:
                  artifacthub.io/changes: |
                    - Add fins
              tug:
              - name: tug
                version: 1.0.0
                annotations:
                  artifacthub.io/changes: {not: a list}
            """;

    @Test
    void anIndexIsReadForTheChosenChartAloneAndItsBrokenEntriesArePassedOver() {
        assertEquals(
                List.of("Add fins"),
                Cli.piped(INDEX, "parse", "--tag-prefix", "rocket", "-o", "json")
                        .texts());
    }

    @Test
    void theSectionsOfRenoAreUnderstood() {
        Release release = Notes.releases("upgrade:\n  - Pads are a list.\nfixes:\n  - Stopped a leak.\n")
                .get(0);
        assertEquals(
                List.of("2 change true [] Pads are a list.", "4 fix false [] Stopped a leak."), described(release));
    }

    @Test
    void plainTextWithTheSameLabelsIsStillRead() {
        assertEquals(
                2,
                Notes.entries("features:\n  * add a pad\n\nfixes:\n  * fix a leak\n")
                        .size());
    }
}
