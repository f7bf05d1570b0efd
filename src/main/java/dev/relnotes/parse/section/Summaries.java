package dev.relnotes.parse.section;

import dev.relnotes.model.Entry;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Counts a change once when a release lists it twice: under "Summary" or "Highlights", and again in full. */
final class Summaries {
    private static final Pattern END_OF_TITLE = Pattern.compile("[.:] ");
    private static final Pattern CLOSING_SIGN = Pattern.compile("[.!:]$");

    private Summaries() {}

    /**
     * Merges each entry in a release's summary into the full entry that it repeats. The full entry becomes breaking or
     * notable if the summary's entry was.
     *
     * @param inSummary the indexes of the entries that stand in a summary
     */
    static List<Entry> merged(List<Entry> entries, BitSet inSummary) {
        if (inSummary.isEmpty()) {
            return entries;
        }
        Map<String, Integer> inFull = new HashMap<>();
        for (int at = inSummary.nextClearBit(0); at < entries.size(); at = inSummary.nextClearBit(at + 1)) {
            int index = at;
            keys(entries.get(at)).forEach(key -> inFull.putIfAbsent(key, index));
            entries.get(at).prs().forEach(pr -> inFull.putIfAbsent("#" + pr.number(), index));
        }
        List<Entry> all = new ArrayList<>(entries);
        BitSet repeated = new BitSet();
        inSummary.stream().forEach(at -> {
            Entry summary = entries.get(at);
            Integer full = inFull.get(keys(summary).get(0));
            if (full == null && !summary.prs().isEmpty() && isUnderSummaryHeading(summary)) {
                full = inFull.get("#" + summary.prs().get(0).number());
            }
            if (full != null && isSummaryOf(summary, all.get(full)) && saysNoMore(summary, all.get(full))) {
                all.set(full, withMarksOf(summary, withWordsOf(summary, all.get(full))));
                repeated.set(at);
            }
        });
        return IntStream.range(0, all.size())
                .filter(at -> !repeated.get(at))
                .mapToObj(all::get)
                .toList();
    }

    /**
     * Returns the keys by which a summary's entry is matched with its full version. They are the entry's whole text and
     * then its first sentence, each with one of its pull requests and then with none.
     */
    private static List<String> keys(Entry entry) {
        String words = words(entry);
        String title = END_OF_TITLE.split(words, 2)[0];
        List<String> numbers = Stream.concat(entry.prs().stream().map(pr -> "#" + pr.number()), Stream.of(""))
                .toList();
        return Stream.of(words, title)
                .flatMap(text -> numbers.stream().map(number -> number + " " + text))
                .toList();
    }

    /**
     * Whether an entry in a release's summary can be dropped without loss, because the full entry that it repeats has
     * the same details and components.
     */
    private static boolean saysNoMore(Entry summary, Entry full) {
        return full.details().containsAll(summary.details())
                && (full.components().isEmpty() || full.components().containsAll(summary.components()));
    }

    private static Entry withMarksOf(Entry summary, Entry full) {
        return full.toBuilder()
                .breaking(full.breaking() || summary.breaking())
                .security(full.security() || summary.security())
                .notable(full.notable() || summary.notable())
                .risks(union(full.risks(), summary.risks()))
                .subjects(union(full.subjects(), summary.subjects()))
                .advisories(union(full.advisories(), summary.advisories()))
                .components(union(full.components(), summary.components()))
                .authors(union(full.authors(), summary.authors()))
                .build();
    }

    private static <T> List<T> union(List<T> first, List<T> second) {
        return Stream.concat(first.stream(), second.stream()).distinct().toList();
    }

    /**
     * Whether an entry stands under "Summary" or "TL;DR". Only there may it be merged with a differently worded full
     * entry. A differently worded entry under "Highlights" adds information, and is kept.
     */
    private static boolean isUnderSummaryHeading(Entry entry) {
        return entry.section() != null && entry.section().matches("(?i)summary|tl;? ?dr");
    }

    /**
     * When a summary's entry is merged into the full entry, keeps the summary's text as a detail, unless the full entry
     * starts with the same words.
     */
    private static Entry withWordsOf(Entry summary, Entry full) {
        if (words(full).startsWith(words(summary))) {
            return full;
        }
        return full.toBuilder()
                .details(union(full.details(), List.of(summary.text())))
                .markdown(full.markdown() + "\n\n" + summary.markdown())
                .build();
    }

    private static String words(Entry entry) {
        return CLOSING_SIGN.matcher(entry.text().toLowerCase(Locale.ROOT)).replaceFirst("");
    }

    /**
     * Whether an entry may be a summary of another with the same words. One under no heading may be a separate change,
     * so it counts only if it has a pull request or the other entry stands under "Details".
     */
    private static boolean isSummaryOf(Entry summary, Entry full) {
        return summary.section() != null || !summary.prs().isEmpty() || "Details".equalsIgnoreCase(full.section());
    }
}
