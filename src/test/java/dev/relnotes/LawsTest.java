package dev.relnotes;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.relnotes.model.Output;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The three laws of docs/model.md, on seeded random notes. */
class LawsTest {
    private static final int SEEDS = Seeds.upTo(300);

    @Test
    void copiedTextAndMarkdownGiveTheSameEntries() {
        for (int seed = 0; seed < SEEDS; seed++) {
            var notes = new InventedNotes(seed);
            var fromMarkdown =
                    Notes.essence(Notes.parse(notes.markdown.toString()).notes());
            assertEquals(notes.entries, fromMarkdown.size(), "seed " + seed);
            assertEquals(
                    fromMarkdown,
                    Notes.essence(Notes.parse(notes.copied.toString()).notes()),
                    "seed " + seed);
        }
    }

    @Test
    void everyLineIsReadOrWarnedOf() {
        List<String> strays = List.of(
                "%s",
                "Some %s.",
                "#### %s",
                "**%s**",
                "> %s",
                "    %s",
                "<p>%s</p>",
                "| %s | b |",
                "```\n%s\n```",
                "1. %s",
                "<!-- %s");
        for (int seed = 0; seed < SEEDS; seed++) {
            var notes = new InventedNotes(seed);
            var random = new Random(seed);
            var lines = new ArrayList<>((seed % 4 < 2 ? notes.markdown : notes.copied)
                    .toString()
                    .lines()
                    .toList());
            lines.add(
                    random.nextInt(lines.size()),
                    "\n" + strays.get(random.nextInt(strays.size())).formatted("a stray line") + "\n");
            Cli run = Cli.piped(String.join("\n", lines), "parse", "-o", "json");
            notes.markers.add("a stray line");
            for (String marker : notes.markers) {
                assertTrue(
                        run.out().contains(marker) || run.err().contains(marker), "seed " + seed + " lost " + marker);
            }
        }
    }

    @Test
    void relnotesReadsWhatItWrites() {
        for (int seed = 0; seed < SEEDS; seed++) {
            var invented = new InventedNotes(seed);
            var notes = Notes.parse((seed % 4 < 2 ? invented.markdown : invented.copied).toString())
                    .notes();
            assertEquals(notes, Notes.parse(Notes.written(notes, Output.JSON)).notes(), "seed " + seed);
            assertEquals(notes, Notes.parse(Notes.written(notes, Output.YAML)).notes(), "seed " + seed);
            var again = Notes.parse(Notes.written(notes, Output.MD));
            assertEquals(Notes.essence(notes), Notes.essence(again.notes()), "seed " + seed);
            assertEquals(List.of(), again.warnings());
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Honour (`@Override`)",
                "Keep (`#12`)",
                "**Bold** start",
                "a ##[b](https://acme.example)",
                "[c (#1)](https://acme.example))",
                "d [#1](https://acme.example/(//pull/1))",
                "1\\. not a list",
                "\\# not a heading",
                "`a``b` #1`c`",
                "ends in a backslash\\\\",
                "(a) b: c",
                "wow! [x](https://acme.example)"
            })
    void awkwardTextSurvivesMarkdown(String text) {
        var notes = Notes.parse("## 1.0.0\n\n### Fixes\n\n- " + text).notes();
        assertEquals(
                Notes.essence(notes),
                Notes.essence(Notes.parse(Notes.written(notes, Output.MD)).notes()));
    }
}
