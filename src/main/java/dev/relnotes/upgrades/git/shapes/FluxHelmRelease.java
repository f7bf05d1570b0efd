package dev.relnotes.upgrades.git.shapes;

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
 * Finds the chart version that a Flux HelmRelease pins in {@code spec.chart.spec.version}. The chart's address is taken
 * from the HelmRepository that the HelmRelease refers to.
 */
final class FluxHelmRelease implements Shape {
    private static final Pattern REGISTRY_COMMENT = Pattern.compile("#\\s*+renovate:.*registryUrl=(\\S++)");

    @Override
    public List<Pinned> in(RepoFile file, Revision revision) {
        return Trees.ofKind(file, "HelmRelease")
                .filter(release -> chartOf(release).has("version"))
                .flatMap(release -> pinned(release, revision))
                .toList();
    }

    /** Returns the files with a Flux HelmRelease that may take its chart from a HelmRepository in the given file. */
    static Stream<String> usersOf(RepoFile file, Revision revision) {
        return Trees.ofKind(file, "HelmRepository")
                .flatMap(repository -> revision.resources("HelmRelease", Trees.nameOf(repository)).stream())
                .map(Value::origin);
    }

    private static Value chartOf(Value release) {
        return release.at("spec").at("chart").at("spec");
    }

    private static Stream<Pinned> pinned(Value release, Revision revision) {
        Value full = chartOf(release).has("sourceRef") ? release : patchedBy(release, revision);
        Value chart = chartOf(full);
        String name = Objects.requireNonNullElse(chart.find("chart"), Trees.nameOf(release));
        String repository = repository(chart.at("sourceRef"), revision);
        Upstream upstream = Upstream.chart(repository == null ? commented(chart, revision) : repository, name);
        return Pinned.at(chartOf(release).at("version"), upstream, Trees.nameOf(release), setup -> {
            setup.aroundReleases(release.origin(), List.of(release));
            if (full.equals(release)) {
                FluxValues.addWithPatches(release, setup::installation, setup);
            } else {
                FluxValues.add(full, List.of(release), setup.installation(), setup);
            }
        });
    }

    /**
     * A kustomize overlay may patch only the version of a Flux HelmRelease. This returns the full HelmRelease that is
     * patched, or the patch itself if none is found.
     */
    private static Value patchedBy(Value patch, Revision revision) {
        String name = Trees.nameOf(patch);
        Stream<Value> candidates = revision.resources("HelmRelease", name).stream()
                .filter(release ->
                        Trees.nameOf(release).equals(name) && chartOf(release).has("sourceRef"));
        return Trees.nearest(candidates, patch.origin()).orElse(patch);
    }

    /**
     * Reads a chart repository's address from a "# renovate: registryUrl=..." comment above the chart's name. This
     * helps when the Flux HelmRepository that has the address is not in the user's git repository.
     */
    private static @Nullable String commented(Value chart, Revision revision) {
        Value name = chart.at("chart");
        Matcher comment = REGISTRY_COMMENT.matcher(revision.file(name.origin()).line(Math.max(1, name.line() - 1)));
        return comment.find() ? comment.group(1) : null;
    }

    private static @Nullable String repository(Value reference, Revision revision) {
        String name = reference.find("name");
        String kind = Objects.requireNonNullElse(reference.find("kind"), "HelmRepository");
        if (name == null || !kind.equals("HelmRepository")) {
            return null;
        }
        List<Value> named = revision.resources(kind, name).stream()
                .filter(repository -> Trees.nameOf(repository).equals(name))
                .toList();
        Stream<Value> inNamespace = named.stream()
                .filter(repository ->
                        Trees.text(repository.at("metadata"), "namespace").equals(reference.find("namespace")));
        return Trees.nearest(inNamespace, reference.origin())
                .or(() -> Trees.nearest(named.stream(), reference.origin()))
                .map(repository -> repository.at("spec").find("url"))
                .orElse(null);
    }
}
