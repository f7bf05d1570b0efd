package dev.relnotes.upgrades.git.shapes;

import dev.relnotes.tree.Value;
import dev.relnotes.upgrades.git.repo.RepoPaths;
import dev.relnotes.upgrades.git.repo.Revision;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;

/** Follows the {@code resources} of kustomizations, to tell which files an overlay is built from. */
record Kustomizations(Revision revision) {
    /** Whether a folder has a kustomization with resources. A component, which only patches, has none. */
    boolean listsResources(String folder) {
        return !resourcesOf(folder).isEmpty();
    }

    /** Whether the kustomization of a folder takes in a file, through any others and through Flux's Kustomizations. */
    boolean includes(String folder, String file) {
        Deque<String> open = new ArrayDeque<>(resourcesOf(folder));
        Set<String> seen = new HashSet<>(open);
        while (!open.isEmpty()) {
            String path = open.remove();
            boolean isFile = revision.paths().contains(path);
            List<String> next = isFile ? appliedBy(path) : resourcesOf(path);
            // Flux applies everything in a folder that has no kustomization.
            if (path.equals(file) || (next.isEmpty() && RepoPaths.isUnder(file, path))) {
                return true;
            }
            next.stream().filter(seen::add).forEach(open::add);
        }
        return false;
    }

    private List<String> resourcesOf(String folder) {
        return Stream.of("kustomization.yaml", "kustomization.yml")
                .flatMap(name -> revision.file(RepoPaths.resolve(folder, name)).documents().stream())
                .flatMap(kustomization -> Stream.of(kustomization.at("resources"), kustomization.at("bases")))
                .flatMap(list -> list.each().stream())
                .map(item -> RepoPaths.resolve(folder, Objects.toString(item.content(), "")))
                .toList();
    }

    private List<String> appliedBy(String file) {
        return revision.file(file).documents().stream()
                .filter(document -> "Kustomization".equals(document.find("kind")))
                .map(document -> document.at("spec").at("path"))
                .filter(path -> path.content() instanceof String)
                .map(Value::text)
                .map(path -> RepoPaths.resolve("", path))
                .toList();
    }
}
