package dev.relnotes.parse.entry;

import dev.relnotes.impact.BreakingMarkers;
import dev.relnotes.model.Entry;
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

    public static Note note(List<Block> content, @Nullable String section, boolean underUrgentHeading) {
        StringJoiner text = new StringJoiner(" ");
        for (Block block : content) {
            text.add(
                    block.type() == Block.Type.CODE
                            ? Text.of(block.text().plain()).oneLine()
                            : block.text().oneLine());
        }
        Block first = content.get(0);
        boolean urgent = underUrgentHeading || first.type() != Block.Type.CODE && BreakingMarkers.in(first.text());
        return new Note(
                section, text.toString().strip(), BlockMarkdown.of(Text.EMPTY, content, 0), urgent, first.line());
    }
}
