package dev.relnotes.upgrades.git.shapes;

import dev.relnotes.model.Update;
import dev.relnotes.tree.Value;
import dev.relnotes.upgrades.git.repo.RepoFile;
import dev.relnotes.upgrades.git.repo.Revision;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Finds the versions that an Argo CD Application or ApplicationSet pins: each YAML mapping with {@code repoURL} and
 * {@code targetRevision}. A mapping with {@code chart} or an {@code oci://} address pins a Helm chart, and any other
 * pins a git repository.
 */
final class ArgoSource implements Shape {
    /**
     * Matches the prefix with which Argo CD names a values file from a repository's root: a reference such as
     * "$values/", or the start of a raw.githubusercontent.com address.
     */
    private static final Pattern ROOT_PREFIX = Pattern.compile(
            "^(?:\\$[\\w-]++|https://raw\\.githubusercontent\\.com/[^/]++/[^/]++/(?:refs/heads/)?[^/]++)/");

    @Override
    public List<Pinned> in(RepoFile file, Revision revision) {
        return file.documents().stream()
                .flatMap(document -> sourcesIn(document).flatMap(source -> pinned(source, document)))
                .toList();
    }

    static Stream<Value> sourcesIn(Value document) {
        return Trees.mappings(document).stream().filter(mapping -> mapping.has("repoURL"));
    }

    private static Stream<Pinned> pinned(Value source, Value document) {
        Upstream upstream = upstream(source);
        return Pinned.at(source.at("targetRevision"), upstream, Trees.ownerOf(document), setup -> {
            // Argo CD's repoURL and targetRevision may also stand outside an Application, in the values of a Helm chart
            // that generates Applications. Then only their own mapping configures the package, and not the whole
            // document.
            setup.include(Trees.text(document, "kind").startsWith("Application") ? document : source);
            sourcesIn(document).filter(other -> other.line() != source.line()).forEach(setup::exclude);
            if (upstream.type() == Update.Type.CHART || source.has("helm")) {
                Installation installation = setup.installation();
                addValues(source, null, installation);
                Value patch = document.at("spec").at("templatePatch");
                if (patch.content() instanceof String text && text.contains("helm:")) {
                    installation.unread(patch, "are computed");
                }
            }
        });
    }

    private static Upstream upstream(Value source) {
        String address = Trees.text(source, "repoURL");
        String chart = source.find("chart");
        if (chart != null) {
            boolean namesChartTwice = address.startsWith("oci://") && address.endsWith("/" + chart);
            return Upstream.chart(address, namesChartTwice ? address : chart);
        }
        return address.startsWith("oci://") ? Upstream.chart(null, address) : Upstream.repository(address);
    }

    /**
     * Adds the Helm values that an Argo CD Application gives under the {@code helm} key of its source, in Argo CD's
     * order of precedence.
     *
     * @param chartFolder the chart's folder if this repository holds it, or else null. A relative path in {@code
     *     valueFiles} starts in the chart, so for a remote chart it names no file of the user's.
     */
    static void addValues(Value source, @Nullable String chartFolder, Installation installation) {
        Value helm = source.at("helm");
        for (Value file : helm.at("valueFiles").each()) {
            String path = Objects.toString(file.content(), "");
            Matcher prefix = ROOT_PREFIX.matcher(path);
            if (prefix.find()) {
                installation.file(file, path.substring(prefix.end()), "");
            } else if (chartFolder != null) {
                installation.file(file, path, chartFolder);
            } else if (path.contains("/")) {
                installation.file(file);
            }
        }
        installation.inline(helm.at(helm.has("valuesObject") ? "valuesObject" : "values"));
        helm.at("parameters").each().forEach(installation::set);
        helm.at("fileParameters").each().forEach(installation::setToAnything);
    }
}
