package dev.relnotes.review;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.relnotes.Cli;
import dev.relnotes.Seeds;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** The promise itself: wherever a breaking statement is put in a release of the range, the gate does not pass. */
class GatePromiseTest {
    private static final int SEEDS = Seeds.upTo(3000);
    private static final List<String> STATEMENTS = List.of(
            "BREAKING CHANGE: config is TOML",
            "Breaking: config is TOML",
            "⚠️ Breaking change: config is TOML",
            "Config is TOML (BC)",
            "Config is TOML. This is a potentially breaking change.",
            "Config is TOML (Backwards incompatible)",
            "scope(a: b)!: config is TOML",
            "This release is incompatible with Tower 1.",
            "[cli] Break: config is TOML",
            "(SEMVER-MAJOR) config is TOML",
            "Action required: convert the config");
    private static final List<String> SECTIONS = List.of(
            "Fixed",
            "Contributors",
            "Downloads",
            "Known Issues",
            "Docker Images",
            "What's New",
            "Documentation",
            "Table of Contents",
            "Launch pad");

    /** How a syntax writes a release, a section and a bullet, and the places that it has for a statement. */
    private record Syntax(String release, String section, String bullet, List<String> places) {}

    private static final List<Syntax> SYNTAXES = List.of(
            new Syntax(
                    "## %s",
                    "### %s",
                    "- %s",
                    List.of(
                            "%s",
                            "- %s",
                            "* [x] %s",
                            "> %s",
                            "> [!NOTE]\n> %s",
                            "**%s**",
                            "#### %s",
                            "#### %s\n\nWords.",
                            "- Other\n  - %s",
                            "- Other (#3)\n\n  %s",
                            "- Other\n  - a (#4)\n  - %s (#5)",
                            "| a | b |\n|---|---|\n| #4 | %s |",
                            "| Change | PR |\n|---|---|\n| %s | #4 |",
                            "<details><summary>More</summary>\n\n%s\n\n</details>",
                            "```\n%s\n```",
                            "    %s",
                            "<ul><li>%s</li></ul>",
                            "1. %s")),
            new Syntax("%s", "%s", "• %s", List.of("%s", "• %s", "• Other\n  ◦ %s")),
            new Syntax(
                    "%s\n=========",
                    "%s\n~~~~~~~~~~~~~~~~~~",
                    "- %s",
                    List.of("%s", "- %s", ".. note:: %s", ".. warning::\n\n   %s", "- Other\n\n  - %s")),
            new Syntax(
                    "== %s",
                    "=== %s", "* %s", List.of("%s", "* %s", "* Other\n** %s", "NOTE: %s", "|===\n| a | %s\n|===")),
            new Syntax(
                    "<h2>%s</h2>",
                    "<h3>%s</h3>",
                    "<ul><li>%s</li></ul>",
                    List.of(
                            "<p>%s</p>",
                            "<ul><li>Other<ul><li>%s</li></ul></li></ul>",
                            "<table><tr><td>a</td><td>%s</td></tr></table>",
                            "<h4>%s</h4>")));

    private static <T> T pick(Random random, List<T> from) {
        return from.get(random.nextInt(from.size()));
    }

    /** Three releases above the user's, each with a few sections. The statement stands between any two blocks. */
    private static String notes(Random random, boolean breaks) {
        Syntax syntax = pick(random, SYNTAXES);
        List<String> blocks = new ArrayList<>();
        for (String version : List.of("1.2.0", "1.2.0-rc.1", "1.1.1")) {
            blocks.add(syntax.release.formatted(version));
            for (int i = random.nextInt(3); i > 0; i--) {
                blocks.add(syntax.section.formatted(pick(random, SECTIONS)));
                blocks.add(syntax.bullet.formatted("Oil the vent (#" + (10 + blocks.size()) + ")"));
            }
        }
        if (breaks) {
            blocks.add(
                    1 + random.nextInt(blocks.size()),
                    pick(random, syntax.places).formatted(pick(random, STATEMENTS)));
        }
        blocks.addAll(List.of(
                syntax.release.formatted("1.1.0"),
                syntax.section.formatted("Added"),
                syntax.bullet.formatted("First")));
        return (syntax.release.startsWith("<") ? "<html>" : "") + String.join("\n\n", blocks) + "\n";
    }

    private static int gate(String notes) {
        return Cli.piped(notes, "diff", "--from", "1.1.0", "--to", "1.2.0", "--fail-on", "breaking", "-o", "jsonl")
                .status();
    }

    @Test
    void aBreakingStatementNeverPasses() {
        List<String> passed = IntStream.range(0, SEEDS)
                .mapToObj(seed -> notes(new Random(seed), true))
                .filter(notes -> gate(notes) != 1)
                .toList();
        assertEquals(
                List.of(),
                passed.stream()
                        .sorted(Comparator.comparing(String::length))
                        .limit(3)
                        .toList(),
                passed.size() + " did not trip the gate");
    }

    @Test
    void theSameNotesWithoutOnePass() {
        for (int seed = 0; seed < SEEDS / 10; seed++) {
            String notes = notes(new Random(seed), false);
            assertEquals(0, gate(notes), notes);
        }
    }
}
