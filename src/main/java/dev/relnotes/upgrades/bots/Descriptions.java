package dev.relnotes.upgrades.bots;

import dev.relnotes.model.Update;
import dev.relnotes.outline.Characters;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads the updates in a pull request's description, or in a commit message, whose lines may be wrapped anywhere. */
public final class Descriptions {
    private static final Pattern DETAILS = Pattern.compile("</?details>");

    private Descriptions() {}

    public static List<Update> updatesIn(String description) {
        String text = Characters.normalise(withoutDetails(description).replace("&#8203;", ""));
        List<Update> renovate = Renovate.updatesIn(text);
        Map<List<String>, Update> once = new LinkedHashMap<>();
        for (Update update : renovate.isEmpty() ? Dependabot.updatesIn(text) : renovate) {
            once.merge(
                    List.of(update.name(), String.valueOf(update.from()), String.valueOf(update.to())),
                    update,
                    (first, next) -> first.repo() == null ? next : first);
        }
        return List.copyOf(once.values());
    }

    /** Removes {@code <details>} blocks. They quote the package's own notes, whose bumps are not this change's. */
    private static String withoutDetails(String text) {
        StringBuilder kept = new StringBuilder();
        Matcher tag = DETAILS.matcher(text);
        int depth = 0;
        int from = 0;
        while (tag.find()) {
            if (depth == 0) {
                kept.append(text, from, tag.start()).append('\n');
            }
            depth = Math.max(0, depth + (tag.group().startsWith("</") ? -1 : 1));
            from = tag.end();
        }
        return kept.append(depth == 0 ? text.substring(from) : "").toString();
    }
}
