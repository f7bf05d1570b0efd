package dev.relnotes.data;

import dev.relnotes.model.RelnotesException;
import dev.relnotes.tree.Value;
import dev.relnotes.tree.ValueReader;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The projects of a report. */
public record Manifest(List<Project> projects) {
    private static final List<String> KEYS =
            List.of("name", "source", "from", "to", "components", "accept", "tag-prefix");

    /** @param to null for the latest stable release */
    public record Project(
            String name,
            List<String> sources,
            String from,
            @Nullable String to,
            List<String> components,
            List<Integer> accepted,
            @Nullable String tagPrefix) {}

    public static Manifest read(String origin, String yaml) {
        List<Value> documents = ValueReader.read(origin, yaml.replace('\u00a0', ' '), true);
        if (documents.size() != 1 || !(documents.get(0).content() instanceof Value.Fields)) {
            throw new RelnotesException(origin + ": a manifest is one YAML document with a list under 'projects:'");
        }
        requireKnownKeys(documents.get(0), List.of("projects"));
        Set<String> names = new HashSet<>();
        Value listed = documents.get(0).get("projects");
        List<Project> projects = listed.list(project -> project(project, names));
        if (projects.isEmpty()) {
            throw listed.error("'projects' lists no project");
        }
        return new Manifest(projects);
    }

    private static Project project(Value project, Set<String> names) {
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
        return new Project(
                name,
                sources,
                project.get("from").text(),
                to == null || to.isEmpty() || to.equals("latest") ? null : to,
                project.get("components").oneOrMore().stream()
                        .flatMap(listed -> Stream.of(listed.text().split(",", -1)))
                        .map(String::strip)
                        .filter(component -> !component.isEmpty())
                        .toList(),
                project.get("accept").oneOrMore().stream().map(Value::number).toList(),
                project.get("tag-prefix").textOrNull());
    }

    private static void requireKnownKeys(Value owner, List<String> known) {
        owner.fields().forEach((key, value) -> {
            if (!known.contains(key)) {
                throw value.error("unknown key '" + key + "'; the keys here are: " + String.join(", ", known));
            }
        });
    }
}
