package dev.relnotes.parse.entry;

import dev.relnotes.impact.Impact;
import dev.relnotes.model.Dependency;
import dev.relnotes.model.Entry;
import dev.relnotes.model.Kind;
import dev.relnotes.outline.Block;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Works out from an entry's own words what no heading or prefix states: its kind of change, any dependency update, and
 * whether it is breaking, risky or a security fix.
 */
final class EntryClassifier {
    private static final Set<String> ADDING = Set.of("add", "adds", "added", "adding");
    private static final Set<String> FIXING = Set.of("fix", "fixes", "fixed", "fixing");

    private static final Pattern ABOUT_COMPONENT = Pattern.compile("(?i)this (?:resource|data source|module|plugin) ");

    private EntryClassifier() {}

    /**
     * Completes an entry with its kind of change, any dependency update, and whether it is breaking, risky or a
     * security fix.
     *
     * @param content the entry's first paragraph, followed by what is nested under it
     * @param stated the kind that a prefix such as "fix:" or a heading gives, if any
     */
    static Entry classified(Entry.Builder entry, List<Block> content, @Nullable Kind stated, boolean statedBreaking) {
        String text = content.get(0).text().oneLine();
        Dependency bump = Dependencies.bump(text);
        boolean vague = stated == null || stated == Kind.CHORE || stated == Kind.CHANGE;
        Kind kind = bump != null && vague ? Kind.DEPENDENCY : Objects.requireNonNullElse(stated, inferred(text));
        Impact impact = Impact.of(content, kind, statedBreaking);
        // If an entry describes a risky change but names no setting, as in "aws_bucket: This resource is deprecated",
        // the component before the colon is taken as the thing that changes.
        boolean aboutComponent = impact.subjects().isEmpty()
                && !impact.risks().isEmpty()
                && ABOUT_COMPONENT.matcher(text).lookingAt();
        // "No known vulnerabilities", under the heading "Security", is no security fix.
        return entry.kind(kind == Kind.SECURITY && !impact.security() ? Kind.CHANGE : kind)
                .kindInferred(stated == null)
                .dependency(bump)
                .breaking(impact.breaking())
                .security(impact.security() || isSecurityScope(kind, entry))
                .risks(impact.risks())
                .subjects(aboutComponent ? entry.build().components() : impact.subjects())
                .build();
    }

    /** Whether a fix or a dependency update has "security" as its scope, as in "fix(security): escape names". */
    private static boolean isSecurityScope(Kind kind, Entry.Builder entry) {
        return (kind == Kind.FIX || kind == Kind.DEPENDENCY)
                && entry.build().components().stream().anyMatch("security"::equalsIgnoreCase);
    }

    private static Kind inferred(String text) {
        String first = text.split(" ", 2)[0].toLowerCase(Locale.ROOT);
        if (ADDING.contains(first)) {
            return Kind.FEATURE;
        }
        return FIXING.contains(first) ? Kind.FIX : Kind.CHANGE;
    }
}
