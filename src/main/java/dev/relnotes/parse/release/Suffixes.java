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

    /**
     * Removes a variant's suffix from a version, so that 1.2.0-alpine gives 1.2.0. The result is empty for a
     * pre-release such as 1.2.0-rc.1, which lacks changes that 1.2.0 has.
     */
    public static Optional<Version> withoutVariant(Version version) {
        Matcher numbers = NUMBERS.matcher(version.toString());
        if (!numbers.lookingAt()
                || STAGE.matcher(version.toString().substring(numbers.end())).matches()) {
            return Optional.empty();
        }
        return Optional.ofNullable(Version.parse(numbers.group()));
    }

    /**
     * Finds versions that look like pre-releases but are rebuilds. For example, Semantic Versioning sorts 3.1.4-r1
     * before 3.1.4, but a later date shows that it follows 3.1.4.
     */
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
