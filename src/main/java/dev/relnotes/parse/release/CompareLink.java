package dev.relnotes.parse.release;

import dev.relnotes.model.Version;
import dev.relnotes.outline.Text;
import dev.relnotes.parse.words.RepoLink;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A line or link that names the release before this one, such as "Full Changelog: v1.0.0...v1.1.0".
 *
 * @param to the tag at which the comparison ends, or null if it names none
 */
public record CompareLink(
        @Nullable String previous,
        @Nullable String to,
        @Nullable RepoLink link) {
    private static final int MAX_LENGTH = 400;
    private static final Pattern SINCE = Pattern.compile(
            "(?:full )?(?:change ?log|changes|commits) (?:since|from) (?:version |release )?(\\S+?)[:.]?",
            Pattern.CASE_INSENSITIVE);
    private static final Pattern FULL = Pattern.compile(
            "(?:full (?:change ?log|diff|list of changes)|compare(?: changes)?|diff) ?:? ?(\\S*)",
            Pattern.CASE_INSENSITIVE);

    /**
     * Reads a line that only compares two versions, such as "Full Changelog: v1.0.0...v1.1.0". Returns null for any
     * other line.
     */
    static @Nullable CompareLink ofLine(Text line) {
        String plain = line.plain();
        if (plain.length() > MAX_LENGTH) {
            return null;
        }
        Matcher since = SINCE.matcher(plain);
        if (since.matches()) {
            String previous = versionIn(since.group(1));
            return previous == null ? null : new CompareLink(previous, null, null);
        }
        Matcher full = FULL.matcher(plain);
        if (!full.matches()) {
            return null;
        }
        CompareLink linked = ofLinks(line);
        RepoLink written = RepoLink.parse(full.group(1));
        if (linked != null) {
            return linked;
        }
        return written == null ? ofRange(full.group(1), null) : ofLink(written);
    }

    static @Nullable CompareLink ofLinks(Text text) {
        return text.runs().stream()
                .flatMap(run -> Stream.ofNullable(ofLink(RepoLink.parse(run.url()))))
                .findFirst()
                .orElse(null);
    }

    private static @Nullable CompareLink ofLink(@Nullable RepoLink link) {
        if (link == null) {
            return null;
        }
        String range = link.rest().replace("%2F", "/").replace("%40", "@").replace("%2B", "+");
        // A first release has nothing to compare with, so GitHub links to the list of its commits instead.
        if (link.page().equals("commits")) {
            return new CompareLink(null, range, link);
        }
        return link.page().equals("compare") ? ofRange(range.replaceFirst("[?#].*", ""), link) : null;
    }

    private static @Nullable CompareLink ofRange(String range, @Nullable RepoLink link) {
        String[] ends = range.split("\\.{2,3}", 2);
        if (ends.length < 2) {
            return null;
        }
        // In a repository with several products, GitHub's "Full Changelog" link may start at another product's tag.
        // Such a tag is not taken as this release's previous version.
        String product = Tags.productOf(ends[1]);
        boolean otherProduct = versionIn(ends[1]) != null && !Objects.equals(product, Tags.productOf(ends[0]));
        return new CompareLink(otherProduct ? null : versionIn(ends[0]), ends[1], link);
    }

    /** The version in a tag, or null. A single number counts only with a "v", since it could be a commit's hash. */
    public static @Nullable String versionIn(@Nullable String tag) {
        return Optional.ofNullable(tag)
                .map(Version::inTag)
                .filter(version -> version.size() > 1 || version.toString().startsWith("v"))
                .map(Version::toString)
                .orElse(null);
    }
}
