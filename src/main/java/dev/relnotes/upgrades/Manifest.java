package dev.relnotes.upgrades;

import dev.relnotes.model.Gate;
import dev.relnotes.model.Item;
import dev.relnotes.model.RelnotesException;
import dev.relnotes.tree.Value;
import dev.relnotes.tree.ValueReader;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The projects of a report. */
public record Manifest(List<Project> projects, Settings defaults) {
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
            "pin",
            "bump",
            "app",
            "baseline",
            "against",
            "fail-on");

    /**
     * A project, with what the top of the manifest says where it says nothing itself.
     *
     * @param from null where a pin or a bot's description gives it
     * @param bump its name in a bot's description
     * @param app for a chart, the sources of its software's notes
     * @param to null for the latest stable release
     * @param repository {@code owner/repo}, for notes that do not say
     */
    public record Project(
            String name,
            List<String> sources,
            @Nullable String from,
            @Nullable String to,
            List<String> components,
            List<Integer> acceptedPrs,
            List<String> acceptedIds,
            @Nullable String tagPrefix,
            @Nullable String repository,
            @Nullable String asVersion,
            Settings settings,
            @Nullable Pin pin,
            String bump,
            List<String> app) {
        public Project named(String other) {
            return new Project(
                    other,
                    sources,
                    from,
                    to,
                    components,
                    acceptedPrs,
                    acceptedIds,
                    tagPrefix,
                    repository,
                    asVersion,
                    settings,
                    pin,
                    bump,
                    app);
        }

        /** A project of which only the sources are known. */
        public static Project of(String name, List<String> sources, Settings settings, List<String> acceptedIds) {
            return new Project(
                    name,
                    sources,
                    null,
                    null,
                    List.of(),
                    List.of(),
                    acceptedIds,
                    null,
                    null,
                    null,
                    settings,
                    null,
                    name,
                    List.of());
        }
    }

    /** What may stand at the top, or in one project. */
    public record Settings(@Nullable String baseline, List<String> against, List<String> failOn) {}

    /** Where a version stands: in the one group of a match in a file. */
    public record Pin(String file, Pattern match) {}

    public static final Manifest EMPTY = new Manifest(List.of(), new Settings(null, List.of(), List.of()));

    /** @param forBumps whether a bot's description gives the projects and their versions */
    public static Manifest read(String origin, String yaml, boolean forBumps) {
        List<Value> documents = ValueReader.read(origin, yaml.replace('\u00a0', ' '), true);
        if (documents.size() != 1 || !(documents.get(0).content() instanceof Value.Fields)) {
            throw new RelnotesException(origin + ": a manifest is one YAML document with a list under 'projects:'");
        }
        requireKnownKeys(documents.get(0), TOP_KEYS);
        Set<String> names = new HashSet<>();
        Value top = documents.get(0);
        Value listed = top.get("projects");
        List<Project> projects = forBumps && !top.has("projects")
                ? List.of()
                : listed.list(project -> project(project, top, names, forBumps));
        if (projects.isEmpty() && !forBumps) {
            throw listed.error("'projects' lists no project");
        }
        return new Manifest(projects, settings(top::get));
    }

    private static Settings settings(Function<String, Value> values) {
        return new Settings(
                values.apply("baseline").textOrNull(),
                values.apply("against").oneOrMore().stream().map(Value::text).toList(),
                gateWords(values.apply("fail-on")));
    }

    private static Pin pin(Value pin) {
        requireKnownKeys(pin, List.of("file", "match"));
        try {
            Pattern match = Pattern.compile(pin.get("match").text(), Pattern.MULTILINE);
            if (match.matcher("").groupCount() != 1) {
                throw pin.get("match").error("'match' needs exactly one group, round the version");
            }
            return new Pin(pin.get("file").text(), match);
        } catch (PatternSyntaxException e) {
            throw pin.get("match").error("'match' is not a regular expression: " + e.getDescription());
        }
    }

    private static Project project(Value project, Value top, Set<String> names, boolean forBumps) {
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
        List<Value> accepted = project.get("accept").oneOrMore();
        return new Project(
                name,
                sources,
                forBumps || project.has("pin") || project.has("bump")
                        ? project.get("from").textOrNull()
                        : project.get("from").text(),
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
                settings(key -> project.has(key) ? project.get(key) : top.get(key)),
                project.has("pin") ? pin(project.get("pin")) : null,
                Objects.requireNonNullElse(project.get("bump").textOrNull(), name),
                project.get("app").oneOrMore().stream().map(Value::text).toList());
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
            // A key such as "x-common" is a place for anchors.
            if (!known.contains(key) && !key.startsWith("x-")) {
                throw value.error("unknown key '" + key + "'; the keys here are: " + String.join(", ", known));
            }
        });
    }
}
