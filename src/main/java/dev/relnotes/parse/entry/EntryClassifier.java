package dev.relnotes.parse.entry;

import dev.relnotes.impact.Impact;
import dev.relnotes.model.Dependency;
import dev.relnotes.model.Entry;
import dev.relnotes.model.Kind;
import dev.relnotes.outline.Block;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Completes an entry with what its own words say: its kind where none is stated, a dependency's move, and its impact. */
final class EntryClassifier {
    private static final Set<String> ADDING = Set.of("add", "adds", "added", "adding");
    private static final Set<String> FIXING = Set.of("fix", "fixes", "fixed", "fixing");

    private static final Pattern ABOUT_COMPONENT = Pattern.compile("(?i)this (?:resource|data source|module|plugin) ");

    private EntryClassifier() {}

    /**
     * @param content the entry's words, then its details
     * @param stated the kind that a marker or a heading gives, if any
     */
    static Entry classified(Entry.Builder entry, List<Block> content, @Nullable Kind stated, boolean statedBreaking) {
        String text = content.get(0).text().oneLine();
        Dependency bump = Dependencies.bump(text);
        boolean yields = stated == null || stated == Kind.CHORE || stated == Kind.CHANGE;
        Kind kind = bump != null && yields ? Kind.DEPENDENCY : stated == null ? inferred(text) : stated;
        Impact impact = Impact.of(content, kind, statedBreaking);
        // "No known vulnerabilities", under "Security", is no security fix.
        return entry.kind(kind == Kind.SECURITY && !impact.security() ? Kind.CHANGE : kind)
                .kindInferred(stated == null)
                .dependency(bump)
                .breaking(impact.breaking())
                .security(impact.security() || isSecurityScope(kind, entry))
                .risks(impact.risks())
                .subjects(
                        impact.subjects().isEmpty()
                                        && !impact.risks().isEmpty()
                                        && ABOUT_COMPONENT.matcher(text).lookingAt()
                                ? entry.build().components()
                                : impact.subjects())
                .build();
    }

    /** "fix(security): escape names". */
    private static boolean isSecurityScope(Kind kind, Entry.Builder entry) {
        return (kind == Kind.FIX || kind == Kind.DEPENDENCY)
                && entry.build().components().stream().anyMatch("security"::equalsIgnoreCase);
    }

    private static Kind inferred(String text) {
        int end = text.indexOf(' ');
        String first = text.substring(0, end < 0 ? text.length() : end).toLowerCase(Locale.ROOT);
        return ADDING.contains(first) ? Kind.FEATURE : FIXING.contains(first) ? Kind.FIX : Kind.CHANGE;
    }
}
