package dev.relnotes.output.summary;

import dev.relnotes.model.Entry;
import dev.relnotes.model.Item;
import dev.relnotes.model.Note;
import dev.relnotes.model.Release;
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
     * Returns the paragraphs and bullets after {@code lead} in a release's notes that only continue it, such as the
     * list or the command that it introduces.
     */
    static List<Item> of(Note lead, Release release) {
        List<Note> later = release.notes()
                .subList(release.notes().indexOf(lead) + 1, release.notes().size());
        int end = later.isEmpty() ? Integer.MAX_VALUE : later.get(0).line();
        List<Entry> list = release.entries().stream()
                .filter(entry -> entry.line() > lead.line() && entry.line() < end)
                .filter(entry -> Objects.equals(entry.section(), lead.section()))
                .toList();
        if (lead.text().endsWith(":") && !list.isEmpty()) {
            return list.stream()
                    .filter(entry -> isNameUnder(lead, entry))
                    .map(Item.class::cast)
                    .toList();
        }
        List<Item> sequel = new ArrayList<>();
        Note previous = lead;
        for (Note next : later) {
            if (!Objects.equals(next.section(), lead.section()) || !continues(next, previous, lead)) {
                break;
            }
            sequel.add(next);
            previous = next;
        }
        return sequel;
    }

    /** Whether a bullet under a sentence such as "These flags were removed:" only gives one of those names. */
    private static boolean isNameUnder(Note lead, Entry bullet) {
        return !bullet.text().contains(" ") || lead.subjects().stream().anyMatch(bullet.text()::startsWith);
    }

    private static boolean continues(Note next, Note previous, Note lead) {
        boolean isListItem = LIST_ITEM.matcher(next.markdown()).lookingAt();
        boolean inMidSentence =
                previous.markdown().startsWith("```") && next.text().matches("\\p{Ll}.*");
        if (next.markdown().startsWith("```") || previous.text().endsWith(":") || inMidSentence) {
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
