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
 * The old or the new version of an upgrade as the user wrote it, which may be a range such as "^1.2".
 *
 * @param plain the version without an image's variant: "1.2.0" for "1.2.0-alpine" and for "1.2.0-9f3c1ab"
 * @param range the releases that the text allows, or null if it names exactly one
 */
record End(String written, String plain, @Nullable VersionRange range) {
    private static final String STAGE =
            "(?i:alpha|beta|rc|pre|preview|dev|snapshot|next|canary|nightly|[mab])(?![a-z])";
    private static final String COMMIT = "g?[0-9a-f]{7,}+\\b";
    private static final Pattern IMAGE_TAG =
            Pattern.compile("(v?\\d++(?:\\.\\d++)*+)(?:[-_](?:" + COMMIT + "|(?!" + STAGE + ")).*)?");

    /**
     * Parses an upgrade's old or new version, which may be written as a version, a tag or a range. A short version such
     * as "v5" means exactly 5.0.0.
     */
    static End exact(String written) {
        return new End(written, written, VersionRange.parse(written).orElse(null));
    }

    /**
     * Parses the tag of a GitHub Action or a container image. Short tags move to each new release, so "v5" stands for
     * the range 5.x, and "1.2-alpine" for 1.2.x.
     */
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

    /**
     * The lowest version that the user's text can mean, such as 1.2.0 for "^1.2". It is null for a tag without a
     * version.
     */
    @Nullable
    Version floor() {
        return range == null ? Version.inTag(plain) : range.floor();
    }

    /** Whether the user's version or range can mean the given version or a higher one. */
    boolean reaches(Version version) {
        Version floor = floor();
        return floor == null
                || version.compareTo(floor) <= 0
                || (range != null && range.allows().test(version));
    }

    /**
     * Returns the version to look up in the release notes. If the user wrote a range, that is the matching release that
     * comes last in the given order.
     */
    String among(List<Version> versions, Comparator<Version> order) {
        if (range == null) {
            Version whole = Version.parse(written);
            return whole != null && versions.contains(whole) ? written : plain;
        }
        Optional<Version> chosen = versions.stream().filter(range.allows()).max(order);
        return chosen.orElse(range.floor()).toString();
    }

    /** Throws if the target of an upgrade is a range, such as "^3.0", that none of the known releases satisfies. */
    void requireAmong(List<Version> versions) {
        if (range != null && Version.parse(plain) == null && versions.stream().noneMatch(range.allows())) {
            throw new RelnotesException("the notes have no release in the range " + written);
        }
    }
}
