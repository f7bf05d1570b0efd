package dev.relnotes.parse.release;

import dev.relnotes.model.Version;
import dev.relnotes.outline.Text;
import dev.relnotes.parse.words.RepoLink;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A statement of what a release follows: "Changelog since A", "Full Changelog: A...B" or a compare link.
 *
 * @param to the tag that it leads to, if it says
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

    /** The comparison that a whole line states, or null. */
    static @Nullable CompareLink ofLine(Text line) {
        String plain = line.plain();
        if (plain.isEmpty() || plain.length() > MAX_LENGTH || "FfCcDd".indexOf(plain.charAt(0)) < 0) {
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
        if (linked != null || written != null) {
            return linked != null ? linked : ofLink(written);
        }
        return full.group(1).contains("..") ? ofRange(full.group(1), null) : null;
    }

    static @Nullable CompareLink ofLinks(Text text) {
        for (Text.Run run : text.runs()) {
            CompareLink found = ofLink(RepoLink.parse(run.url()));
            if (found != null) {
                return found;
            }
        }
        return null;
    }

    private static @Nullable CompareLink ofLink(@Nullable RepoLink link) {
        if (link == null) {
            return null;
        }
        String range = link.rest().replace("%2F", "/").replace("%40", "@").replace("%2B", "+");
        int query = range.indexOf('?') >= 0 ? range.indexOf('?') : range.indexOf('#');
        // A first release has nothing to compare with, so GitHub links its commits.
        return link.page().equals("commits")
                ? new CompareLink(null, range, link)
                : link.page().equals("compare") && range.contains("..")
                        ? ofRange(query < 0 ? range : range.substring(0, query), link)
                        : null;
    }

    private static @Nullable CompareLink ofRange(String range, @Nullable RepoLink link) {
        int dots = range.indexOf("..");
        return dots < 0
                ? null
                : new CompareLink(
                        versionIn(range.substring(0, dots)),
                        range.substring(dots + (range.startsWith("...", dots) ? 3 : 2)),
                        link);
    }

    /** A commit's hash would pass for a version of one number, so that needs its "v". */
    public static @Nullable String versionIn(@Nullable String tag) {
        Version version = tag == null ? null : Version.inTag(tag);
        return version != null && (version.size() > 1 || version.toString().startsWith("v"))
                ? version.toString()
                : null;
    }
}
