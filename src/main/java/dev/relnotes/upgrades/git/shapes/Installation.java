package dev.relnotes.upgrades.git.shapes;

import dev.relnotes.model.RelnotesException;
import dev.relnotes.tree.Templates;
import dev.relnotes.tree.Value;
import dev.relnotes.tree.YamlReader;
import dev.relnotes.upgrades.git.repo.RepoFile;
import dev.relnotes.upgrades.git.repo.RepoPaths;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Collects the user's Helm values for one place where a chart is installed. Values that are added later override those
 * that were added earlier.
 */
final class Installation {
    private static final Pattern UNESCAPED_DOT = Pattern.compile("(?<!\\\\)\\.");
    private static final Pattern INDEX = Pattern.compile("\\[\\d++]$");
    private static final int MAX_PATH_LENGTH = 64;

    private final Setup setup;
    private final List<String> unread = new ArrayList<>();
    private final List<String> broken = new ArrayList<>();

    /**
     * The sources of Helm values, in which later ones override earlier ones. A source is one YAML mapping, or several
     * alternatives if a path such as {@code {{cluster}}.yaml} matched several files.
     */
    private final List<List<Value>> layers = new ArrayList<>();

    private @Nullable String subchart;

    Installation(Setup setup) {
        this.setup = setup;
    }

    /**
     * Says that the Helm values belong to a parent chart that has the upgraded chart as a dependency, so that only the
     * values under the given key and under "global" count.
     */
    Installation under(String key) {
        subchart = key;
        return this;
    }

    /** Adds Helm values that are written inline, either as a YAML mapping or as a string that holds YAML. */
    void inline(Value values) {
        if (values.isMapping()) {
            layers.add(List.of(values));
        } else if (values.content() instanceof String && values.type() == Value.Type.STRING) {
            embedded(values);
        } else if (!values.isNull()) {
            unread(values, "are computed");
        }
    }

    private void embedded(Value string) {
        try {
            YamlReader.embeddedIn(string).stream().filter(Value::isMapping).forEach(this::inline);
        } catch (RelnotesException e) {
            broken.add("the values at " + string.origin() + ":" + string.line() + " do not parse");
        }
    }

    /**
     * Adds the Helm values file at the given path. The path is relative to the file in which it is written, or else to
     * the repository's root.
     */
    void file(Value path) {
        file(path, Objects.toString(path.content(), ""), RepoPaths.folder(path.origin()));
    }

    /**
     * Adds a Helm values file, which also becomes one of the files that are searched for changed settings.
     *
     * @param place where the file is named
     * @param path the file's path, relative to {@code folder} or else to the repository's root; a template expression
     *     in it matches any name
     */
    void file(Value place, String path, String folder) {
        if (place.isNull()) {
            return;
        }
        List<String> matched = matching(RepoPaths.resolve(folder, path));
        if (matched.isEmpty()) {
            matched = matching(RepoPaths.resolve("", path));
        }
        if (matched.isEmpty()) {
            unread(place, "are in a file that the repository does not hold");
        }
        List<Value> alternatives =
                matched.stream().flatMap(each -> valuesIn(each).stream()).toList();
        if (!alternatives.isEmpty()) {
            layers.add(alternatives);
        }
    }

    /** Adds values that come from one of several sources, such as a ConfigMap that each cluster has its own of. */
    void oneOf(List<Value> sources, Consumer<Value> add) {
        int before = layers.size();
        sources.forEach(add);
        List<List<Value>> added = layers.subList(before, layers.size());
        if (sources.size() > 1 && !added.isEmpty()) {
            List<Value> alternatives = added.stream().flatMap(List::stream).toList();
            added.clear();
            layers.add(alternatives);
        }
    }

    private List<String> matching(String path) {
        String glob = Templates.filled(path, template -> "*");
        if (!glob.contains("*")) {
            return setup.revision().paths().contains(glob) ? List.of(glob) : List.of();
        }
        List<String> literals = List.of(glob.split("\\*++", 5));
        Pattern pattern = Pattern.compile(literals.stream().map(Pattern::quote).collect(Collectors.joining("[^/]*")));
        return setup.revision().pathsUnder(RepoPaths.folder(literals.get(0))).stream()
                .filter(pattern.asMatchPredicate())
                .toList();
    }

    /**
     * Adds the Helm values file at a path from the repository's root. It also becomes one of the files that are
     * searched for changed settings.
     */
    void read(String path) {
        valuesIn(path).ifPresent(this::inline);
    }

