package dev.relnotes.load;

import dev.relnotes.model.RelnotesException;
import dev.relnotes.model.Version;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * One end of an upgrade as the user wrote it, which may stand for a range of releases.
 *
 * @param plain the version without an image's variant: "1.2.0" for "1.2.0-alpine" and for "1.2.0-9f3c1ab"
 * @param range the releases that it allows, or null if it names exactly one
 */
record End(String written, String plain, @Nullable VersionRange range) {
    private static final String STAGE =
            "(?i:alpha|beta|rc|pre|preview|dev|snapshot|next|canary|nightly|[mab])(?![a-z])";
    private static final String COMMIT = "g?[0-9a-f]{7,}+\\b";
    private static final Pattern IMAGE_TAG =
            Pattern.compile("(v?\\d++(?:\\.\\d++)*+)(?:[-_](?:" + COMMIT + "|(?!" + STAGE + ")).*)?");

    /** Reads a version, a tag or a range. */
    static End exact(String written) {
        return new End(written, written, VersionRange.parse(written).orElse(null));
    }

    /** Also takes "v5" and "1.2-alpine" for the ranges 5.x and 1.2.x, as the tags of Actions and images are meant. */
    static End moving(String written) {
        Matcher tag = IMAGE_TAG.matcher(written);
        if (!tag.matches()) {
            return exact(written);
        }
        boolean isShort = tag.group(1).split("\\.", -1).length < 3;
        return new End(
                written,
                tag.group(1),
                isShort ? VersionRange.parse(tag.group(1) + ".x").orElse(null) : null);
    }

    /** The lowest version that this end can mean, or null if it is a tag without a version. */
    @Nullable
    Version floor() {
        return range == null ? Version.inTag(plain) : range.floor();
    }

    /** Whether this end can mean this version or a higher one. */
    boolean reaches(Version version) {
        Version floor = floor();
        return floor == null
                || version.compareTo(floor) <= 0
                || (range != null && range.allows().test(version));
    }

    /** The name to look up in the notes. For a range it is the release that comes last in the given order. */
    String among(List<Version> versions, Comparator<Version> order) {
        if (range == null) {
            Version whole = Version.parse(written);
            return whole != null && versions.contains(whole) ? written : plain;
        }
        Optional<Version> chosen = versions.stream().filter(range.allows()).max(order);
        return chosen.orElse(range.floor()).toString();
    }

    /** Refuses a range as the target of an upgrade when it allows none of the releases. */
    void requireAmong(List<Version> versions) {
        if (range != null && Version.parse(plain) == null && versions.stream().noneMatch(range.allows())) {
            throw new RelnotesException("the notes have no release in the range " + written);
        }
    }
}
