package dev.relnotes.source.helm;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.relnotes.model.RelnotesException;
import dev.relnotes.model.Version;
import dev.relnotes.model.Warning;
import dev.relnotes.source.Batch;
import dev.relnotes.source.Document;
import dev.relnotes.source.http.Network;
import dev.relnotes.source.oci.Registry;
import dev.relnotes.tree.Value;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * A Helm chart in an OCI registry. A registry has no index.yaml, so reading each version's list of changes costs one
 * request.
 */
final class RegistryChart implements Chart {
    /**
     * The most OCI manifests to fetch for one Helm chart. Docker Hub counts each manifest as a pull, and allows about a
     * hundred to those who are not signed in.
     */
    private static final int MAX_MANIFESTS = 80;

    private final String path;
    private final Registry registry;
    private final Network network;

    RegistryChart(String path, Network network) {
        this.path = path.replaceFirst("/$", "");
        this.registry = new Registry(path, origin(), network);
        this.network = network;
    }

    @Override
    public String name() {
        return path.substring(path.lastIndexOf('/') + 1);
    }

    @Override
    public String origin() {
        return "oci://" + path;
    }

    /**
     * Lists the Helm chart's versions, newest first. An OCI tag cannot hold "+", so Helm stores the version
     * 1.2.0+build.7 under the tag 1.2.0_build.7.
     */
    @Override
    public List<String> versions() {
        return registry.tags().stream()
                .flatMap(tag -> Stream.ofNullable(Version.parse(tag.replace('_', '+'))))
                .filter(version -> version.size() > 1)
                .sorted(Comparator.reverseOrder())
                .map(Version::toString)
                .toList();
    }

    private Value manifest(String version) {
        return registry.manifest(version.replace('+', '_'));
    }

    /**
     * Fetches the list of changes of each chart version from its OCI manifest. Once the limit on requests is reached,
     * the remaining versions get no changes, so that they are reported as having no notes.
     */
    @Override
    public Batch changes(List<String> versions) {
        List<Document> documents = new ArrayList<>();
        for (String version : versions) {
            ObjectNode chart = JsonNodeFactory.instance
                    .objectNode()
                    .put("apiVersion", "v2")
                    .put("name", name())
                    .put("version", version);
            if (documents.size() < MAX_MANIFESTS) {
                addAnnotations(chart, manifest(version).at("annotations"));
            }
            documents.add(Document.of(origin() + ":" + version, chart.toString(), Document.Syntax.JSON));
        }
        Warning limited = new Warning(
                origin(),
                0,
                Warning.Rule.USAGE,
                "only the changes of the newest " + MAX_MANIFESTS + " versions were read");
        return new Batch(documents, versions.size() > MAX_MANIFESTS ? List.of(limited) : List.of(), null);
    }

    /**
     * Restores a chart's annotations and date from its OCI manifest. When Helm pushes a chart, it copies the
     * annotations of Chart.yaml into the manifest and adds the date.
     */
    private static void addAnnotations(ObjectNode chart, Value annotations) {
        chart.put("created", annotations.find("org.opencontainers.image.created"));
        ObjectNode copies = chart.putObject("annotations");
        if (annotations.isMapping()) {
            annotations.fields().forEach((key, value) -> copies.put(key, value.textOrNull()));
        }
    }

    @Override
    public Value metadata(String version) {
        return registry.configOf(manifest(version));
    }

    @Override
    public Map<String, byte[]> files(String version) {
        String what = origin() + ":" + version;
        Value layer = manifest(version).at("layers").oneOrMore().stream()
                .filter(part -> String.valueOf(part.find("mediaType"))
                        .matches("application/(?:vnd\\.cncf\\.helm.*)?tar\\+gzip"))
                .findFirst()
                .orElseThrow(
                        () -> new RelnotesException(what + " is not a Helm chart; for an image, use image:HOST/PATH"));
        return new ChartFiles(what, network.options()).ofArchive(registry.blob(layer));
    }
}
