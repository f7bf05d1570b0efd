package dev.relnotes.bench;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/**
 * Run by bin/benchmark, with the launcher, a folder that has the peers and hello.jar, and optionally a folder of notes.
 */
public final class Benchmark {
    private static final int SMALL = 44_000;
    private static final int LARGE = 10_000_000;
    private static final int NAMES = 500;
    private static final int FILES = 10_000;
    private static final String PEER = "node_modules/changelog-parser/bin/cli.js";
    private static final String PARSE_CHANGELOG = "console.log(JSON.stringify(require('parse-changelog')"
            + "(require('fs').readFileSync(process.argv[1], 'utf8'))))";

    private Benchmark() {}

    /** The yardstick for start-up. */
    public static final class Hello {
        public static void main(String[] args) {
            System.out.println("Hello");
        }
    }

    public static void main(String[] args) throws IOException, InterruptedException {
        String relnotes = args[0];
        Path work = Path.of(args[1]);
        List<String> notes = args.length > 2 ? read(Path.of(args[2])) : List.of();
        Path small = Files.writeString(
                work.resolve("small.md"),
                notes.stream()
                        .min(Comparator.comparingInt(text -> Math.abs(text.length() - SMALL)))
                        .orElseGet(() -> Changelogs.of(SMALL)));
        Path large =
                Files.writeString(work.resolve("large.md"), notes.isEmpty() ? Changelogs.of(LARGE) : repeated(notes));
        Path ten = Files.writeString(work.resolve("ten.md"), Changelogs.of(LARGE));
        System.out.printf(
                "Java %s, %d cores, %s notes%n",
                Runtime.version(), Runtime.getRuntime().availableProcessors(), notes.isEmpty() ? "generated" : "given");
        String parts = System.getenv().getOrDefault("PARTS", "review,chart,small,large,question,growth,search");
        for (String part : parts.split(",", -1)) {
            switch (part) {
                case "review" -> PullRequests.race(relnotes, work);
                case "chart" -> charts(relnotes, work);
                case "small" -> small(relnotes, work, small);
                case "large" -> large(relnotes, work, large);
                case "question" -> question(relnotes, work, ten);
                case "growth" -> growth(relnotes, work, ten);
                case "search" -> against(relnotes, work);
                default -> throw new IllegalArgumentException("PARTS names '" + part + "', which is no part");
            }
        }
    }

    private static void small(String relnotes, Path work, Path small) throws IOException, InterruptedException {
        new Race(work)
                .add("changelog-parser", "node", PEER, small)
                .add("relnotes", relnotes, "parse", "-q", small, "-o", "json")
                .add("parse-changelog", "node", "-e", PARSE_CHANGELOG, small)
                .add("hello-world jar", Path.of(System.getProperty("java.home"), "bin", "java"), "-jar", "hello.jar")
                .run(Files.size(small) / 1000 + " KB to JSON", 31);
    }

    private static void large(String relnotes, Path work, Path large) throws IOException, InterruptedException {
        new Race(work)
                .add("changelog-parser", "node", PEER, large)
                .add("relnotes", relnotes, "parse", "-q", large, "-o", "json")
                .run(Files.size(large) / 1_000_000 + " MB to JSON", 5);
    }

    /** A diff needs one history, which a folder repeated many times is not, so this input is always generated. */
    private static void question(String relnotes, Path work, Path ten) throws IOException, InterruptedException {
        new Race(work)
                .add("changelog-parser", "node", PEER, ten)
                .add(
                        "diff of two neighbours",
                        relnotes,
                        "diff",
                        ten,
                        "--from",
                        "1.500.0",
                        "--to",
                        "1.500.1",
                        "-o",
                        "json")
                .add("parse --latest", relnotes, "parse", ten, "--latest", "-o", "json")
                .run("a question about 10 MB (generated)", 5);
    }

    private static void charts(String relnotes, Path work) throws IOException, InterruptedException {
        Charts.write(work);
        String render = "helm template chart-%s --values chart-values.yaml";
        new Race(work)
                .add("helm template, both versions", "sh", "-c", render.formatted(1) + " && " + render.formatted(2))
                .add(
                        "diff of two charts",
                        relnotes,
                        "diff",
                        "-q",
                        "helm:chart-1",
                        "helm:chart-2",
                        "--against",
                        "chart-values.yaml",
                        "-o",
                        "json")
                .run("a chart as large as kube-prometheus-stack (generated)", 7);
    }

    private static void growth(String relnotes, Path work, Path ten) throws IOException, InterruptedException {
        Path one = Files.writeString(work.resolve("one.md"), Changelogs.of(LARGE / 10));
        new Race(work)
                .add("1 MB", relnotes, "parse", one, "-o", "json")
                .add("10 MB", relnotes, "parse", ten, "-o", "json")
                .run("parse, ten times the input (generated)", 3);
        new Race(work)
                .add("1 MB", relnotes, "diff", one, "--from", "1.0.0", "-o", "json")
                .add("10 MB", relnotes, "diff", ten, "--from", "1.0.0", "-o", "json")
                .run("diff of all releases, ten times the input (generated)", 3);
        new Race(work)
                .add(
                        "1,200",
                        relnotes,
                        "check",
                        Files.writeString(work.resolve("few.md"), Changelogs.withComponents(1200)))
                .add(
                        "12,000",
                        relnotes,
                        "check",
                        Files.writeString(work.resolve("many.md"), Changelogs.withComponents(12_000)))
                .run("check, ten times the components with one prefix (generated)", 3);
    }

    /** The peer is grep, which is handed the same names as fixed words and knows nothing of keys or comments. */
    private static void against(String relnotes, Path work) throws IOException, InterruptedException {
        StringBuilder notes = new StringBuilder("## 2.0.0\n");
        List<String> names = new ArrayList<>();
        for (int i = 0; i < NAMES; i++) {
            names.add("valve" + i + "_limit");
            notes.append("- Removed `tank.").append(names.get(i)).append("`.\n");
        }
        Path config = Files.createDirectory(work.resolve("config"));
        for (int i = 0; i < FILES; i++) {
            StringBuilder yaml = new StringBuilder("tank:\n  valve" + i + "_limit: 1\n");
            for (int key = 0; key < 60; key++) {
                yaml.append("  gauge").append(key).append(": north-east-pad\n");
            }
            Files.writeString(config.resolve(i + ".yaml"), yaml);
        }
        Path file = Files.writeString(work.resolve("removals.md"), notes + "## 1.0.0\n- First\n");
        new Race(work)
                .add("grep", "grep", "-rnwFf", Files.write(work.resolve("names"), names), config)
                .add("diff alone", relnotes, "diff", file, "--from", "1.0.0", "-o", "json")
                .add("diff --against", relnotes, "diff", file, "--from", "1.0.0", "--against", config, "-o", "json")
                .run(NAMES + " names in " + FILES + " files (generated)", 5);
    }

    private static List<String> read(Path folder) throws IOException {
        List<String> notes = new ArrayList<>();
        try (Stream<Path> files = Files.list(folder)) {
            for (Path file : files.filter(Files::isRegularFile).sorted().toList()) {
                notes.add(new String(Files.readAllBytes(file), StandardCharsets.UTF_8));
            }
        }
        if (notes.isEmpty()) {
            throw new IllegalArgumentException(folder + " has no files");
        }
        return notes;
    }

    private static String repeated(List<String> notes) {
        StringBuilder all = new StringBuilder();
        for (int i = 0; all.length() < LARGE; i++) {
            all.append(notes.get(i % notes.size())).append("\n\n");
        }
        return all.toString();
    }
}
