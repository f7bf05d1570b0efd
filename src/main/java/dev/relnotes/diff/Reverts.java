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

/** Leaves out the changes that were reverted later. It must be given the releases from the newest to the oldest. */
public final class Reverts {
    private static final Pattern REVERT = Pattern.compile("(?i)\\b(?:revert|roll(?:ed|s)? ?back|back(?:ed)? out)");

    private final Set<Integer> numbers = new HashSet<>();
    private final List<String> words = new ArrayList<>();

    /**
     * Quickly checks whether a release's unparsed text may mention a reverted change. It errs towards true, since
     * markup may split words such as "roll back".
     */
    public static boolean mayBeIn(String written) {
        String lower = written.toLowerCase(Locale.ROOT);
        return lower.contains("revert")
                || (lower.contains("back") && (lower.contains("roll") || lower.contains("out")));
    }

    /** Returns a release without the entries that were reverted, either later in the same release or in a newer one. */
    Release without(Release release) {
        Set<Entry> reverting = Collections.newSetFromMap(new IdentityHashMap<>());
        for (Entry entry : release.entries()) {
            if (REVERT.matcher(entry.text()).find()) {
                reverting.add(entry);
                entry.references().forEach(ref -> numbers.add(ref.number()));
                words.add(entry.text().toLowerCase(Locale.ROOT));
            }
        }
        List<Entry> kept = release.entries().stream()
                .filter(entry -> reverting.contains(entry) || !isReverted(entry))
                .toList();
        return release.withContent(kept, List.of());
    }

    private boolean isReverted(Entry entry) {
        if (entry.prs().stream().anyMatch(pr -> numbers.contains(pr.number()))) {
            return true;
        }
        // A revert may quote the text of the change that it undoes instead of naming its pull request. Searching for
        // such quotes is slow, so it is done only for entries that need attention, such as breaking ones.
        if (!entry.needsAttention()) {
            return false;
        }
        String text = entry.text().toLowerCase(Locale.ROOT).replaceFirst("\\.$", "");
        return !text.isEmpty() && words.stream().anyMatch(revert -> revert.contains(text));
    }
}
