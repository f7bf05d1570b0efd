package dev.relnotes.review.scan;

import dev.relnotes.tree.Value;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Tells a listener the keys and values of a parsed file, whatever its grammar.
 *
 * @param syntaxKeys keys that only belong to the grammar, and so are no level of a path
 */
record TreeWalk(Content content, FileKind.Listener listener, Set<String> syntaxKeys) {
    /** A file in a ConfigMap in a Helm release's values is two deep. Deeper ones are searched as values. */
    private static final int MAX_INNER_FILES = 4;

    void walk(Value value, Place place) {
        if (value.content() instanceof Value.Items items) {
            items.values().forEach(item -> walk(item, place));
        } else if (value.content() instanceof Value.Fields) {
            mapping(value, place);
        } else if (value.content() instanceof String text) {
            scalar(value.name(), text, place, value.textLine());
        }
    }

    private void mapping(Value mapping, Place outer) {
        String kind = mapping.find("kind");
        boolean isObject =
                kind != null && (mapping.has("metadata") || outer.path().isEmpty());
        Place inObject = kind != null && isObject ? outer.below(kind) : outer;
        List<String> programs = programsOf(mapping);
        Place place = programs.isEmpty() ? inObject : inObject.running(programs);
        mapping.fields().forEach((key, child) -> {
            // The cluster writes an object's status, so it is none of the user's settings.
            if (isObject && key.equals("status")) {
                return;
            }
            if (syntaxKeys.contains(key) && !(child.content() instanceof String)) {
                walk(child, place);
                return;
            }
            String value = child.content() instanceof String text ? text : "";
            listener.key(place, key, value, content.lineInFile(child.line()));
            Place below = place.below(key);
            if (below.isConfiguration()) {
                walk(child, below);
            }
        });
    }

    /** If the mapping is a container, its image and the words that its command starts with. */
    private static List<String> programsOf(Value mapping) {
        String image = mapping.has("image") && mapping.get("image").isMapping()
                ? mapping.get("image").find("repository")
                : mapping.find("image");
        if (image == null || !Programs.isLiteral(image)) {
            return List.of();
        }
        Stream<String> commands = Stream.of("entrypoint", "command", "args")
                .flatMap(key -> mapping.get(key).each().stream())
                .map(part -> part.content() instanceof String text ? text : "")
                .flatMap(text -> Programs.commandOf(text).stream());
        return Stream.concat(Stream.of(Programs.withoutTag(image)), commands).toList();
    }

    /** A value of several lines, or one that is JSON, is read as a file of its own. */
    void scalar(String key, String text, Place place, int line) {
        boolean mayBeFile = text.contains("\n") || text.startsWith("{\"");
        if (mayBeFile && content.depth() < MAX_INNER_FILES) {
            FileKind.read(content.inner(key, text, place, line), listener);
        } else {
            listener.text(place, text, content.lineInFile(line));
        }
    }
}
