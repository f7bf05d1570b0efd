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

/** Writes an entry's or a note's blocks into the model's text fields. */
public final class EntryContent {
    private EntryContent() {}

    /** Starts an entry with its text, details and Markdown. {@code level} is the depth of the entry's bullet. */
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

    /** Makes a note from plain words that stand under no heading. */
    public static Note note(String words, int line) {
        return note(List.of(new Block(Block.Type.PARAGRAPH, 0, Text.of(words), line, line)), null, null, false);
    }

    /** Returns a block's text as running words: a block of code loses its indentation and its style. */
    static Text wordsOf(Block block) {
        return block.type() == Block.Type.CODE ? Text.of(block.text().plain()) : block.text();
    }
}
