package dev.relnotes.upgrades.git.shapes;

import dev.relnotes.tree.Value;
import dev.relnotes.upgrades.git.repo.RepoPaths;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * A package's version, as one of the user's files pins it.
 *
 * @param version the version as written, without quotes or a digest
 * @param digest the image's digest or the GitHub Action's commit id that stands beside the version, or ""
 * @param file the file that holds the version's text, at {@code line}
 * @param owner the name of the Helm release, Kubernetes resource or Terraform block around the version, which tells two
 *     uses of one package apart
 * @param setup collects the files and values that configure the package. It is run only if the version changed.
 */
public record Pinned(
        Upstream upstream, String version, String digest, String file, int line, String owner, Consumer<Setup> setup) {
    /**
     * Makes a pinned version from a YAML or HCL value such as {@code 1.2.0@sha256:...}. Gives nothing if the value is
     * blank, a list or a mapping.
     */
    static Stream<Pinned> at(Value version, Upstream upstream, String owner, Consumer<Setup> setup) {
        if (!(version.content() instanceof String text) || text.isBlank()) {
            return Stream.empty();
        }
        return Stream.of(
                of(text, version.origin(), version.textLine(), upstream).ownedBy(owner, setup));
    }

    /**
     * Makes a pinned version from the text on a line. The package is taken to be configured by that file and, usually,
     * by the other files in its folder.
     */
    static Pinned of(String written, String file, int line, Upstream upstream) {
        String[] parts = written.strip().split("@(?=sha\\d)", 2);
        String digest = parts.length > 1 ? parts[1] : "";
        String folderName = RepoPaths.name(RepoPaths.folder(file));
        return new Pinned(upstream, parts[0], digest, file, line, folderName, setup -> setup.around(file, line));
    }

    Pinned ownedBy(String name, Consumer<Setup> ownSetup) {
        return new Pinned(upstream, version, digest, file, line, name, ownSetup);
    }

    Pinned withDigest(String other) {
        return new Pinned(upstream, version, other, file, line, owner, setup);
    }

    /** The file and the line at which the version is written, as in {@code apps/web.yaml:12}. */
    public String place() {
        return file + ":" + line;
    }
}
