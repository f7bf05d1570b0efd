package dev.relnotes.review.scan;

import dev.relnotes.model.RelnotesException;
import dev.relnotes.tree.Value;
import dev.relnotes.tree.ValueReader;
import dev.relnotes.tree.YamlReader;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * Reads the user's YAML and JSON files for the search. Piped input and embedded files may have no extension, so the
 * first line is also used to recognise the format.
 */
final class YamlOrJson implements FileKind {
    private static final Pattern OPENING = Pattern.compile("\\s*+(?:---|- |\\{(?!\\{)|[\\w.\"/-]++:(?:\\s|$))");
    private static final Pattern JSON = Pattern.compile("\\s*+\\[?\\s*+\\{\\s*+\"");

    @Override
    public boolean tryToRead(Content content, Listener listener) {
        String first = content.lines().stream()
                .filter(line -> !line.isBlank() && !line.stripLeading().startsWith("#"))
                .findFirst()
                .orElse("");
        if (!content.hasExtension("ya?ml|json") && !OPENING.matcher(first).lookingAt()) {
            return false;
        }
        List<Value> documents;
        try {
            documents = JSON.matcher(content.text()).lookingAt()
                    ? ValueReader.read(content.name(), content.text(), false)
                    : YamlReader.configuration(content.name(), content.text());
        } catch (RelnotesException broken) {
            return false;
        }
        TreeWalk tree = new TreeWalk(content, listener, Set.of());
        documents.forEach(document -> tree.walk(document, content.place()));
        return true;
    }
}
