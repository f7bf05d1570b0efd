package dev.relnotes.upgrades.git.shapes;

import dev.relnotes.upgrades.git.repo.RepoFile;
import dev.relnotes.upgrades.git.repo.Revision;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Finds every version that a file pins. */
public final class Shapes {
    /**
     * The recognisers of pinned versions. If two of them read the same line, the earlier one wins, which is why the
     * general one for Renovate's comments comes last.
     */
    private static final List<Shape> ALL = List.of(
            new FluxHelmRelease(),
            new FluxSources(),
            new ArgoSource(),
            new UmbrellaChart(),
            new Helmfile(),
            new TerraformBlocks(),
            new ChartKeys(),
            new ActionUse(),
            new ImageKeys(),
            new Dockerfile(),
            new GitHubAddresses(),
            new RenovateComment());

    private Shapes() {}

    public static List<Pinned> in(RepoFile file, Revision revision) {
        List<Pinned> all = new ArrayList<>();
        Set<String> takenLines = new HashSet<>();
        for (Shape shape : ALL) {
            List<Pinned> own = shape.in(file, revision).stream()
                    .filter(pinned -> !takenLines.contains(pinned.place()))
                    .toList();
            own.forEach(pinned -> takenLines.add(pinned.place()));
            all.addAll(own);
        }
        return all;
    }

    /**
     * Returns the other files whose pinned versions can change when this file changes: the Terraform files that may use
     * its variables, and the Flux HelmReleases that may use its HelmRepository.
     */
    public static List<String> dependingOn(RepoFile file, Revision revision) {
        return Stream.concat(
                        TerraformVariables.usersOf(file, revision).stream(), FluxHelmRelease.usersOf(file, revision))
                .toList();
    }
}
