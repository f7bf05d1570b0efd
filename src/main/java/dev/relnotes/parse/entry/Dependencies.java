package dev.relnotes.parse.entry;

import dev.relnotes.model.Dependency;
import dev.relnotes.model.Entry;
import dev.relnotes.model.Kind;
import dev.relnotes.outline.Block;
import dev.relnotes.outline.Text;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Reads a dependency's name and its old and new versions from an entry such as "Bump gauge from 1.0 to 1.1", or from a
 * line of the dependency lists in Kubernetes' changelog.
 */
public final class Dependencies {
    private static final int MAX_LENGTH = 400;
    private static final Pattern BUMP = Pattern.compile(
            "(?i:bump(?:s|ed)?)(?: up)? (?:the )?(\\S++(?: \\S++){0,3}?) from (\\S++) to (\\S+?)[.,;]?(?: |$)");
    private static final Pattern LISTED = Pattern.compile("(\\S+): (\\S++)(?: (?:→|->) (\\S++))?");

    private Dependencies() {}

    public static @Nullable Dependency bump(String text) {
        Matcher match = BUMP.matcher(text).region(0, Math.min(text.length(), MAX_LENGTH));
        return match.lookingAt() ? new Dependency(match.group(1), match.group(2), match.group(3)) : null;
    }

    /** Reads a line such as "module: v1 → v2" of Kubernetes' dependency lists. Returns null for any other bullet. */
    static @Nullable Entry listed(Block bullet, SectionContext context) {
        Matcher match = LISTED.matcher(bullet.text().plain());
        if (bullet.text().length() > MAX_LENGTH || !match.matches()) {
            return null;
        }
        Dependency dependency = new Dependency(match.group(1), match.group(2), match.group(3));
        Text words = bullet.text();
        if (match.group(3) == null && context.kind() == Kind.REMOVAL) {
            words = Text.of("Removed").join(" ", words);
        } else if (match.group(3) == null) {
            dependency = new Dependency(match.group(1), null, match.group(2));
            words = Text.of("Added").join(" ", words);
        }
        return EntryContent.of(words, List.of(), 1)
                .kind(Kind.DEPENDENCY)
                .section(context.section())
                .dependency(dependency)
                .line(bullet.line())
                .build();
    }
}
