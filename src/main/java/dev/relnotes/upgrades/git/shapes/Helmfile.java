package dev.relnotes.upgrades.git.shapes;

import dev.relnotes.tree.Templates;
import dev.relnotes.tree.Value;
import dev.relnotes.upgrades.git.repo.RepoFile;
import dev.relnotes.upgrades.git.repo.RepoPaths;
import dev.relnotes.upgrades.git.repo.Revision;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Finds the chart versions under {@code releases} in a helmfile. In {@code chart: acme/web}, "acme" is the name of one
 * of the helmfile's {@code repositories}, which gives the chart's address.
 */
final class Helmfile implements Shape {
    @Override
    public List<Pinned> in(RepoFile file, Revision revision) {
        return itemsOf(file, "releases")
                .filter(release -> release.has("chart"))
                .flatMap(release -> Pinned.at(
                        release.at("version"),
                        upstream(release, file, revision),
                        Trees.text(release, "name"),
                        setup -> addValues(release, setup.installation(), setup)))
                .toList();
    }

    static Stream<Value> itemsOf(RepoFile file, String key) {
        return file.documents().stream().flatMap(document -> document.at(key).each().stream());
    }

    private static Upstream upstream(Value release, RepoFile file, Revision revision) {
        String chart = Trees.text(release, "chart");
        String[] parts = chart.split("/", 2);
        if (parts.length < 2 || chart.startsWith("oci://")) {
            return Upstream.chart(null, chart);
        }
        Predicate<Value> named = repository -> parts[0].equals(repository.find("name"));
        // A helmfile's chart repositories may also be listed in another helmfile: one that this file names under
        // "bases", or one that names this file.
        Optional<Value> repository = itemsOf(file, "repositories")
                .filter(named)
                .findFirst()
                .or(() -> Trees.nearest(
                        revision.yamlMatching("^repositories:").stream()
                                .flatMap(path -> itemsOf(revision.file(path), "repositories"))
                                .filter(named),
                        file.path()));
        return Upstream.chart(repository.map(found -> found.find("url")).orElse(null), parts[1]);
    }

    /** Adds the values of a release, after those of the templates that it inherits. */
    static void addValues(Value release, Installation installation, Setup setup) {
        List<Value> documents = setup.revision().file(release.origin()).documents();
        for (Value inherited : release.at("inherit").each()) {
            List<Value> templates = documents.stream()
                    .map(document -> document.at("templates").at(Trees.text(inherited, "template")))
                    .filter(Value::isMapping)
                    .toList();
            if (templates.isEmpty()) {
                installation.unread(inherited, "are in a template of another file");
            }
            boolean takesValues =
                    inherited.at("except").each().stream().noneMatch(key -> "values".equals(key.content()));
            if (takesValues) {
                templates.forEach(template -> addOwnValues(template, release, installation, setup));
            }
        }
        addOwnValues(release, release, installation, setup);
    }

    private static void addOwnValues(Value holder, Value release, Installation installation, Setup setup) {
        setup.include(holder);
        for (String key : List.of("valuesTemplate", "values")) {
            for (Value values : holder.at(key).each()) {
                if (values.content() instanceof String path) {
                    installation.file(
                            values,
                            Templates.filled(unescaped(path), template -> filled(template, release)),
                            RepoPaths.folder(release.origin()));
                } else {
                    installation.inline(values);
                }
            }
        }
        holder.at("secrets").each().forEach(secret -> installation.unread(secret, "are encrypted"));
        holder.at("set").each().forEach(installation::set);
        holder.at("setString").each().forEach(installation::setToAnything);
    }

    /** A helmfile's template quotes an expression in backticks, so that it is filled in for each release. */
    private static String unescaped(String path) {
        return path.replace("{{`", "").replace("`}}", "");
    }

    /**
     * Fills in a template expression in the path of a helmfile's values file. {@code .Release.Name} and {@code
     * .Release.Namespace} are known from the release, and any other expression becomes the wildcard "*".
     */
    private static String filled(String template, Value release) {
        if (template.contains(".Release.Namespace")) {
            return Objects.requireNonNullElse(release.find("namespace"), "*");
        }
        return template.contains(".Release.Name") ? Trees.text(release, "name") : "*";
    }
}
