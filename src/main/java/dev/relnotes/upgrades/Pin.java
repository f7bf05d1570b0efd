package dev.relnotes.upgrades;

import dev.relnotes.model.RelnotesException;
import dev.relnotes.source.Decoder;
import dev.relnotes.source.LocalFiles;
import dev.relnotes.upgrades.git.repo.Git;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Says where the user's repository states a project's version: the version is what the one group of the regular
 * expression {@code match} captures in {@code file}.
 */
record Pin(String file, Pattern match) {
    String inWorkTree(LocalFiles files) {
        return matched(files.text(file).text(), file);
    }

    String at(String revision) {
        Path path = LocalFiles.path(file).toAbsolutePath();
        String place = file + " at " + revision;
        Git git = new Git(path.resolveSibling(""));
        Git.Answer shown = git.run(List.of("show", "--end-of-options", revision + ":./" + path.getFileName()));
        if (shown.status() != 0) {
            throw new RelnotesException(
                    "git cannot show " + place + ": " + shown.complaint() + " (a shallow clone may lack it)");
        }
        return matched(Decoder.decode(shown.output(), place).text(), place);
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
