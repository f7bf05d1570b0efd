package dev.relnotes.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Times the review of a pull request: how it grows with the number of upgrades, and with the repository's size. */
final class PullRequests {
    private static final int UPGRADES = 20;
    private static final int FILES_IN_AN_APPLICATION = 10;

    private PullRequests() {}

    static void race(String relnotes, Path work) throws IOException, InterruptedException {
        try (ChartHosts hosts = new ChartHosts(work)) {
            for (int i = 0; i < UPGRADES; i++) {
                hosts.publish("rocket" + i);
            }
            Path one = repository(work.resolve("one"), 5_000, 1);
            Path twenty = repository(work.resolve("twenty"), 5_000, UPGRADES);
            Path large = repository(work.resolve("large"), 50_000, UPGRADES);
            // The cached replies are deleted before each run, so that every request is made. The review must trip.
            String review = """
                    find "$RELNOTES_CACHE_DIR" -mindepth 1 -maxdepth 1 ! -name cds -exec rm -rf {} +
                    cd "$1" && RELNOTES_MIRRORS=$2 "$0" report --base HEAD --summary --fail-on mentioned 2>/dev/null
                    [ $? = 1 ]
                    """;
            new Race(work)
                    .add("1 upgrade", "sh", "-c", review, relnotes, one, hosts.mirrors())
                    .add("20 upgrades", "sh", "-c", review, relnotes, twenty, hosts.mirrors())
                    .run("report --base in 5,000 files, each answer 100 ms late", 5);
            new Race(work)
                    .add("5,000 files", "sh", "-c", review, relnotes, twenty, hosts.mirrors())
                    .add("50,000 files", "sh", "-c", review, relnotes, large, hosts.mirrors())
                    .run("report --base on 20 upgrades, ten times the repository", 5);
        }
    }

    /** A Flux repository with a folder for each application, whose work tree upgrades the first few charts. */
    private static Path repository(Path root, int files, int upgrades) throws IOException, InterruptedException {
        for (int app = 0; app < files / FILES_IN_AN_APPLICATION; app++) {
            Path folder = Files.createDirectories(root.resolve("apps/rocket" + app));
            Files.writeString(folder.resolve("release.yaml"), release(app, "1.0.0"));
            Files.writeString(
                    Files.createDirectories(root.resolve("sources")).resolve("rocket" + app + ".yaml"),
                    """
                    apiVersion: source.toolkit.fluxcd.io/v1
                    kind: HelmRepository
                    metadata: {name: rocket%d}
                    spec: {url: "https://rocket%1$d.example"}
                    """.formatted(app));
            for (int i = 2; i < FILES_IN_AN_APPLICATION; i++) {
                String settings = IntStream.range(0, 30)
                        .mapToObj(key -> "  gauge" + key + ": north-east-pad\n")
                        .collect(Collectors.joining());
                Files.writeString(
                        folder.resolve(i + ".yaml"),
                        "kind: ConfigMap\n" + "metadata: {name: pad%d-%d}\ndata:\n%s".formatted(app, i, settings));
            }
        }
        String commit = "git init -q && git add . && "
                + "git -c gc.auto=0 -c user.name=bench -c user.email=bench@example.com commit -qm base"
                + " && git gc -q";
        if (new ProcessBuilder("sh", "-c", commit)
                        .directory(root.toFile())
                        .inheritIO()
                        .start()
                        .waitFor()
                != 0) {
            throw new IllegalStateException("git failed");
        }
        for (int app = 0; app < upgrades; app++) {
            Files.writeString(root.resolve("apps/rocket" + app + "/release.yaml"), release(app, "1.1.0"));
        }
        return root;
    }

    private static String release(int app, String version) {
        return """
                apiVersion: helm.toolkit.fluxcd.io/v2
                kind: HelmRelease
                metadata: {name: rocket%d}
                spec:
                  chart:
                    spec:
                      chart: rocket%1$d
                      version: %s
                      sourceRef: {kind: HelmRepository, name: rocket%1$d}
                  values:
                    fuel100: 2
                """.formatted(app, version);
    }
}
