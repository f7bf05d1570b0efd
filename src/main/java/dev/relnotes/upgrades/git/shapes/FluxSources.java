package dev.relnotes.upgrades.git.shapes;

import dev.relnotes.tree.Value;
import dev.relnotes.upgrades.git.repo.RepoFile;
import dev.relnotes.upgrades.git.repo.Revision;
import java.util.List;
import java.util.stream.Stream;

/**
 * Finds the versions that Flux's OCIRepository and GitRepository resources pin with their {@code url} and {@code ref}.
 */
final class FluxSources implements Shape {
    @Override
    public List<Pinned> in(RepoFile file, Revision revision) {
        return Stream.concat(
                        Trees.ofKind(file, "OCIRepository").flatMap(source -> artifact(source, revision)),
                        Trees.ofKind(file, "GitRepository").flatMap(source -> repository(source, revision)))
                .toList();
    }

    private static Value version(Value source) {
        Value ref = source.at("spec").at("ref");
        return ref.at(Stream.of("semver", "tag", "commit")
                .filter(ref::has)
                .findFirst()
                .orElse("digest"));
    }

    private static Stream<Pinned> repository(Value source, Revision revision) {
        Upstream upstream = Upstream.repository(Trees.text(source.at("spec"), "url"));
        String name = Trees.nameOf(source);
        return Pinned.at(version(source), upstream, name, setup -> {
            setup.around(source.origin(), source.line());
            for (Value release : revision.resources("HelmRelease", name)) {
                Value reference = release.at("spec").at("chart").at("spec").at("sourceRef");
                if ("GitRepository".equals(reference.find("kind")) && name.equals(reference.find("name"))) {
                    FluxValues.addWithPatches(release, setup::installation, setup);
                }
            }
        });
    }

    /**
     * Reads the version that a Flux OCIRepository pins. The artifact is either a Helm chart or plain Kubernetes
     * manifests, whose notes are looked up like those of a container image.
     */
    private static Stream<Pinned> artifact(Value source, Revision revision) {
        Value spec = source.at("spec");
        String url = Trees.text(spec, "url");
        String hints = url + Trees.text(spec.at("layerSelector"), "mediaType");
        boolean isChart = hints.contains("helm")
                || hints.contains("chart")
                || !releasesOf(source, revision).isEmpty();
        Upstream upstream = isChart ? Upstream.chart(null, url) : Upstream.image(url.replace("oci://", ""));
        Stream<Pinned> pinned = Pinned.at(version(source), upstream, Trees.nameOf(source), setup -> {
            List<Value> releases = releasesOf(source, revision);
            setup.include(source);
            if (releases.isEmpty()) {
                setup.around(source.origin(), source.line());
            }
            for (Value release : releases) {
                setup.aroundReleases(release.origin(), releases);
                FluxValues.addWithPatches(release, setup::installation, setup);
            }
        });
        String digest = spec.at("ref").find("digest");
        return digest == null ? pinned : pinned.map(each -> each.withDigest(digest));
    }

    /**
     * Finds the Flux HelmReleases whose {@code chartRef} names this OCIRepository. If several OCIRepositories have that
     * name, a HelmRelease belongs to the one whose file is nearest to its own.
     */
    private static List<Value> releasesOf(Value source, Revision revision) {
        String name = Trees.nameOf(source);
        List<Value> namesakes = revision.resources("OCIRepository", name).stream()
                .filter(other -> Trees.nameOf(other).equals(name))
                .toList();
        return revision.resources("HelmRelease", name).stream()
                .filter(release -> name.equals(release.at("spec").at("chartRef").find("name")))
                .filter(release -> Trees.nearest(Stream.concat(Stream.of(source), namesakes.stream()), release.origin())
                        .filter(nearest -> nearest.origin().equals(source.origin()))
                        .isPresent())
                .toList();
    }
}
