package dev.relnotes.output.summary;

import dev.relnotes.model.Note;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;

/**
 * Each paragraph, list item and code block of a release's prose is a note of its own. This finds the notes that only
 * continue an earlier one, so that the summary gives them one line and not several that make no sense alone.
 */
final class Sequels {
    private static final Pattern LIST_ITEM = Pattern.compile("[-*+] |\\d++[.)] ");

    /** A heading that may stand over several unrelated changes, such as "Breaking changes" or "From 1.x to 2.x". */
    private static final Pattern GENERAL_HEADING = Pattern.compile(
            "(?i)breaking|upgrad|migrat|chang|notes?\\b|notice|important|action|warning|attention|highlight|"
                    + "deprecat|remov|security|feature|fix|overview|summary|\\d\\.[\\dx]");

    private Sequels() {}

    /** The heading over the note if it names one topic, such as "Launch queue"; else the empty string. */
    static String topicOf(Note note) {
        String section = Objects.requireNonNullElse(note.section(), "");
        String heading = section.substring(section.lastIndexOf('>') + 1).strip();
        return GENERAL_HEADING.matcher(heading).find() ? "" : heading;
    }

    /** The notes that continue {@code lead}, out of all the notes of its release. */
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
            // A long list is not shown whole, so an item that needs attention, and is more than a name, gets a line.
            boolean ownLine = next.needsAttention() && next.text().contains(" ");
            return lead.text().endsWith(":") && !ownLine;
        }
        boolean addsNoMark = next.hits().isEmpty() && next.risks().isEmpty() && !next.security();
        return addsNoMark && !topicOf(lead).isEmpty();
    }
}
