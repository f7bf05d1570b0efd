package dev.relnotes.parse.words;

import dev.relnotes.model.Version;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

public record ComponentHeading(String name, @Nullable Version version) {
    private static final Pattern SHAPE =
            Pattern.compile("\\[(?:[\\w-]++\\.[\\w.-]++/)?([A-Za-z][\\w./-]*+)(?::([^\\] ]++))?](?: (\\S++))?");

    public static @Nullable ComponentHeading parse(String heading) {
        Matcher match = SHAPE.matcher(heading);
        if (!match.matches() || Version.parse(match.group(1)) != null || isLabel(match.group(1))) {
            return null;
        }
        // "[rocket-1.2.0] 2026-05-21" is a release's tag and its date.
        Version inName = Version.inTag(match.group(1));
        if (match.group(2) == null && inName != null && inName.size() > 2) {
            return null;
        }
        if (match.group(3) != null && match.group(2) == null && Version.parse(match.group(3)) == null) {
            return null;
        }
        return new ComponentHeading(
                match.group(1), Version.parse(match.group(2) != null ? match.group(2) : match.group(3)));
    }

    /**
     * Whether the name in a bracketed heading is a kind of change, as in "[Fixed]", and not a component. It must start
     * with a capital, since a repository may be called "docs".
     */
    private static boolean isLabel(String name) {
        return Character.isUpperCase(name.charAt(0)) && Vocabulary.meaning(name).isLabel();
    }

    /** Returns the component's name if it has the form "owner/repo", and otherwise null. */
    public @Nullable String repo() {
        return name.indexOf('/') > 0 && name.indexOf('/') == name.lastIndexOf('/') ? name : null;
    }
}
