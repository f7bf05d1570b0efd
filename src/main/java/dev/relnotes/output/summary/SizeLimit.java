package dev.relnotes.output.summary;

import dev.relnotes.output.render.SafeText;
import dev.relnotes.output.render.Words;
import dev.relnotes.output.summary.Block.Line;
import java.nio.charset.StandardCharsets;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Keeps a summary within a size. It drops the least harmful lines of all upgrades first, so one upgrade's risky changes
 * never push out another's verdict.
 */
final class SizeLimit {
    private SizeLimit() {}

    static String fit(List<Block> blocks, long maxBytes) {
        List<Line> lines = blocks.stream()
                .flatMap(block -> block.lines().stream())
                .sorted(Comparator.comparing(line -> line.section))
                .toList();
        String whole = markdown(blocks, lines);
        if (bytes(whole) <= maxBytes) {
            return whole;
        }
        long room = maxBytes - bytes(notice(lines.size(), blocks.size()));
        // This binary search finds the largest number of the summary's lines that fits within the size limit.
        int fitting = 0;
        int tooMany = lines.size();
        while (fitting + 1 < tooMany) {
            int middle = (fitting + tooMany) / 2;
            if (bytes(markdown(blocks, lines.subList(0, middle))) <= room) {
                fitting = middle;
            } else {
                tooMany = middle;
            }
        }
        // With very many upgrades, even their headings may exceed the summary's size limit. The last upgrades, which
        // are the least harmful, are then dropped.
        List<Block> kept = blocks;
        while (bytes(markdown(kept, lines.subList(0, fitting))) > room && !kept.isEmpty()) {
            kept = kept.subList(0, kept.size() - 1);
        }
        return markdown(kept, lines.subList(0, fitting)) + notice(lines.size() - fitting, blocks.size() - kept.size());
    }

    private static String markdown(List<Block> blocks, List<Line> lines) {
        Set<Line> kept = Set.copyOf(lines);
        return SafeText.lines(blocks.stream()
                .map(block -> block.markdown(kept::contains))
                .filter(text -> !text.isEmpty())
                .collect(Collectors.joining("\n")));
    }

    private static String notice(int lines, int blocks) {
        String rest = blocks > 0 ? " and the end of the summary" : "";
        return "\n> **Cut to fit the size limit. Not shown: " + Words.plural(lines, "more line") + rest
                + ".** The JSON output has everything.\n";
    }

    private static int bytes(String text) {
        return text.getBytes(StandardCharsets.UTF_8).length;
    }
}
