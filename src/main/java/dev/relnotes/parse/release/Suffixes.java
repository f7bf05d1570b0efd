package dev.relnotes.parse.release;

import dev.relnotes.model.Release;
import dev.relnotes.model.Version;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BinaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Tells a pre-release, such as 1.2.0-rc.1, from a variant or a rebuild of a release, such as 1.2.0-r1. */
public final class Suffixes {
    private static final Pattern STAGE = Pattern.compile(
            "(?i)[-_.~]?(?:alpha|beta|rc|cr|pre|preview|dev|snapshot|next|canary|nightly|m|a|b)(?![a-z]).*");
    private static final Pattern NUMBERS = Pattern.compile("[vV]?[\\d.]*\\d");

    private Suffixes() {}

    /** Turns 1.2.0-alpine into 1.2.0. It is empty for 1.2.0-rc.1, which lacks changes that 1.2.0 has. */
    public static Optional<Version> withoutVariant(Version version) {
        Matcher numbers = NUMBERS.matcher(version.toString());
        if (!numbers.lookingAt()
                || STAGE.matcher(version.toString().substring(numbers.end())).matches()) {
            return Optional.empty();
        }
        return Optional.ofNullable(Version.parse(numbers.group()));
    }

    /** The versions that SemVer puts before their base, but that are dated after it, as 3.1.4-r1 may be after 3.1.4. */
    public static Set<Version> followUpsIn(List<Release> releases) {
        Map<Version, String> dates = new HashMap<>();
        for (Release release : releases) {
            Version version = Version.parse(release.version());
            if (version != null && release.date() != null) {
                dates.merge(version, release.date(), BinaryOperator.minBy(Comparator.naturalOrder()));
            }
        }
        return dates.entrySet().stream()
                .filter(dated -> dated.getKey().prerelease())
                .filter(dated -> withoutVariant(dated.getKey())
                        .map(dates::get)
                        .filter(base -> base.compareTo(dated.getValue()) < 0)
                        .isPresent())
                .map(Map.Entry::getKey)
                .collect(Collectors.toSet());
    }
}
