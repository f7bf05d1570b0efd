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
import org.jspecify.annotations.Nullable;

/** The headings that are open at a place in a release, and the context that they add up to. */
final class HeadingStack {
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

    /** Whether the innermost heading is a line with no level, such as "Breaking changes:". */
    boolean isUnderLabel() {
        return !open.isEmpty() && open.element().level == 0 && !open.element().component;
    }

    /** @param title whether it is the document's title, which names no area */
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
            // A bold "Breaking changes" holds the headings below it, as far as the section round it goes.
            return open.stream().anyMatch(around -> around.level >= level);
        }
        // With no levels each heading closes the one before, but prose has titles of its own until a known one comes.
        boolean prose = outer.meaning.role() == Role.WHATS_NEW && outer.context.role() == Role.WHATS_NEW;
        return level > 0 || !prose || next.isKnownHeading();
    }

    private SectionContext under(String heading, HeadingMeaning meaning, boolean title, boolean listsDependencies) {
        SectionContext outer = context();
        String name = Emoji.without(heading);
        name = name.endsWith(":") ? name.substring(0, name.length() - 1).strip() : name;
        List<String> areas = meaning.role() == Role.UNKNOWN && !title && !outer.breaking()
                ? style.componentsInHeading(name)
                : List.of();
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

    /** "Fixes" under "Security" are security fixes. */
    private static boolean isSecurityFix(@Nullable Kind outer, @Nullable Kind inner) {
        return outer == Kind.SECURITY && (inner == Kind.FIX || inner == Kind.CHANGE || inner == Kind.DEPENDENCY);
    }

    static boolean isAreaName(String name) {
        return !name.isEmpty()
                && name.split(" ", -1).length <= MAX_AREA_WORDS
                && ".?!".indexOf(name.charAt(name.length() - 1)) < 0
                && ReleaseHeading.parse(name) == null;
    }
}
