package dev.relnotes.review.scan;

import dev.relnotes.tree.Value;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Passes the keys and values of a parsed configuration file, such as YAML or HCL, to a listener.
 *
 * @param syntaxKeys keywords of the file's language, such as Terraform's "dynamic", which are left out of a key's path
 */
record TreeWalk(Content content, FileKind.Listener listener, Set<String> syntaxKeys) {
    /**
     * How deeply files that are embedded in other files are parsed. A file in a ConfigMap in a Helm release's values is
     * two deep. Deeper ones are searched as plain values.
     */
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
            // Kubernetes itself writes an object's "status", so that part holds none of the user's settings and is not
            // searched.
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

    /**
     * If a YAML mapping describes a container, returns its image and the first words of its command, which tell what
     * program its flags are for.
     */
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

    /**
     * Passes on one value of the user's file. A value that has several lines or is JSON is parsed as an embedded file.
     */
    void scalar(String key, String text, Place place, int line) {
        boolean mayBeFile = text.contains("\n") || text.startsWith("{\"");
        if (mayBeFile && content.depth() < MAX_INNER_FILES) {
            FileKind.read(content.inner(key, text, place, line), listener);
        } else {
            listener.text(place, text, content.lineInFile(line));
        }
    }
}
