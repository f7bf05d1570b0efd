package dev.relnotes.output.summary;

import static dev.relnotes.output.summary.Upgrades.entry;
import static dev.relnotes.output.summary.Upgrades.found;
import static dev.relnotes.output.summary.Upgrades.lines;
import static dev.relnotes.output.summary.Upgrades.summary;
import static dev.relnotes.output.summary.Upgrades.unreadKey;
import static dev.relnotes.output.summary.Upgrades.upgrade;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.relnotes.model.Entry;
import dev.relnotes.model.Evidence;
import dev.relnotes.model.Hit;
import dev.relnotes.model.Kind;
import dev.relnotes.model.Note;
import dev.relnotes.model.Ref;
import dev.relnotes.model.Release;
import dev.relnotes.model.ReleaseNotes;
import dev.relnotes.model.Risk;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class FindingLineTest {
    private static final String FILLER =
            " The crew asked for this, and the tower agreed after a long debate.".repeat(9);

    private static String lineOf(Entry.Builder entry) {
        return lines(upgrade("rocket", entry.breaking(true).build())).get(0);
    }

    private static Note urgent(String section, String markdown, int line) {
        return new Note(section, markdown.replaceAll("^- |`", "").strip(), markdown, true, line);
    }

    @Test
    void aColonBringsTheNamesUnderIt() {
        assertEquals(
                "`values.yaml:31` `--pad-port`: These flags are removed: `--pad-port`, `--pad-host`",
                lineOf(found(entry("These flags are removed:\n- --pad-port\n- `--pad-host`"), "--pad-port", 31)));
    }

    @Test
    void aColonWithNothingUnderItBecomesAFullStop() {
        assertEquals("The following is gone.", lineOf(entry("The following is gone:")));
    }

    @Test
    void aLongEntryKeepsItsFirstSentenceAndItsReason() {
        String reason = "The max_burn setting is removed.";
        String line = lineOf(entry("Save fuel." + FILLER + " " + reason).reason(reason));
        assertTrue(line.startsWith("Save fuel. ") && line.endsWith("… " + reason), line);
    }

    @Test
    void aNameFarDownAListIsShownWithItsLeadIn() {
        String list = "\n- Another setting that nobody here has ever used".repeat(20) + "\n- fuel_port";
        String line = lineOf(found(entry("These are removed:" + list), "fuel_port", 2));
        assertTrue(line.contains("These are removed: ") && line.endsWith("… `fuel_port`"), line);
    }

    @Test
    void aLongSentenceIsNeverCutInsideABracket() {
        assertEquals(
                "Drop the old pads …",
                lineOf(entry("Drop the old pads (" + "north, south, ".repeat(40) + "east) today")));
    }

    @Test
    void theSameChangeForSeveralComponentsIsOneLine() {
        List<Entry> entries = Stream.of("agent", "pad", "tower")
                .map(part -> entry("Drop fins.")
                        .breaking(true)
                        .components(List.of(part))
                        .build())
                .toList();
        assertEquals(List.of("agent, pad, tower: Drop fins."), lines(upgrade("rocket", entries, List.of())));
    }

    @Test
    void aHeadingSaysWhatTheWordsDoNot() {
        assertEquals(
                "Removed: The candle.",
                lineOf(entry("The candle.").kind(Kind.REMOVAL).kindInferred(false)));
    }

    @Test
    void everyFileIsNamedWithWhatWasFoundThere() {
        List<Hit> hits = List.of(
                new Hit("pad", "a.yaml", 3),
                new Hit("fin", "a.yaml", 4),
                new Hit("pad", "a.yaml", 9),
                new Hit("fin", "b.yaml", 1));
        String summary =
                summary(upgrade("rocket", entry("Drop them.").hits(hits).build()));
        assertTrue(summary.contains(": 3 of your settings are affected"), summary);
        assertTrue(
                summary.contains("- `a.yaml:3` `pad` (and line 9), line 4 `fin`: Drop them. (1.1.0)\n"
                        + "  - also `b.yaml:1` `fin`\n"),
                summary);
    }

    @Test
    void aLinkToAnUpstreamIssueLeavesNoTraceThere() {
        String line = lineOf(entry("Drop fins, as @ada asked in https://github.com/acme/rocket/issues/3")
                .prs(List.of(new Ref(7, "acme/rocket", "https://github.com/acme/rocket/pull/7"))));
        assertTrue(
                line.contains("`@ada`") && line.contains("[#7](https://redirect.github.com/acme/rocket/pull/7)"), line);
        assertFalse(line.contains("(https://github.com"), line);
    }

    @Test
    void theChartAndTheNotesTellOfOneKeyOnOneLine() {
        Entry told = found(entry("`fuelPort` is now `fuel.port`."), "fuelPort", 2)
                .risks(List.of(Risk.RENAME))
                .build();
        Entry unmarked = entry("Move `padSize` under the pad.").build();
        assertEquals(
                List.of(
                        "`values.yaml:7` `finCount`: Chart 1.1.0 no longer reads `finCount`. The notes do not name it.",
                        "`values.yaml:2` `fuelPort`: Chart 1.1.0 no longer "
                                + "reads `fuelPort`. The notes say: `fuelPort` is now" + " `fuel.port`.",
                        "`values.yaml:5` `padSize`: Chart 1.1.0 no longer "
                                + "reads `padSize`. The notes say: Move `padSize` under" + " the pad."),
                lines(upgrade(
                        "rocket",
                        told,
                        unmarked,
                        unreadKey("fuelPort", 2),
                        unreadKey("padSize", 5),
                        unreadKey("finCount", 7))));
    }

    @Test
    void aChartsAdviceIsGivenOnceAndAFindingWithNoLineIsNotFolded() {
        List<Entry> required = Stream.of("pad", "fin")
                .map(key -> entry("The schema requires `" + key + "`. Set it.")
                        .evidence(Evidence.CHART)
                        .risks(List.of(Risk.RESTRICTION))
                        .build())
                .toList();
        ReleaseNotes rocket = upgrade("rocket", required, List.of());
        assertEquals(List.of("The schema requires `pad`. Set it.", "The schema requires `fin`."), lines(rocket));
        assertFalse(summary(rocket).contains("<details>"));
    }

    @Test
    void aLongCodeBlockIsOnlyCounted() {
        List<Note> notes = List.of(
                urgent("Breaking", "Write it so:", 1), urgent("Breaking", "```\na:\n b:\n  c:\n   d: 1\n```", 2));
        assertEquals(List.of("Write it so: (4 lines of code)"), lines(upgrade("rocket", List.of(), notes)));
    }

    @Test
    void whatToDoInsteadComesWithItsList() {
        assertEquals(
                "`image` is gone. Set these: `image.name`, `image.tag`",
                lineOf(entry("`image` is gone. Set these:\n- `image.name`\n- `image.tag`")));
    }

    @Test
    void aLineWithNoPullRequestLinksToTheGuide() {
        ReleaseNotes rocket = upgrade("rocket", List.of(), List.of(urgent("Breaking", "[!WARNING] Back up first.", 4)));
        Release guide = rocket.releases().get(0).toBuilder()
                .source("github:acme/rocket/UPGRADE.md")
                .build();
        assertEquals(
                List.of("Back up first. (1.1.0, [upgrade guide](https://github.com/acme/rocket/blob/HEAD/UPGRADE.md))"),
                lines(new ReleaseNotes(List.of(guide), rocket.diffs())));
    }

    @Test
    void aKeyThatIsAnOrdinaryWordIsNeitherJoinedToTheNotesNorSaidToBeMissingFromThem() {
        assertEquals(
                List.of("`values.yaml:1` `image`: Chart 1.1.0 no longer reads `image`."),
                lines(upgrade("rocket", entry("Build a smaller image.").build(), unreadKey("image", 1))));
    }

    @Test
    void proseThatOnlyContinuesSharesALineButAnotherChangeDoesNot() {
        List<Note> notes = List.of(
                urgent("Breaking changes", "Run this first:", 1),
                urgent("Breaking changes", "```\nrocketctl migrate\n```", 2),
                urgent("Breaking changes", "Pads need a name.", 3),
                urgent("Launch queue", "Its layout changes.", 4),
                urgent("Launch queue", "Back it up.", 5));
        assertEquals(
                List.of(
                        "Run this first: `rocketctl migrate`",
                        "Pads need a name.",
                        "Launch queue: Its layout changes. Back it up."),
                lines(upgrade("rocket", List.of(), notes)));
    }

    @Test
    void noBreakingItemOfAListIsCut() {
        String list =
                "\n- Add another setting that nobody here has ever used".repeat(20) + "\n- BREAKING: pads are JSON";
        assertTrue(lineOf(entry("Cache" + list)).endsWith("… BREAKING: pads are JSON"));
    }

    @Test
    void aTableGivesItsRows() {
        assertEquals(
                "These are removed: `--pad` – a name, `--site` – nothing",
                lineOf(entry("These are removed:\n\n| flag | use |\n|---|---|\n"
                        + "| `--pad` | a name |\n| `--site` | nothing |")));
    }
}
