package dev.relnotes.parse.section;

import dev.relnotes.outline.Block;
import dev.relnotes.outline.Text;
import dev.relnotes.parse.words.Vocabulary;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Drops the unticked options that a pull request's template leaves in notes, such as "[ ] Breaking change", since they
 * say what the change is not. An unticked task, "[ ] Back up the queue", stays.
 */
final class Checkboxes {
    private static final String BOX = "(?:\\[ ?]|[☐⬜]\\uFE0F?) ?";

    /**
     * Matches an unticked checkbox from a pull request's template, such as "[ ] Breaking change". An explanation may
     * follow in brackets or after a dash.
     */
    private static final Pattern UNTICKED = Pattern.compile(BOX + "(?<option>.+?)(?:\\s\\(.*|\\s[-–—]\\s.*)?");

    private static final Pattern ABOUT_THE_CHANGE =
            Pattern.compile("(?i)yes\\b|no$|(?:is|does|this|it|contains|includes|introduces|requires|has)\\b"
                    + ".{0,60}\\b(?:break|security|action|migration|incompatib)");

    private static final Pattern TICKED_NO = Pattern.compile("(?i)\\[x] (?:no|none|n/a)\\.?");

    private Checkboxes() {}

    static List<Block> withoutUnticked(List<Block> blocks) {
        List<Block> kept = new ArrayList<>();
        for (int at = 0; at < blocks.size(); at++) {
            Block block = blocks.get(at);
            List<Text> lines = block.text().split('\n');
            List<Text> said =
                    lines.stream().filter(line -> !saysNothing(line.plain())).toList();
            if (said.size() == lines.size() || block.type() == Block.Type.CODE || Block.end(blocks, at) > at + 1) {
                kept.add(block);
            } else if (!said.isEmpty()) {
                kept.add(block.withText(said.stream().reduce(Text.EMPTY, (above, line) -> above.join("\n", line))));
            }
        }
        return kept;
    }

    private static boolean saysNothing(String line) {
        Matcher unticked = UNTICKED.matcher(line);
        if (!unticked.matches()) {
            return TICKED_NO.matcher(line).matches();
        }
        String option = unticked.group("option");
        return Vocabulary.meaning(option).isLabel()
                || ABOUT_THE_CHANGE.matcher(option).lookingAt();
    }
}
