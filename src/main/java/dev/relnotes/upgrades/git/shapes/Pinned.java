package dev.relnotes.upgrades.git.shapes;

import dev.relnotes.tree.Value;
import dev.relnotes.upgrades.git.repo.RepoPaths;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * A version that a file pins.
 *
 * @param version as written, without quotes or a digest
 * @param digest the image's digest or the action's commit that stands beside the version, or ""
 * @param file the file that holds the version's text, at {@code line}
 * @param owner the name of the release, resource or block, which tells two uses of one package apart
 * @param setup collects what configures it. It is run only for the versions that changed.
 */
public record Pinned(
        Upstream upstream, String version, String digest, String file, int line, String owner, Consumer<Setup> setup) {
    /** The version that a scalar holds, as in {@code 1.2.0@sha256:...}. Gives nothing if the value is no scalar. */
    static Stream<Pinned> at(Value version, Upstream upstream, String owner, Consumer<Setup> setup) {
        if (!(version.content() instanceof String text) || text.isBlank()) {
            return Stream.empty();
        }
        return Stream.of(
                of(text, version.origin(), version.textLine(), upstream).ownedBy(owner, setup));
    }

    /** A version on a line, which is configured by its file and, usually, the folder of that file. */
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

    /** The file and the line, as in {@code apps/web.yaml:12}. */
    public String place() {
        return file + ":" + line;
    }
}
