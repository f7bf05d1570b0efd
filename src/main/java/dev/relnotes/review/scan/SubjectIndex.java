package dev.relnotes.review.scan;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * An index of all the names from the release notes that are sought in the user's files, so that each file is searched
 * in one pass however many names there are.
 */
final class SubjectIndex {
    private static final Pattern RUN = Pattern.compile("[\\p{L}\\d]++");

    private final Map<String, List<Wanted>> byRun;

    SubjectIndex(List<Wanted> all) {
        byRun = all.stream()
                .collect(Collectors.groupingBy(wanted -> wanted.name().longestRun()));
    }

    /**
     * Returns the names from the release notes of which the text contains a word. {@link FileSearch} then decides which
     * of them really match.
     */
    List<Wanted> candidates(String text) {
        Set<String> runs = new LinkedHashSet<>();
        for (Matcher run = RUN.matcher(text); run.find(); ) {
            runs.add(run.group().toLowerCase(Locale.ROOT));
        }
        return runs.stream()
                .flatMap(run -> byRun.getOrDefault(run, List.of()).stream())
                .toList();
    }

    boolean hasCandidates(String text) {
        return RUN.matcher(text)
                .results()
                .anyMatch(run -> byRun.containsKey(run.group().toLowerCase(Locale.ROOT)));
    }
}
