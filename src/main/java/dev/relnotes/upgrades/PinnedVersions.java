package dev.relnotes.upgrades;

import dev.relnotes.model.RelnotesException;
import dev.relnotes.source.Decoder;
import dev.relnotes.source.LocalFiles;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Reads a version where it stands in the user's repository, in the work tree or at a git revision. */
public final class PinnedVersions {
    private PinnedVersions() {}

    public static String inWorkTree(Manifest.Pin pin, String file, LocalFiles files) {
        return matched(pin, files.text(file).text(), file);
    }

    public static String at(String revision, Manifest.Pin pin, String file) {
        Path path = LocalFiles.path(file).toAbsolutePath();
        String place = file + " at " + revision;
        try {
            Process git = new ProcessBuilder(
                            "git",
                            "-C",
                            String.valueOf(path.getParent()),
                            "show",
                            "--end-of-options",
                            revision + ":./" + path.getFileName())
                    .redirectErrorStream(true)
                    .start();
            String output =
                    Decoder.decode(git.getInputStream().readAllBytes(), place).text();
            if (git.waitFor() != 0) {
                throw new RelnotesException("git cannot show " + place + ": "
                        + output.lines().findFirst().orElse("") + " (a shallow clone may lack it)");
            }
            return matched(pin, output, place);
        } catch (IOException e) {
            throw new RelnotesException("--base needs git: " + LocalFiles.cause(e), e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new RelnotesException(place + ": interrupted", e);
        }
    }

    private static String matched(Manifest.Pin pin, String text, String place) {
        List<String> versions = pin.match()
                .matcher(text)
                .results()
                .flatMap(match -> Stream.ofNullable(match.group(1)))
                .distinct()
                .toList();
        if (versions.size() != 1) {
            throw new RelnotesException(place + ": the pin's 'match' finds "
                    + (versions.isEmpty() ? "no version" : versions.size() + " different versions"));
        }
        return versions.get(0);
    }
}
