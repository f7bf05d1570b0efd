package dev.relnotes.review.scan;

import dev.relnotes.model.RelnotesException;
import dev.relnotes.tree.Value;
import dev.relnotes.tree.ValueReader;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** A YAML or JSON file. One that does not parse, such as a Helm template, is read as plain text. */
final class YamlOrJson implements FileKind {
    @Override
    public boolean recognises(String name) {
        return name.matches(".*\\.(?:ya?ml|json)");
    }

    @Override
    public List<Key> keys(ConfigFile file) {
        try {
            List<Key> found = new ArrayList<>();
            for (Value document : ValueReader.read(file.name, file.text, !file.name.endsWith(".json"))) {
                collect(document, Key.ROOT.child(Objects.toString(document.find("kind"), ""), 0), found);
            }
            return found;
        } catch (RelnotesException e) {
            return new PlainText().keys(file);
        }
    }

    private static void collect(Value value, Key parent, List<Key> found) {
        if (value.isList()) {
            value.oneOrMore().forEach(item -> collect(item, parent, found));
        } else if (value.isMapping()) {
            value.fields().forEach((name, child) -> {
                Key key = parent.child(name, child.line());
                found.add(key);
                collect(child, key, found);
            });
        }
    }
}
