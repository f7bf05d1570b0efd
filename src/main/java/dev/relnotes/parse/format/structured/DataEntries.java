package dev.relnotes.parse.format.structured;

import dev.relnotes.model.Entry;
import dev.relnotes.model.Format;
import dev.relnotes.model.Ref;
import dev.relnotes.model.Release;
import dev.relnotes.model.Version;
import dev.relnotes.outline.Block;
import dev.relnotes.outline.Outline;
import dev.relnotes.outline.Text;
import dev.relnotes.parse.attribution.NoAttribution;
import dev.relnotes.parse.entry.EntryReader;
import dev.relnotes.parse.entry.EntryStyle;
import dev.relnotes.parse.entry.SectionContext;
import dev.relnotes.parse.release.ReleaseBlocks;
import dev.relnotes.parse.words.RepoLink;
import dev.relnotes.tree.Value;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Turns the Markdown in a JSON or YAML field into entries, with the same rules as for a changelog's bullets. */
final class DataEntries {
    private DataEntries() {}

    /**
     * Turns the Markdown in a JSON or YAML field into entries. The text is read as one bullet at the given line, with
     * any further paragraphs and lists as its details.
     */
    static List<Entry.Builder> of(String markdown, SectionContext context, EntryStyle style, int line) {
        List<Block> blocks =
                Outline.ofMarkdown(markdown.replace("\r\n", "\n"), line).blocks();
        if (blocks.isEmpty()) {
            return List.of();
        }
        return EntryReader.read(ReleaseBlocks.asOneBullet(blocks), context, style).entries().stream()
                .map(entry -> entry.toBuilder().line(line))
                .toList();
    }

    /** The pull request that the URL leads to, as a list of one, or an empty list for any other URL. */
    static List<Ref> pullAt(@Nullable String url) {
        RepoLink link = RepoLink.parse(url);
        if (link == null || !link.isPull() || link.number() < 0) {
            return List.of();
        }
        return List.of(new Ref(link.number(), link.repo(), url));
    }

    static Release.Builder release(@Nullable String version, Format format, Value document) {
        Version parsed = Version.parse(version);
        return Release.builder()
                .version(version)
                .prerelease(parsed != null && parsed.prerelease())
                .format(format)
                .source(document.origin());
    }

    /**
     * Returns rules for reading entries that take no pull request or author from the text. JSON and YAML notes have
     * fields for those, so a "#12" in the text is only a mention.
     */
    static EntryStyle withoutAttribution(EntryStyle style) {
        return new UnattributedStyle(style);
    }

    private record UnattributedStyle(EntryStyle style) implements EntryStyle, NoAttribution {
        @Override
        public List<String> componentsInPrefix(Text prefix) {
            return style.componentsInPrefix(prefix);
        }

        @Override
        public List<String> componentsInLabel(Text label) {
            return style.componentsInLabel(label);
        }

        @Override
        public List<String> componentsInBrackets(String list) {
            return style.componentsInBrackets(list);
        }
    }
}
