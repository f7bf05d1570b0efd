package dev.relnotes.parse;

import dev.relnotes.outline.Block;
import dev.relnotes.outline.FrontMatter;
import dev.relnotes.outline.Outline;
import dev.relnotes.outline.Text;
import dev.relnotes.parse.release.ReleaseHeading;
import dev.relnotes.source.Document;
import java.util.ArrayList;
import java.util.List;

/** Gives a page the heading that its site would draw from its front matter, so that the title, version and date are read. */
final class FrontMatterHeading {
    private FrontMatterHeading() {}

    static List<Block> inFrontOf(Outline outline, Document document) {
        FrontMatter front = outline.frontMatter();
        if (front.lines() == 0) {
            return outline.blocks();
        }
        String title = front.first("title");
        ReleaseHeading titled = ReleaseHeading.parse(title);
        boolean titleHasVersion = titled != null && titled.version() != null;
        // Over a changelog, "version" is that of the site or its newest release.
        String heading = titleHasVersion ? title : hasVersionHeading(outline) ? "" : front.first("version", "release");
        if (heading.isEmpty()) {
            return outline.blocks();
        }
        String date = titled != null && titled.date() != null ? "" : front.first("date", "release_date", "publishdate");
        List<Block> blocks = new ArrayList<>(outline.blocks());
        int lastLine = document.firstLine() + front.lines() - 1;
        blocks.add(
                0,
                new Block(
                        Block.Type.HEADING,
                        1,
                        Text.of(date.isEmpty() ? heading : heading + " (" + date + ")"),
                        document.firstLine(),
                        lastLine));
        return blocks;
    }

    private static boolean hasVersionHeading(Outline outline) {
        return outline.blocks().stream()
                .filter(Block::isHeading)
                .map(block -> ReleaseHeading.parse(block.text().oneLine()))
                .anyMatch(heading -> heading != null
                        && heading.version() != null
                        && heading.product().isEmpty());
    }
}
