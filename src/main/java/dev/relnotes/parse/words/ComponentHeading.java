package dev.relnotes.parse.words;

import dev.relnotes.model.Version;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A heading that opens a component's block: {@code [name]}, {@code [github.com/org/repo:v1.2.3]} or {@code [name] v1.2.3}. */
public record ComponentHeading(String name, @Nullable Version version) {
    private static final Pattern SHAPE =
            Pattern.compile("\\[(?:[\\w-]++\\.[\\w.-]++/)?([A-Za-z][\\w./-]*+)(?::([^\\] ]++))?](?: (\\S++))?");

    public static @Nullable ComponentHeading parse(String heading) {
        if (!heading.startsWith("[")) {
            return null;
        }
        Matcher match = SHAPE.matcher(heading);
        if (!match.matches() || Version.parse(match.group(1)) != null || isLabel(match.group(1))) {
            return null;
        }
        Version version = Version.parse(match.group(2) != null ? match.group(2) : match.group(3));
        return match.group(3) != null && version == null ? null : new ComponentHeading(match.group(1), version);
    }

    /** "[Fixed]" is a kind's heading, but a repository may well be called "documentation". */
    private static boolean isLabel(String name) {
        return Character.isUpperCase(name.charAt(0)) && Vocabulary.meaning(name).isLabel();
    }

    /** The repository, where the name is one. */
    @Nullable
    public String repo() {
        return name.indexOf('/') > 0 && name.indexOf('/') == name.lastIndexOf('/') ? name : null;
    }
}
