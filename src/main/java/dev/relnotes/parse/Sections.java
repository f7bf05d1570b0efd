package dev.relnotes.parse;

import dev.relnotes.model.Format;
import dev.relnotes.model.Kind;
import dev.relnotes.outline.Block;
import dev.relnotes.outline.Text;
import dev.relnotes.parse.Meaning.Role;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Set;

/** The headings that are open at a place in a release, and the context that they add up to. */
final class Sections {
    private static final int MAX_AREA_WORDS = 4;
    private static final Set<String> DEPENDENCY_LISTS = Set.of(" added ", " changed ", " removed ");

    private record Open(int level, Meaning meaning, boolean component, Context context) {}

    private final Deque<Open> open = new ArrayDeque<>();
    private final Dialect dialect;

    Sections(Dialect dialect) {
        this.dialect = dialect;
    }

    Context context() {
        return open.isEmpty() ? Context.TOP : open.peek().context;
    }

    /** @param title whether it is the document's title, which names no area */
    void enter(Block heading, boolean title) {
        String text = heading.text().oneLine();
        Meaning meaning = Vocabulary.meaning(text);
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
            Context block = new Context(
                    null,
                    Role.CHANGES,
                    null,
                    false,
                    false,
                    List.of(component.name()),
                    component.repo(),
                    false,
                    null,
                    Text.EMPTY,
                    List.of());
            open.push(new Open(heading.level(), meaning, true, block));
        } else if (!text.isEmpty()) {
            open.push(new Open(
                    heading.level(),
                    meaning,
                    false,
                    under(text, meaning, title, afterDependencies && DEPENDENCY_LISTS.contains(meaning.words()))));
        }
    }

    private boolean closes(Open outer, int level, Meaning next, boolean nextIsComponent) {
        if (outer.component || nextIsComponent) {
            return nextIsComponent;
        }
        if (next.role() == Role.WRAPPER && (next.exact() || next.words().contains(" since "))) {
            return true;
        }
        if (outer.level > 0) {
            return level > 0 && level <= outer.level;
        }
        // With no levels each heading closes the one before, but prose has titles of its own until a known one comes.
        boolean prose = outer.meaning.role() == Role.WHATS_NEW && dialect.has(Rule.WHATS_NEW_IS_PROSE);
        return level > 0 || !prose || next.isKnownHeading();
    }

    private Context under(String heading, Meaning meaning, boolean title, boolean listsDependencies) {
        Context outer = context();
        String name = Emoji.without(heading);
        name = name.endsWith(":") ? name.substring(0, name.length() - 1).strip() : name;
        Role role = meaning.role() == Role.WHATS_NEW && !dialect.has(Rule.WHATS_NEW_IS_PROSE)
                ? Role.NEUTRAL
                : meaning.role();
        boolean inherits = outer.role() == Role.WHATS_NEW
                || role == Role.UNKNOWN
                || outer.role() == Role.PROSE && meaning.kind() != null && !meaning.exact()
                || outer.role() == Role.DOWNLOADS && role == Role.ARTIFACTS && dialect.format() == Format.KUBERNETES;
        boolean area = meaning.role() == Role.UNKNOWN && dialect.has(Rule.AREA_HEADINGS) && !title && isAreaName(name);
        return new Context(
                name.isEmpty() ? heading : name,
                inherits ? outer.role() : role,
                meaning.kind() == null ? outer.kind() : meaning.kind(),
                outer.breaking() || meaning.breaking(),
                outer.notable() || meaning.notable(),
                area ? outer.componentsWith(List.of(name)) : outer.components(),
                outer.repo(),
                listsDependencies,
                null,
                Text.EMPTY,
                List.of());
    }

    private static boolean isAreaName(String name) {
        return !name.isEmpty()
                && name.split(" ", -1).length <= MAX_AREA_WORDS
                && ".?!".indexOf(name.charAt(name.length() - 1)) < 0
                && ReleaseHeading.parse(name) == null;
    }
}
