package dev.relnotes.data;

import dev.relnotes.model.Gate;
import dev.relnotes.model.Item;
import dev.relnotes.model.RelnotesException;
import dev.relnotes.tree.Value;
import dev.relnotes.tree.ValueReader;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The projects of a report. */
public record Manifest(List<Project> projects) {
    private static final List<String> TOP_KEYS = List.of("projects", "baseline", "against", "fail-on");
    private static final List<String> KEYS = List.of(
            "name",
            "source",
            "from",
            "to",
            "components",
            "accept",
            "tag-prefix",
            "project",
            "as-version",
            "baseline",
            "against",
            "fail-on");

    /**
     * A project, with what the top of the manifest says where it says nothing itself.
     *
     * @param to null for the latest stable release
     * @param repository {@code owner/repo}, for notes that do not say
     */
    public record Project(
            String name,
            List<String> sources,
            String from,
            @Nullable String to,
            List<String> components,
            List<Integer> acceptedPrs,
            List<String> acceptedIds,
            @Nullable String tagPrefix,
            @Nullable String repository,
            @Nullable String asVersion,
            @Nullable String baseline,
            List<String> against,
            List<String> failOn) {}

    public static Manifest read(String origin, String yaml) {
        List<Value> documents = ValueReader.read(origin, yaml.replace('\u00a0', ' '), true);
        if (documents.size() != 1 || !(documents.get(0).content() instanceof Value.Fields)) {
            throw new RelnotesException(origin + ": a manifest is one YAML document with a list under 'projects:'");
        }
        requireKnownKeys(documents.get(0), TOP_KEYS);
        Set<String> names = new HashSet<>();
        Value listed = documents.get(0).get("projects");
        List<Project> projects = listed.list(project -> project(project, documents.get(0), names));
        if (projects.isEmpty()) {
            throw listed.error("'projects' lists no project");
        }
        return new Manifest(projects);
    }

    private static Project project(Value project, Value top, Set<String> names) {
        requireKnownKeys(project, KEYS);
        String name = project.get("name").text();
        if (!names.add(name)) {
            throw project.get("name").error("two projects are named '" + name + "'");
        }
        List<String> sources =
                project.get("source").oneOrMore().stream().map(Value::text).toList();
        if (sources.isEmpty() || sources.contains("")) {
            throw project.get("source").error("'source' is missing");
        }
        String to = project.get("to").textOrNull();
        Function<String, Value> inherited = key -> project.has(key) ? project.get(key) : top.get(key);
        Value failOn = inherited.apply("fail-on");
        List<Value> accepted = project.get("accept").oneOrMore();
        return new Project(
                name,
                sources,
                project.get("from").text(),
                to == null || to.isEmpty() || to.equals("latest") ? null : to,
                words(project.get("components")),
                accepted.stream()
                        .filter(item -> !Item.isId(item.text()))
                        .map(Value::number)
                        .toList(),
                accepted.stream().map(Value::text).filter(Item::isId).toList(),
                project.get("tag-prefix").textOrNull(),
                project.get("project").textOrNull(),
                project.get("as-version").textOrNull(),
                inherited.apply("baseline").textOrNull(),
                inherited.apply("against").oneOrMore().stream().map(Value::text).toList(),
                gateWords(failOn));
    }

    private static List<String> gateWords(Value failOn) {
        try {
            return new Gate(words(failOn), false).failOn();
        } catch (RelnotesException e) {
            throw failOn.error(String.valueOf(e.getMessage()));
        }
    }

    /** A list, or words with commas between them. */
    private static List<String> words(Value value) {
        return value.oneOrMore().stream()
                .flatMap(listed -> Stream.of(listed.text().split(",", -1)))
                .map(String::strip)
                .filter(word -> !word.isEmpty())
                .toList();
    }

    private static void requireKnownKeys(Value owner, List<String> known) {
        owner.fields().forEach((key, value) -> {
            if (!known.contains(key)) {
                throw value.error("unknown key '" + key + "'; the keys here are: " + String.join(", ", known));
            }
        });
    }
}
