package dev.relnotes.upgrades.git;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;

import dev.relnotes.model.ReadOptions;
import dev.relnotes.model.Updates;
import dev.relnotes.tree.Value;
import dev.relnotes.upgrades.Finding;
import dev.relnotes.upgrades.UpgradeFinder;
import dev.relnotes.upgrades.Usage;
import dev.relnotes.upgrades.bots.Description;
import dev.relnotes.upgrades.git.repo.Git;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A git repository for a test. In the text of its files, «a|b» is a at the base and b in the work tree. */
record Repo(Path folder) {
    private static final Pattern CHOICE = Pattern.compile("«([^|»]*)\\|([^»]*)»");

    /** Makes the repository from one text, in which a line "== path" starts each file. */
    static Repo of(Path folder, String files) {
        Repo repo = new Repo(folder);
        repo.git("init", "-q", "--template=");
        repo.write("== relnotes.yaml\nignore: []\n" + CHOICE.matcher(files).replaceAll("$1"));
        repo.git("add", "-A");
        repo.commit();
        repo.write(CHOICE.matcher(files).replaceAll("$2"));
        return repo;
    }

    void commit() {
        git("-c", "user.name=t", "-c", "user.email=t@example.com", "-c", "commit.gpgsign=false", "commit", "-qam", "x");
    }

    void git(String... arguments) {
        Git.Answer answer = new Git(folder).run(List.of(arguments));
        assertEquals(0, answer.status(), answer.complaint());
    }

    void write(String files) {
        try {
            for (String file : Stream.of(files.split("(?m)^== ", -1)).skip(1).toList()) {
                String[] parts = file.split("\r?\n", 2);
                Files.createDirectories(folder.resolve(parts[0]).getParent());
                Files.writeString(folder.resolve(parts[0]), parts[1]);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    Updates updates() {
        return GitDiff.updates(folder, "HEAD", ReadOptions.builder().build());
    }

    List<String> bumps() {
        return updates().updates().stream()
                .map(bump -> String.join(" ", bump.type().id(), bump.from(), bump.to(), bump.source()))
                .toList();
    }

    UpgradeFinder.Found found(String base, Description description) {
        ReadOptions options = ReadOptions.builder().environment(name -> null).build();
        return new DiffUpgrades(
                        base, description, folder.resolve("relnotes.yaml").toString(), options)
                .find();
    }

    Finding finding() {
        List<Finding> findings = found("HEAD", null).findings();
        assertEquals(1, findings.size(), findings.toString());
        return findings.get(0);
    }

    private Usage usage() {
        return assertInstanceOf(Finding.Upgrade.class, finding()).usage();
    }

    /** The only upgrade's scope, as "a.yaml b.yaml:3-7 c.yaml:5-". */
    String scope() {
        return usage().scope().stream()
                .map(region -> (region.file() + ":" + region.firstLine() + "-" + region.lastLine())
                        .replace("" + Integer.MAX_VALUE, "")
                        .replaceFirst(":1-$", ""))
                .collect(Collectors.joining(" "));
    }

    /** For each installation of the only upgrade, its scalars in order, as "fuel.port@values.yaml:3". */
    List<String> values() {
        return usage().installations().stream()
                .map(layers ->
                        layers.stream().flatMap(layer -> leaves("", layer)).collect(Collectors.joining(" ")))
                .toList();
    }

    List<String> unread() {
        return usage().unreadValues();
    }

    private static Stream<String> leaves(String path, Value value) {
        if (!value.isMapping()) {
            return Stream.of(path.substring(1) + "@" + value.origin() + ":" + value.line());
        }
        return value.fields().entrySet().stream()
                .flatMap(field -> leaves(path + "." + field.getKey(), field.getValue()));
    }
}
