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
 * A pull request's description, or a commit message, whose lines may be wrapped anywhere.
 *
 * @param name the file that it was read from
 * @param unnamed how many more updates it says that it has than it names, as when it was cut short
 * @param fingerprint a few characters that differ from one description to the next
 */
public record Description(
        String name, List<Described> described, int unnamed, boolean fromRenovate, String fingerprint) {
    /**
     * A tag that opens or closes a block. The group holds what follows it if that is a Dependabot group's next member.
     */
    private static final Pattern DETAILS =
            Pattern.compile("</?details>(?=((?:\\s*+<br ?/?>)?\\s*?\n(?:Updates|Removes) `)?)");

    /** Reads a file, or standard input for "-". */
    public static Description read(String name, ReadOptions options) {
        return of(
                name,
                new LocalFiles(options).text(name, options.standardInput()).text());
    }

    static Description of(String name, String whole) {
        String text = Characters.normalise(withoutDetails(whole).replace("&#8203;", ""));
        List<Described> found = Renovate.updatesIn(text);
        int unnamed = 0;
        if (found.isEmpty()) {
            Dependabot dependabot = new Dependabot(text);
            found = dependabot.updates();
            unnamed = dependabot.unnamedBeside(found);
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
                name, List.copyOf(once.values()), unnamed, Renovate.wrote(text), Fingerprints.of(whole.strip()));
    }

    public List<Update> updates() {
        return described.stream().map(Described::update).toList();
    }

    /** Why its list of updates is not to be relied on, or null if it is. */
    public @Nullable String doubt() {
        if (unnamed > 0) {
            return "it names " + unnamed
                    + " fewer than the number of updates that it states; it may have been cut short";
        }
        return described.isEmpty() ? "it names no update as Renovate or Dependabot would" : null;
    }

    /**
     * Removes {@code <details>} blocks. They quote the package's own notes, whose bumps are not this change's. A quote
     * that was cut may leave a block open, so the start of a group's next member closes them all.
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
