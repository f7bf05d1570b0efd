package dev.relnotes.parse.entry;

import dev.relnotes.impact.Impact;
import dev.relnotes.model.Entry;
import dev.relnotes.model.Kind;
import dev.relnotes.model.Note;
import dev.relnotes.outline.Block;
import dev.relnotes.outline.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** Writes an entry's or a note's blocks into the model's text fields. */
public final class EntryContent {
    private EntryContent() {}

    /** An entry with these words and details, which stood inside a bullet at {@code level}. */
    public static Entry.Builder of(Text words, List<Block> details, int level) {
        List<String> plain = new ArrayList<>(details.size());
        for (Block block : details) {
            if (!block.text().isEmpty()) {
                plain.add(
                        block.type() == Block.Type.CODE
                                ? block.text().plain()
                                : block.text().oneLine());
            }
        }
        return Entry.builder().text(words.oneLine()).details(plain).markdown(BlockMarkdown.of(words, details, level));
    }

    public static Note note(
            List<Block> content, @Nullable String section, @Nullable Kind kind, boolean underUrgentHeading) {
        StringJoiner text = new StringJoiner(" ");
        for (Block block : content) {
            text.add(
                    block.type() == Block.Type.CODE
                            ? Text.of(block.text().plain()).oneLine()
                            : block.text().oneLine());
        }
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

    /** A note of words that stand in no section. */
    public static Note note(String words, int line) {
        return note(List.of(new Block(Block.Type.PARAGRAPH, 0, Text.of(words), line, line)), null, null, false);
    }
}
