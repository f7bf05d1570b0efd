package dev.relnotes.upgrades;

import dev.relnotes.model.Format;
import dev.relnotes.model.Gate;
import dev.relnotes.model.Item;
import dev.relnotes.model.RelnotesException;
import dev.relnotes.model.Warning;
import dev.relnotes.source.Decoder;
import dev.relnotes.source.LocalFiles;
import dev.relnotes.tree.Value;
import dev.relnotes.tree.ValueReader;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The user's {@code relnotes.yaml}, called the manifest, which lists the projects to report on.
 *
 * @param defaults the settings at the top of the file, which hold for every project that does not set its own
 * @param ignored the packages to skip: the names and globs under the key "ignore"
 */
record Manifest(
        List<Listed> projects, Settings defaults, List<Pattern> ignored, ManifestPaths paths, List<Warning> warnings) {
    static final Manifest NONE = new Manifest(
            List.of(),
            new Settings(null, List.of(), List.of()),
            List.of(),
            new ManifestPaths(Path.of("relnotes.yaml")),
            List.of());

    private static final List<String> TOP_KEYS = List.of("projects", "baseline", "against", "fail-on", "ignore");
    private static final List<String> KEYS =
            words("name, source, from, to, components, accept, tag-prefix, project, as-version, pin, bump, app, "
                    + "format, baseline, against, fail-on");

    enum Use {
        /**
         * The user's relnotes.yaml itself says which upgrades there are, so it must list projects, each with a version.
         */
        LISTS_UPGRADES,
        /**
         * A pull request's description or a git diff says which upgrades there are, and the user's relnotes.yaml only
         * says where their release notes are.
         */
        LOCATES_NOTES
    }

    /**
     * One item under {@code projects:} in relnotes.yaml. The paths of its notes are still as the user wrote them;
     * {@link ManifestPaths} resolves them.
     *
     * @param to the new version, or null for the latest stable release
     * @param bump the name that Renovate or Dependabot gives the project's package
     */
    record Listed(
            Project project,
            @Nullable String from,
            @Nullable String to,
            @Nullable Pin pin,
            String bump) {}

    static Manifest read(String name, LocalFiles files, Use use) {
        Decoder.Decoded yaml = files.text(name);
        List<Value> documents = ValueReader.read(name, yaml.text().replace('\u00a0', ' '), true);
        if (documents.size() != 1 || !documents.get(0).isMapping()) {
            throw new RelnotesException(name + ": a manifest is one YAML document with a list under 'projects:'");
        }
        Value top = documents.get(0);
        requireKnownKeys(top, TOP_KEYS);
        ManifestPaths paths = new ManifestPaths(LocalFiles.path(name));
        Set<String> names = new HashSet<>();
        List<Listed> projects =
                top.get("projects").list(item -> listed(item, project(item, top, names, paths), paths, use));
        if (projects.isEmpty() && use == Use.LISTS_UPGRADES) {
            throw top.get("projects").error("'projects' lists no project");
        }
        return new Manifest(
                projects,
                settings(top::get, paths),
                top.get("ignore").texts().stream().map(Manifest::glob).toList(),
                paths,
                yaml.warnings());
    }

    /** A pattern for a name in which {@code *} stands for any text, slashes included. */
    private static Pattern glob(String name) {
        return Pattern.compile(
                Stream.of(name.split("\\*++", -1)).map(Pattern::quote).collect(Collectors.joining(".*")));
    }

    boolean ignores(List<String> names) {
        return ignored.stream().anyMatch(glob -> names.stream().anyMatch(glob.asMatchPredicate()));
    }

    /**
     * Returns the projects in relnotes.yaml that are listed under one of a package's names. If there are none, it
     * returns one new project whose notes are at the given source.
     */
    List<Project> projectsFor(List<String> names, @Nullable String source) {
        List<Project> own = projects.stream()
                .filter(listed -> names.contains(listed.bump))
                .map(Listed::project)
                .toList();
        if (own.isEmpty()) {
            return List.of(Project.of(names.get(0), Stream.ofNullable(source).toList(), defaults, List.of()));
        }
        return own;
    }

    private static Settings settings(Function<String, Value> values, ManifestPaths paths) {
        String baseline = values.apply("baseline").textOrNull();
        return new Settings(
                baseline == null ? null : paths.resolve(baseline),
                values.apply("against").texts().stream().map(paths::resolve).toList(),
                gateWords(values.apply("fail-on")));
    }

    private static Listed listed(Value item, Project project, ManifestPaths paths, Use use) {
        boolean needsFrom = use == Use.LISTS_UPGRADES && !item.has("pin") && !item.has("bump");
        String to = item.get("to").textOrNull();
        return new Listed(
                project,
                needsFrom ? item.get("from").text() : item.get("from").textOrNull(),
                "".equals(to) || "latest".equals(to) ? null : to,
                item.has("pin") ? pin(item.get("pin"), paths) : null,
                Objects.requireNonNullElse(item.get("bump").textOrNull(), project.name()));
    }

    private static Pin pin(Value pin, ManifestPaths paths) {
        requireKnownKeys(pin, List.of("file", "match"));
        try {
            Pattern match = Pattern.compile(pin.get("match").text(), Pattern.MULTILINE);
            if (match.matcher("").groupCount() != 1) {
                throw pin.get("match").error("'match' needs exactly one group, round the version");
            }
            return new Pin(paths.resolve(pin.get("file").text()), match);
        } catch (PatternSyntaxException e) {
            throw pin.get("match").error("'match' is not a regular expression: " + e.getDescription());
        }
    }

    private static Project project(Value item, Value top, Set<String> names, ManifestPaths paths) {
        requireKnownKeys(item, KEYS);
        String name = item.get("name").text();
        if (!names.add(name)) {
            throw item.get("name").error("two projects are named '" + name + "'");
        }
        List<String> sources = item.get("source").texts();
        if (sources.isEmpty() || sources.contains("")) {
            throw item.get("source").error("'source' is missing");
        }
        Project.Reading reading = new Project.Reading(
                item.get("tag-prefix").textOrNull(),
                item.get("project").textOrNull(),
                item.get("as-version").textOrNull(),
                item.has("format") ? item.get("format").named(Format::named) : null);
        Value accept = item.get("accept");
        Project.Selection selection = new Project.Selection(
                words(item.get("components")),
                accept.oneOrMore().stream()
                        .filter(each -> !Item.isId(each.text()))
                        .map(Value::number)
                        .toList(),
                accept.texts().stream().filter(Item::isId).toList());
        Settings settings = settings(key -> item.has(key) ? item.get(key) : top.get(key), paths);
        return new Project(name, sources, item.get("app").texts(), reading, selection, settings, true);
    }

    private static List<String> gateWords(Value failOn) {
        try {
            return new Gate(words(failOn), false).failOn();
        } catch (RelnotesException e) {
            throw failOn.error(String.valueOf(e.getMessage()));
        }
    }

    /**
     * Reads a list of words from YAML, whether it is written as {@code [cli, api]} or as the string {@code "cli, api"}.
     */
    private static List<String> words(Value value) {
        return words(String.join(",", value.texts()));
    }

    private static List<String> words(String withCommas) {
        return Stream.of(withCommas.split(",", -1))
                .map(String::strip)
                .filter(word -> !word.isEmpty())
                .toList();
    }

    private static void requireKnownKeys(Value owner, List<String> known) {
        owner.fields().forEach((key, value) -> {
            // Keys that start with "x-", such as "x-common", are free for the user to define YAML anchors under.
            if (!known.contains(key) && !key.startsWith("x-")) {
                throw value.error("unknown key '" + key + "'; the keys here are: " + String.join(", ", known));
            }
        });
    }
}
