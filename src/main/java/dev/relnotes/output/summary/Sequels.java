package dev.relnotes.output.summary;

import dev.relnotes.model.Note;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;

/**
 * Finds the paragraphs, list items and code blocks of release notes that only continue an earlier paragraph. Each is
 * parsed as a separate note, but the summary should give them one line and not several that make no sense alone.
 */
final class Sequels {
    private static final Pattern LIST_ITEM = Pattern.compile("[-*+] |\\d++[.)] ");

    /** A heading that may stand over several unrelated changes, such as "Breaking changes" or "From 1.x to 2.x". */
    private static final Pattern GENERAL_HEADING = Pattern.compile(
            "(?i)breaking|upgrad|migrat|chang|notes?\\b|notice|important|action|warning|attention|highlight|"
                    + "deprecat|remov|security|feature|fix|overview|summary|\\d\\.[\\dx]");

    private Sequels() {}

    /**
     * Returns the heading above a paragraph of release notes if it names one topic, such as "Launch queue". For a
     * general heading such as "Breaking changes", it returns the empty string.
     */
    static String topicOf(Note note) {
        String section = Objects.requireNonNullElse(note.section(), "");
        String heading = section.substring(section.lastIndexOf('>') + 1).strip();
        return GENERAL_HEADING.matcher(heading).find() ? "" : heading;
    }

    /**
     * Returns the paragraphs after {@code lead} in a release's notes that only continue it, such as the list or the
     * command that it introduces.
     */
    static List<Note> of(Note lead, List<Note> notes) {
        List<Note> sequel = new ArrayList<>();
        Note previous = lead;
        for (Note next : notes.subList(notes.indexOf(lead) + 1, notes.size())) {
            if (!Objects.equals(next.section(), lead.section()) || !continues(next, previous, lead)) {
                break;
            }
            sequel.add(next);
            previous = next;
        }
        return sequel;
    }

    private static boolean continues(Note next, Note previous, Note lead) {
        boolean isListItem = LIST_ITEM.matcher(next.markdown()).lookingAt();
        if (next.markdown().startsWith("```") || previous.text().endsWith(":")) {
            return true;
        }
        if (isListItem) {
            // The summary may shorten a long list. So a list item that needs attention, and is more than a single name,
            // gets its own line and is not merged with the sentence that introduces the list.
            boolean ownLine = next.needsAttention() && next.text().contains(" ");
            return lead.text().endsWith(":") && !ownLine;
        }
        boolean addsNoMark = next.hits().isEmpty() && next.risks().isEmpty() && !next.security();
        return addsNoMark && !topicOf(lead).isEmpty();
    }
}
