package dev.relnotes.upgrades;

import dev.relnotes.model.RelnotesException;
import dev.relnotes.source.Decoder;
import dev.relnotes.source.LocalFiles;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Says where a version stands in the user's repository: it is what the one group of {@code match} finds in a file. */
record Pin(String file, Pattern match) {
    String inWorkTree(LocalFiles files) {
        return matched(files.text(file).text(), file);
    }

    String at(String revision) {
        Path path = LocalFiles.path(file).toAbsolutePath();
        String place = file + " at " + revision;
        try {
            String folder = String.valueOf(path.getParent());
            String object = revision + ":./" + path.getFileName();
            Process git = new ProcessBuilder("git", "-C", folder, "show", "--end-of-options", object)
                    .redirectErrorStream(true)
                    .start();
            String output =
                    Decoder.decode(git.getInputStream().readAllBytes(), place).text();
            if (git.waitFor() != 0) {
                throw new RelnotesException("git cannot show " + place + ": "
                        + output.lines().findFirst().orElse("") + " (a shallow clone may lack it)");
            }
            return matched(output, place);
        } catch (IOException e) {
            throw new RelnotesException("--base needs git: " + LocalFiles.cause(e), e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new RelnotesException(place + ": interrupted", e);
        }
    }

    private String matched(String text, String place) {
        List<String> versions = match.matcher(text)
                .results()
                .flatMap(found -> Stream.ofNullable(found.group(1)))
                .distinct()
                .toList();
        if (versions.size() != 1) {
            throw new RelnotesException(place + ": the pin's 'match' finds "
                    + (versions.isEmpty() ? "no version" : versions.size() + " different versions"));
        }
        return versions.get(0);
    }
}
