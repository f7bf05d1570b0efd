package dev.relnotes.diff;

import dev.relnotes.model.Entry;
import dev.relnotes.model.Release;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;

/** Follows a lineage from its newest release down, and leaves out the changes that were taken back since. */
public final class Reverts {
    private static final Pattern REVERT = Pattern.compile("(?i)\\b(?:revert|roll(?:ed|s)? ?back|back(?:ed)? out)");

    private final Set<Integer> numbers = new HashSet<>();
    private final List<String> words = new ArrayList<>();

    /** Whether a revert may be told in this text, whatever markup stands between its words. */
    public static boolean mayBeIn(String written) {
        String lower = written.toLowerCase(Locale.ROOT);
        return lower.contains("revert") || lower.contains("back") && (lower.contains("roll") || lower.contains("out"));
    }

    /** The release without what it, or a release that was given before, reverts. */
    Release without(Release release) {
        Set<Entry> reverting = Collections.newSetFromMap(new IdentityHashMap<>());
        for (Entry entry : release.entries()) {
            if (REVERT.matcher(entry.text()).find()) {
                reverting.add(entry);
                entry.references().forEach(ref -> numbers.add(ref.number()));
                words.add(entry.text().toLowerCase(Locale.ROOT));
            }
        }
        return words.isEmpty()
                ? release
                : release.withContent(
                        release.entries().stream()
                                .filter(entry -> reverting.contains(entry) || !isReverted(entry))
                                .toList(),
                        List.of());
    }

    private boolean isReverted(Entry entry) {
        if (entry.prs().stream().anyMatch(pr -> numbers.contains(pr.number()))) {
            return true;
        }
        // Only what needs attention is sought by its words, which takes a look at every revert.
        String text =
                entry.needsAttention() ? entry.text().toLowerCase(Locale.ROOT).replaceFirst("\\.$", "") : "";
        return !text.isEmpty() && words.stream().anyMatch(revert -> revert.contains(text));
    }
}
