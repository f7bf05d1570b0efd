package dev.relnotes.parse.release;

import dev.relnotes.model.Version;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads the name of a series of releases, such as "82.x" or "2.4.*". */
public final class Series {
    private static final Pattern MAJOR = Pattern.compile("(?<![\\d.])(\\d++)(?:\\.[xX*])++(?!\\w)");
    private static final Pattern MINOR = Pattern.compile("(?<=\\d)\\.[xX*](?!\\w)");
    private static final Pattern LAST_NUMBER = Pattern.compile("\\d{1,9}(?=(?:\\.[xX*])*+$)");

    private Series() {}

    /**
     * Replaces each series of versions in the text by the series' first version, so that "82.x" becomes "82.0" and
     * "2.4.x" becomes "2.4".
     */
    static String resolvedIn(String text) {
        return MINOR.matcher(MAJOR.matcher(text).replaceAll("$1.0")).replaceAll("");
    }

    /** Whether the text names a whole major version, as "Rocket 5.x" does. */
    static boolean isMajorIn(String text) {
        return MAJOR.matcher(text).find();
    }

    /** Returns the first version of a series, such as 2.0 for "2.x". An exact version is returned as it is. */
    public static @Nullable Version start(String name) {
        return Version.inTag(resolvedIn(name));
    }

    /** The first version after a series or a version: 2.0 after "1.x", and 1.4.3 after "1.4.2". */
    public static @Nullable Version next(String name) {
        return start(LAST_NUMBER.matcher(name).replaceFirst(last -> String.valueOf(Long.parseLong(last.group()) + 1)));
    }

    /**
     * Returns {@code name} if it is a version such as "1.4", or a series such as "1.x", that starts below {@code
     * version}. Otherwise it returns null.
     */
    static @Nullable String ifBelow(@Nullable String name, Version version) {
        return Optional.ofNullable(name)
                .map(Series::start)
                .filter(start -> start.compareTo(version) < 0)
                .map(start -> name)
                .orElse(null);
    }
}
