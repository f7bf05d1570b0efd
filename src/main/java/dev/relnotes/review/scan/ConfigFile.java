package dev.relnotes.review.scan;

import dev.relnotes.model.RelnotesException;
import dev.relnotes.tree.Value;
import dev.relnotes.tree.ValueReader;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One of the user's files, without its comments. Only names and line numbers are ever taken from it. */
final class ConfigFile {
    /** @param path the keys from the top, as {@link Wanted#key} gives them, behind a Kubernetes object's kind or a Terraform block's type */
    record Key(List<String> path, int line) {}

    private static final Pattern PROGRAM =
            Pattern.compile("(?:image: *+[\"']?(?:\\S*/)?|(?:^\\s*+- |ExecStart=)[\"']?/(?:\\S*/)?)([a-z][\\w-]*+)");
    private static final Pattern LINE_KEY = Pattern.compile("\\s*+(?:- )?\"?([\\w./-]++)\"?\\s*+(?:[:={]|$)");
    private static final Pattern HCL_BLOCK =
            Pattern.compile("\\s*+(?:(resource|data) \"([\\w-]++)\"|dynamic \"([\\w-]++)\"|\"?([\\w-]++))");

    final String name;
    final List<String> lines;
    private final String text;
    private @Nullable List<Key> keys;
    private @Nullable Set<String> programs;

    private ConfigFile(String name, String text, List<String> lines) {
        this.name = name;
        this.text = text;
        this.lines = lines;
    }

    static ConfigFile of(String name, String text) {
        return new ConfigFile(
                name, text, Comments.removedFrom(text, isHcl(name)).lines().toList());
    }

    private static boolean isHcl(String name) {
        return name.endsWith(".tf") || name.endsWith(".tfvars") || name.endsWith(".hcl") || name.endsWith(".alloy");
    }

    String line(int number) {
        return number >= 1 && number <= lines.size() ? lines.get(number - 1) : "";
    }

    boolean isTerraform() {
        return name.endsWith(".tf");
    }

    /** Its keys. They are worked out only for a file that has a word which is sought. */
    List<Key> keys() {
        if (keys == null) {
            keys = isHcl(name) ? hclKeys() : name.matches(".*\\.(?:ya?ml|json)") ? treeKeys() : lineKeys();
        }
        return keys;
    }

    /** The programs that it runs, by its images and commands. */
    Set<String> programs() {
        if (programs == null) {
            programs = lines.stream()
                    .map(PROGRAM::matcher)
                    .filter(Matcher::find)
                    .map(program -> program.group(1))
                    .collect(Collectors.toSet());
        }
        return programs;
    }

    private List<Key> treeKeys() {
        try {
            List<Key> found = new ArrayList<>();
            for (Value document : ValueReader.read(name, text, !name.endsWith(".json"))) {
                collect(document, List.of(Wanted.key(Objects.requireNonNullElse(document.find("kind"), ""))), found);
            }
            return found;
        } catch (RelnotesException e) {
            // A Helm template is no YAML yet.
            return lineKeys();
        }
    }

    private static void collect(Value value, List<String> path, List<Key> found) {
        if (value.isList()) {
            value.oneOrMore().forEach(item -> collect(item, path, found));
        } else if (value.isMapping()) {
            value.fields().forEach((key, child) -> {
                List<String> own = below(path, key);
                found.add(new Key(own, child.line()));
                collect(child, own, found);
            });
        }
    }

    private static List<String> below(List<String> path, String key) {
        return Stream.concat(path.stream(), Stream.of(Wanted.key(key).split("\\.", -1)))
                .toList();
    }

    /** In text, a key is a word that opens its line, below those that are indented less. */
    private List<Key> lineKeys() {
        List<Key> found = new ArrayList<>();
        TreeMap<Integer, List<String>> open = new TreeMap<>(Map.of(-1, List.of()));
        for (int i = 0; i < lines.size(); i++) {
            Matcher key = LINE_KEY.matcher(lines.get(i));
            if (key.lookingAt() && key.end() > key.end(1)) {
                open.tailMap(key.start(1)).clear();
                List<String> path = below(open.lastEntry().getValue(), key.group(1));
                open.put(key.start(1), path);
                found.add(new Key(path, i + 1));
            }
        }
        return found;
    }

    private List<Key> hclKeys() {
        List<Key> found = new ArrayList<>();
        Deque<List<String>> open = new ArrayDeque<>(List.of(List.<String>of()));
        for (int i = 0; i < lines.size(); i++) {
            String line = lines.get(i);
            Matcher block = HCL_BLOCK.matcher(line);
            List<String> path = open.element();
            if (block.lookingAt()) {
                String own = block.group(3) != null ? block.group(3) : block.group(4);
                path = block.group(1) != null
                        ? List.of(block.group(1), block.group(2))
                        : own.equals("content") ? path : below(path, own);
                found.add(new Key(path, i + 1));
            }
            for (char c : line.toCharArray()) {
                if (c == '{') {
                    open.push(path);
                } else if (c == '}' && open.size() > 1) {
                    open.pop();
                }
            }
        }
        return found;
    }
}