    private Optional<Value> valuesIn(String path) {
        setup.include(path);
        RepoFile file = setup.revision().file(path);
        if (file.problem() != null) {
            (file.mayBeEncrypted() ? unread : broken).add(file.problem());
        } else if (!file.isYaml()) {
            unread.add("the values in " + path + " are not in a YAML file");
        }
        Optional<Value> values =
                file.documents().stream().filter(Value::isMapping).findFirst();
        if (values.isPresent() && values.get().at("sops").has("mac")) {
            unread.add("the values in " + path + " are encrypted");
            return Optional.empty();
        }
        return values;
    }

    /**
     * Adds one Helm value from a mapping with a {@code name} and a {@code value}, as {@code helm --set name=value}
     * would.
     */
    void set(Value item) {
        Value name = item.at("name");
        if (!(name.content() instanceof String path) || name.type() != Value.Type.STRING) {
            unread(item, "have a computed name");
            return;
        }
        Value value = item.at("value");
        boolean forcedToString = "string".equals(item.find("type")) || "true".equals(item.find("forceString"));
        Value.Type type = forcedToString ? Value.Type.STRING : typeBySet(value);
        Object content = type == Value.Type.NULL ? null : Objects.requireNonNullElse(value.content(), "");
        set(path, new Value(item.origin(), name.line(), path, content, type, name.line(), name.line()));
    }

    /** Adds the key that a mapping's {@code name} gives, when its value is not at hand or its type is not certain. */
    void setToAnything(Value item) {
        Value name = item.at("name");
        if (name.content() instanceof String path) {
            set(path, new Value(item.origin(), name.line(), path, "", Value.Type.COMPUTED, name.line(), name.line()));
        }
    }

    /**
     * Sets one Helm value at a path such as {@code fuel.tanks[0].size}. Every key of the path is reported at the line
     * where the value is written.
     */
    void set(String path, Value value) {
        String[] keys = UNESCAPED_DOT.split(path, MAX_PATH_LENGTH);
        Value nested = value;
        for (int i = keys.length - 1; i >= 0; i--) {
            String key = INDEX.matcher(keys[i]).replaceFirst("").replace("\\.", ".");
            if (INDEX.matcher(keys[i]).find()) {
                nested = new Value(value.origin(), value.line(), key, new Value.Items(List.of(nested)));
            }
            nested = new Value(
                    value.origin(), value.line(), key, new Value.Fields(Map.of(key, nested.under(key, value.line()))));
        }
        layers.add(List.of(nested));
    }

    private static Value.Type typeBySet(Value value) {
        if (value.type() == Value.Type.LIST) {
            return Value.Type.LIST;
        }
        if (!(value.content() instanceof String text)
                || value.type() == Value.Type.COMPUTED
                || Templates.isIn(text)
                || text.startsWith("{")) {
            return Value.Type.COMPUTED;
        }
        return switch (text.toLowerCase(Locale.ROOT)) {
            case "true", "false" -> Value.Type.BOOLEAN;
            case "null" -> Value.Type.NULL;
            default -> text.matches("0|-?[1-9]\\d*+") ? Value.Type.NUMBER : Value.Type.STRING;
        };
    }

    /**
     * Records that some Helm values could not be read. {@code why} completes the sentence "the values at FILE:LINE
     * ...".
     */
    void unread(Value place, String why) {
        unread.add("the values at " + place.origin() + ":" + place.line() + " " + why);
    }

    List<String> unread() {
        return unread;
    }

    List<String> broken() {
        return broken;
    }

    /**
     * Returns the Helm values as a list in which later mappings override earlier ones. If a values file has
     * alternatives, such as one file for each cluster, there is one such list for each alternative.
     */
    List<List<Value>> variants() {
        int count = layers.stream().mapToInt(List::size).max().orElse(1);
        return IntStream.range(0, count)
                .mapToObj(variant -> layers.stream()
                        .flatMap(layer -> rooted(layer.get(variant % layer.size())))
                        .toList())
                .toList();
    }

    private Stream<Value> rooted(Value values) {
        if (subchart == null) {
            return Stream.of(values);
        }
        Stream<Value> own = Stream.of(values.at(subchart)).filter(Value::isMapping);
        Value global = values.at("global");
        if (!global.isMapping()) {
            return own;
        }
        return Stream.concat(
                own,
                Stream.of(new Value(values.origin(), global.line(), "", new Value.Fields(Map.of("global", global)))));
    }
}
