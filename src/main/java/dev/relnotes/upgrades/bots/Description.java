package dev.relnotes.upgrades.bots;

import dev.relnotes.model.ReadOptions;
import dev.relnotes.model.Update;
import dev.relnotes.outline.Characters;
import dev.relnotes.source.LocalFiles;
import dev.relnotes.util.Fingerprints;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The updates that are listed in a pull request's description, or in a commit message.
 *
 * @param name the file that the text was read from
 * @param shortfall why the text may not name all of its updates, or null if there is no sign of that
 * @param fingerprint a short hash that tells this description from others
 */
public record Description(
        String name, List<Described> described, @Nullable String shortfall, boolean fromRenovate, String fingerprint) {
    private static final String NEXT_PACKAGE = "(?:(?:Updates|Removes) `|(?:Updated|Pinned) \\S++ (?:from|at) \\d)";

    /**
     * Matches the HTML tag that opens or closes a {@code details} block. The pattern's group is set if the tag is
     * followed by Dependabot's line about the next package, such as "Updates `fins` from 1.0 to 1.1".
     */
    private static final Pattern DETAILS =
            Pattern.compile("</?details>(?=((?:\\s*+<br ?/?>)?\\s*?\n" + NEXT_PACKAGE + ")?)");

    /** Reads a pull request's description from a file, or from standard input if the name is "-". */
    public static Description read(String name, ReadOptions options) {
        return of(
                name,
                new LocalFiles(options).text(name, options.standardInput()).text());
    }

    static Description of(String name, String whole) {
        String text = Characters.normalise(withoutDetails(whole).replace("&#8203;", ""));
        List<Described> found = Renovate.updatesIn(text);
        String shortfall = null;
        if (found.isEmpty()) {
            Dependabot dependabot = new Dependabot(text);
            found = dependabot.updates();
            shortfall = dependabot.shortfallOf(found, whole.contains("_Description has been truncated_"));
        }
        Map<List<String>, Described> once = new LinkedHashMap<>();
        for (Described each : found) {
            Update update = each.update();
            once.merge(
                    List.of(update.name(), String.valueOf(update.from()), String.valueOf(update.to())),
                    each,
                    (first, next) -> first.update().repo() == null ? next : first);
        }
        return new Description(
                name, List.copyOf(once.values()), shortfall, Renovate.wrote(text), Fingerprints.of(whole.strip()));
    }

    public List<Update> updates() {
        return described.stream().map(Described::update).toList();
    }

    /** Says why the description's list of updates may be incomplete, or returns null if the list can be relied on. */
    public @Nullable String doubt() {
        if (shortfall != null) {
            return shortfall;
        }
        return described.isEmpty() ? "it names no update as Renovate or Dependabot would" : null;
    }

    /**
     * Removes the {@code <details>} blocks of a pull request's description. They quote a package's release notes, and
     * the dependency updates in those notes are not made by this pull request. A quote that was cut short may leave a
     * block open, so Dependabot's line about the next package closes all blocks.
     */
    private static String withoutDetails(String text) {
        StringBuilder kept = new StringBuilder();
        Matcher tag = DETAILS.matcher(text);
        int depth = 0;
        int from = 0;
        while (tag.find()) {
            if (depth == 0) {
                kept.append(text, from, tag.start()).append('\n');
            }
            if (!tag.group().startsWith("</")) {
                depth++;
            } else {
                depth = tag.group(1) == null ? Math.max(0, depth - 1) : 0;
            }
            from = tag.end();
        }
        return kept.append(depth == 0 ? text.substring(from) : "").toString();
    }
}
