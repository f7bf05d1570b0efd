package dev.relnotes.review.scan;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** All the names that are sought, indexed so that a file is searched in one pass however many they are. */
final class SubjectIndex {
    private static final Pattern RUN = Pattern.compile("[\\p{L}\\d]++");

    private final Map<String, List<Wanted>> byRun;

    SubjectIndex(List<Wanted> all) {
        byRun = all.stream()
                .collect(Collectors.groupingBy(wanted -> wanted.name().longestRun()));
    }

    /** The names that the text may have, because it has a part of them. The rules of {@link FileSearch} decide. */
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
