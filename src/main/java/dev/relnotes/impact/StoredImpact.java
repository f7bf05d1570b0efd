package dev.relnotes.impact;

import dev.relnotes.model.Entry;
import dev.relnotes.model.Item;
import dev.relnotes.model.Kind;
import dev.relnotes.model.Note;
import dev.relnotes.outline.Block;
import dev.relnotes.outline.LimitException;
import dev.relnotes.outline.Outline;
import dev.relnotes.outline.Text;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;

/** Fills in the fields that JSON or YAML from an older relnotes lacks. Stored values are never changed. */
public final class StoredImpact {
    private StoredImpact() {}

    public static Entry completed(Entry entry) {
        Impact impact = Impact.of(blocks(entry), entry.kind(), entry.breaking());
        return entry.toBuilder()
                .security(impact.security())
                .subjects(impact.subjects())
                .build();
    }

    public static Note completed(Note note) {
        String section = Objects.requireNonNullElse(note.section(), "");
        Impact impact =
                Impact.of(blocks(note), section.equalsIgnoreCase("security") ? Kind.SECURITY : null, note.urgent());
        return new Note(
                note.section(),
                note.text(),
                note.markdown(),
                note.urgent(),
                note.line(),
                impact.security(),
                impact.risks(),
                impact.subjects(),
                List.of(),
                false);
    }

    /**
     * Returns the ids of security advisories, such as CVE-2026-10001, in a note's text. Unlike an entry, a note has no
     * field that lists them.
     */
    public static List<String> advisories(Note note) {
        return note.security() ? Advisories.in(List.of(Text.of(note.text() + " " + note.markdown()))) : List.of();
    }

    /**
     * Returns the settings that an entry or note changes, each with the names of its parents, such as "outputs.x" for
     * "url". The parents are not stored, so the text is analysed again.
     */
    public static List<Subjects.Subject> subjects(Item item) {

        Map<String, List<String>> contexts = Subjects.in(blocks(item)).stream()
                .collect(Collectors.toMap(Subjects.Subject::name, Subjects.Subject::contexts));
        return item.subjects().stream()
                .map(name -> new Subjects.Subject(name, contexts.getOrDefault(name, List.of())))
                .toList();
    }

    /** Parses the stored Markdown of an entry or note back into paragraphs, bullets and code. */
    static List<Block> blocks(Item item) {
        String markdown = item instanceof Entry entry ? entry.markdown() : ((Note) item).markdown();
        String text = item.text();
        try {
            return Outline.ofMarkdown(markdown.isEmpty() ? text : markdown, 1).blocks();
        } catch (LimitException e) {
            // JSON or YAML that relnotes wrote must always load, so an entry whose Markdown exceeds the parser's size
            // or nesting limits is read as plain text.
            return List.of(new Block(Block.Type.PARAGRAPH, 0, Text.of(text), 1, 1));
        }
    }
}
