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

/** Reads "Bump X from A to B", and the lines of Kubernetes' dependency lists. */
public final class Dependencies {
    private static final int MAX_LENGTH = 400;
    private static final Pattern BUMP = Pattern.compile(
            "(?i:bump(?:s|ed)?)(?: up)? (?:the )?(\\S++(?: \\S++){0,3}?) from (\\S++) to (\\S+?)[.,;]?(?: |$)");
    private static final Pattern LISTED = Pattern.compile("(\\S+): (\\S++)(?: (?:→|->) (\\S++))?");

    private Dependencies() {}

    public static @Nullable Dependency bump(String text) {
        if (!text.regionMatches(true, 0, "bump", 0, 4)) {
            return null;
        }
        Matcher match = BUMP.matcher(text).region(0, Math.min(text.length(), MAX_LENGTH));
        return match.lookingAt() ? new Dependency(match.group(1), match.group(2), match.group(3)) : null;
    }

    /** {@code module: v1 → v2} under "Added", "Changed" or "Removed": a dependency, not a feature or a removal. */
    static @Nullable Entry listed(Block bullet, SectionContext context) {
        Matcher match = LISTED.matcher(bullet.text().plain());
        if (bullet.text().length() > MAX_LENGTH || !match.matches()) {
            return null;
        }
        boolean moved = match.group(3) != null;
        boolean removed = context.kind() == Kind.REMOVAL;
        Dependency dependency = new Dependency(
                match.group(1),
                moved || removed ? match.group(2) : null,
                moved ? match.group(3) : removed ? null : match.group(2));
        Text words =
                moved ? bullet.text() : Text.of(removed ? "Removed" : "Added").join(" ", bullet.text());
        return EntryContent.of(words, List.of(), 1)
                .kind(Kind.DEPENDENCY)
                .section(context.section())
                .dependency(dependency)
                .line(bullet.line())
                .build();
    }
}
