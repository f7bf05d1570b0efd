package dev.relnotes.parse.section;

import dev.relnotes.model.Kind;
import dev.relnotes.outline.Block;
import dev.relnotes.outline.Text;
import dev.relnotes.parse.entry.SectionContext;
import dev.relnotes.parse.release.ReleaseHeading;
import dev.relnotes.parse.words.ComponentHeading;
import dev.relnotes.parse.words.Emoji;
import dev.relnotes.parse.words.HeadingMeaning;
import dev.relnotes.parse.words.HeadingMeaning.Role;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Tracks the headings above the current place in a release, and what they say together about the entries there. */
final class HeadingStack {
    private static final Pattern SUMMARY =
            Pattern.compile(" (?:summary|highlights?|overview|tl ?dr|at a glance|in (?:brief|short)|key changes) ");
    private static final int MAX_AREA_WORDS = 4;
    private static final Set<String> DEPENDENCY_LISTS = Set.of(" added ", " changed ", " removed ");

    private record Open(int level, HeadingMeaning meaning, boolean component, SectionContext context) {}

    private final Deque<Open> open = new ArrayDeque<>();
    private final SectionStyle style;

    HeadingStack(SectionStyle style) {
        this.style = style;
    }

    SectionContext context() {
        return open.isEmpty() ? style.topContext() : open.peek().context;
    }

    /**
     * Whether the current section was opened by a plain or bold line such as "Breaking changes:", and not by a real
     * heading with a level.
     */
    boolean isUnderLabel() {
        return !open.isEmpty() && open.element().level == 0 && !open.element().component;
    }

    /**
     * Records that a heading starts a section, and closes the earlier sections that the heading ends. If {@code title}
     * is true, the heading is the document's title and is never read as a component's name.
     */
    void enter(Block heading, HeadingMeaning meaning, boolean title) {
        String text = heading.text().oneLine();
        ComponentHeading component = ComponentHeading.parse(text);
        if (meaning.role() == Role.ASIDE) {
            return;
        }
        boolean afterDependencies =
                context().kind() == Kind.DEPENDENCY || context().listsDependencies();
        while (!open.isEmpty() && closes(open.peek(), heading.level(), meaning, component != null)) {
            open.pop();
        }
        if (component != null) {
            open.push(new Open(heading.level(), meaning, true, SectionContext.of(component)));
        } else if (!text.isEmpty()) {
            open.push(new Open(
                    heading.level(),
                    meaning,
                    false,
                    under(text, meaning, title, afterDependencies && DEPENDENCY_LISTS.contains(meaning.words()))));
        }
    }

    private boolean closes(Open outer, int level, HeadingMeaning next, boolean nextIsComponent) {
        if (outer.component || nextIsComponent) {
            return nextIsComponent;
        }
        if (next.role() == Role.WRAPPER && (next.exact() || next.words().contains(" since "))) {
            return true;
        }
        if (outer.level > 0) {
            return level > 0 && level <= outer.level;
        }
        if (outer.meaning.breaking()
                && level > 0
                && !next.isKnownHeading()
                && !next.words().isBlank()) {
            // A bold line such as "Breaking changes" applies to the real headings below it too, until the section that
            // contains the bold line ends.
            return open.stream().anyMatch(around -> around.level >= level);
        }
        // Text copied from a browser has no heading levels, so each heading ends the previous section. A "What's New"
        // section has sub-headings of its own, so only a well-known heading such as "Bug Fixes" ends it.
        boolean prose = outer.meaning.role() == Role.WHATS_NEW && outer.context.role() == Role.WHATS_NEW;
        return level > 0 || !prose || next.isKnownHeading();
    }

    private SectionContext under(String heading, HeadingMeaning meaning, boolean title, boolean listsDependencies) {
        SectionContext outer = context();
        String name = Emoji.without(heading).replaceFirst(":$", "").strip();
        boolean mayNameArea = meaning.role() == Role.UNKNOWN && !title && !outer.breaking();
        List<String> areas = mayNameArea ? style.componentsInHeading(name) : List.of();
        return new SectionContext(
                name.isEmpty() ? heading : name,
                style.roleOf(meaning, outer.role()),
                meaning.kind() == null || isSecurityFix(outer.kind(), meaning.kind()) ? outer.kind() : meaning.kind(),
                outer.breaking() || meaning.breaking(),
                outer.notable() || meaning.notable(),
                outer.componentsWith(areas),
                outer.repo(),
                listsDependencies,
                null,
                Text.EMPTY,
                List.of());
    }

    /** Whether a sub-heading lists security fixes because of the heading above it, as "Fixes" does under "Security". */
    private static boolean isSecurityFix(@Nullable Kind outer, @Nullable Kind inner) {
        return outer == Kind.SECURITY && (inner == Kind.FIX || inner == Kind.CHANGE || inner == Kind.DEPENDENCY);
    }

    static boolean isAreaName(String name) {
        return !name.isEmpty()
                && name.split(" ", -1).length <= MAX_AREA_WORDS
                && ".?!".indexOf(name.charAt(name.length() - 1)) < 0
                && ReleaseHeading.parse(name) == null;
    }

    /**
     * Whether the current section may only summarise changes that the release lists again in full. This holds under a
     * heading such as "Summary", and for text under no heading.
     */
    boolean isInSummary() {
        return open.isEmpty()
                || open.stream()
                        .anyMatch(heading ->
                                SUMMARY.matcher(heading.meaning.words()).find());
    }
}
