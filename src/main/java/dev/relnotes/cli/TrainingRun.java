package dev.relnotes.cli;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.http.HttpClient;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/**
 * Runs the common commands once on a few small files, so that the JVM loads the classes that they need. The launcher
 * script stores those classes in a class-data archive, which makes later starts faster. The run uses no network and no
 * git, so a report on a manifest stands in for {@code report --base}.
 */
public final class TrainingRun {
    private static final List<String> FILES = List.of(
            "CHANGELOG.md",
            "CHANGELOG-1.1.md",
            "description.md",
            "relnotes.yaml",
            "deploy/release.yaml",
            "old/Chart.yaml",
            "old/values.yaml",
            "old/templates/pod.yaml",
            "new/Chart.yaml",
            "new/values.yaml",
            "new/values.schema.json",
            "new/templates/pod.yaml");

    /** In these command lines, "~" stands for the folder that the files are copied to. */
    private static final List<String> COMMANDS = List.of(
            "parse ~/CHANGELOG.md -o json",
            "parse ~/CHANGELOG-1.1.md -o json",
            "parse ~/CHANGELOG.md --latest --kind fix",
            "parse ~/CHANGELOG.md -o yaml",
            "parse ~/CHANGELOG.md -o csv",
            "diff ~/CHANGELOG.md --from 1.1.0 --fail-on risky",
            "versions ~/CHANGELOG.md",
            "check ~/CHANGELOG.md",
            "bumps ~/description.md",
            "diff helm:~/old helm:~/new --against ~/deploy/release.yaml --offline -o json",
            "report ~/relnotes.yaml --against ~/deploy --fail-on breaking,mentioned --summary --offline",
            "report ~/relnotes.yaml --against ~/deploy --fail-on breaking,mentioned -o annotations --offline",
            "--help");

    private TrainingRun() {}

    public static void main(String[] args) throws IOException {
        Path folder = Files.createTempDirectory("relnotes");
        try {
            runIn(folder, Host.ofProcess().out());
        } finally {
            try (Stream<Path> all = Files.walk(folder)) {
                for (Path path : all.sorted(Comparator.reverseOrder()).toList()) {
                    Files.delete(path);
                }
            }
        }
        // Making a client loads the JDK's TLS classes, and connects to nothing.
        HttpClient.newHttpClient();
    }

    /** Copies the files into the folder, and runs each command. Their output and messages both go to {@code out}. */
    static void runIn(Path folder, OutputStream out) throws IOException {
        for (String name : FILES) {
            Files.createDirectories(folder.resolve(name).getParent());
            try (InputStream in = TrainingRun.class.getResourceAsStream("training/" + name)) {
                Files.copy(Objects.requireNonNull(in, name), folder.resolve(name));
            }
        }
        Map<String, String> environment = Map.of("RELNOTES_CACHE_DIR", folder.toString());
        Host host = new Host(InputStream.nullInputStream(), out, out, environment::get, /* terminal= */ false);
        for (String command : COMMANDS) {
            Stream<String> words = Stream.of(command.split(" ")).map(word -> word.replace("~", folder.toString()));
            Main.run(words.toArray(String[]::new), host);
        }
    }
}
