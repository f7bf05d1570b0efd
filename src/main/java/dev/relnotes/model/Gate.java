package dev.relnotes.model;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/**
 * The changes that make a CI check fail if an upgrade brings them.
 *
 * @param failOn the words of {@code --fail-on}: kinds, risks, {@code breaking}, {@code risky}, {@code mentioned},
 *     {@code major} or {@code any}. A misspelt word is refused
 * @param allowGaps whether the gate may pass on a range whose notes were not all seen
 */
public record Gate(List<String> failOn, boolean allowGaps) {
    /** The check that never fails, which applies when {@code --fail-on} is not given. */
    public static final Gate NONE = new Gate(List.of(), false);

    public Gate {
        List<String> words = new ArrayList<>();
        for (String written : failOn) {
            String word = written.strip().toLowerCase(Locale.ROOT);
            if (!words().contains(word)) {
                throw new RelnotesException(
                        "cannot fail on '" + written + "'; use one of: " + String.join(", ", words()));
            }
            words.add(word);
        }
        failOn = List.copyOf(words);
    }

    public static Gate failingOn(String... words) {
        return new Gate(List.of(words), false);
    }

    private static Set<String> words() {
        Set<String> words = new LinkedHashSet<>(List.of("breaking", "risky", "mentioned", "major", "any"));
        Arrays.stream(Risk.values()).map(Risk::id).forEach(words::add);
        Arrays.stream(Kind.values()).map(Kind::id).forEach(words::add);
        return words;
    }
}
