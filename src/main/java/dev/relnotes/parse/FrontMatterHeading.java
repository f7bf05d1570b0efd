package dev.relnotes.parse;

import dev.relnotes.outline.Block;
import dev.relnotes.outline.FrontMatter;
import dev.relnotes.outline.Outline;
import dev.relnotes.outline.Text;
import dev.relnotes.parse.release.ReleaseHeading;
import dev.relnotes.source.Document;
import java.util.List;
import java.util.stream.Stream;

/** Turns the title, version and date in a page's YAML front matter into a heading, as a site generator would. */
final class FrontMatterHeading {
    private FrontMatterHeading() {}

    static List<Block> inFrontOf(Outline outline, Document document) {
        FrontMatter front = outline.frontMatter();

        String heading = front.first("title");
        ReleaseHeading titled = ReleaseHeading.parse(heading);
        if (titled == null || titled.version() == null) {
            heading = front.first("version", "release");
            // If a page has version headings of its own, the "version" field of its front matter is the version of the
            // documentation site, and is ignored.
            if (heading.isEmpty() || hasVersionHeading(outline)) {
                return outline.blocks();
            }
        }
        String date = front.first("date", "release_date", "publishdate");
        if (!date.isEmpty() && (titled == null || titled.date() == null)) {
            heading += " (" + date + ")";
        }
        int line = document.firstLine();
        Block title = new Block(Block.Type.HEADING, 1, Text.of(heading), line, line + front.lines() - 1);
        return Stream.concat(Stream.of(title), outline.blocks().stream()).toList();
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
