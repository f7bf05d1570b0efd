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

    /** Puts the first version of each series in its place, so that "82.x" becomes "82.0" and "2.4.x" becomes "2.4". */
    static String resolvedIn(String text) {
        return MINOR.matcher(MAJOR.matcher(text).replaceAll("$1.0")).replaceAll("");
    }

    /** Whether the text names a whole major version, as "Rocket 5.x" does. */
    static boolean isMajorIn(String text) {
        return MAJOR.matcher(text).find();
    }

    /** The first version of a series, or the version itself if the name is an exact one. */
    public static @Nullable Version start(String name) {
        return Version.inTag(resolvedIn(name));
    }

    /** The first version after a series or a version: 2.0 after "1.x", and 1.4.3 after "1.4.2". */
    public static @Nullable Version next(String name) {
        return start(LAST_NUMBER.matcher(name).replaceFirst(last -> String.valueOf(Long.parseLong(last.group()) + 1)));
    }

    /** The name if it is that of a version or series below {@code version}, or else null. */
    static @Nullable String ifBelow(@Nullable String name, Version version) {
        return Optional.ofNullable(name)
                .map(Series::start)
                .filter(start -> start.compareTo(version) < 0)
                .map(start -> name)
                .orElse(null);
    }
}
