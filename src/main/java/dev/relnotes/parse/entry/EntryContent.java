package dev.relnotes.parse.entry;

import dev.relnotes.impact.Impact;
import dev.relnotes.model.Entry;
import dev.relnotes.model.Kind;
import dev.relnotes.model.Note;
import dev.relnotes.outline.Block;
import dev.relnotes.outline.Text;
import java.util.List;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** Fills in the text, details and Markdown of an entry or a note from its paragraphs, bullets and code. */
public final class EntryContent {
    private EntryContent() {}

    /**
     * Returns a builder for an entry whose text, details and Markdown are filled in. {@code level} is the depth of the
     * entry's bullet in its list.
     */
    public static Entry.Builder of(Text words, List<Block> details, int level) {
        List<String> plain = details.stream()
                .filter(block -> !block.text().isEmpty())
                .map(block -> block.type() == Block.Type.CODE
                        ? block.text().plain()
                        : block.text().oneLine())
                .toList();
        return Entry.builder().text(words.oneLine()).details(plain).markdown(BlockMarkdown.of(words, details, level));
    }

    public static Note note(
            List<Block> content, @Nullable String section, @Nullable Kind kind, boolean underUrgentHeading) {
        StringJoiner text = new StringJoiner(" ");
        content.forEach(block -> text.add(wordsOf(block).oneLine()));
        Impact impact = Impact.of(content, kind, underUrgentHeading);
        return new Note(
                section,
                text.toString().strip(),
                BlockMarkdown.of(Text.EMPTY, content, 0),
                impact.breaking(),
                content.get(0).line(),
                impact.security(),
                impact.risks(),
                impact.subjects(),
                List.of(),
                false);
    }

    /**
     * Makes a note, which is a release's remark rather than a listed change, from plain text that stands under no
     * heading.
     */
    public static Note note(String words, int line) {
        return note(List.of(new Block(Block.Type.PARAGRAPH, 0, Text.of(words), line, line)), null, null, false);
    }

    /**
     * Returns the text of a paragraph, bullet or code block as ordinary words. Code loses its indentation, and is no
     * longer marked as code.
     */
    static Text wordsOf(Block block) {
        return block.type() == Block.Type.CODE ? Text.of(block.text().plain()) : block.text();
    }
}
