package dev.relnotes.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** Times whole processes in turn, round after round, so that a busy machine slows them all alike. */
final class Race {
    private record Runner(String name, List<String> command, List<Double> seconds, List<Long> kilobytes) {}

    private final List<Runner> runners = new ArrayList<>();
    private final Path work;

    Race(Path work) {
        this.work = work;
    }

    /** The first is what the others are measured against. */
    Race add(String name, Object... command) {
        runners.add(new Runner(
                name, Stream.of(command).map(String::valueOf).toList(), new ArrayList<>(), new ArrayList<>()));
        return this;
    }

    void run(String title, int rounds) throws IOException, InterruptedException {
        for (int round = 0; round <= rounds; round++) {
            for (Runner runner : runners) {
                // Round 0 warms the caches and measures memory, whose wrapper would add to the times.
                once(runner, round == 0);
            }
        }
        System.out.printf("%n%s (median of %d)%n", title, rounds);
        for (Runner runner : runners) {
            System.out.printf(
                    Locale.ROOT,
                    "  %-34s %6.2f x %8.0f ms %6d MB%n",
                    runner.name,
                    median(runner) / median(runners.get(0)),
                    median(runner) * 1000,
                    runner.kilobytes.get(0) / 1024);
        }
    }

    private void once(Runner runner, boolean forMemory) throws IOException, InterruptedException {
        List<String> command =
                new ArrayList<>(forMemory ? List.of("time", "-f", "%M", "-o", work + "/memory") : List.of());
        command.addAll(runner.command);
        ProcessBuilder process = new ProcessBuilder(command)
                .directory(work.toFile())
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .redirectError(ProcessBuilder.Redirect.INHERIT);
        long start = System.nanoTime();
        if (process.start().waitFor() != 0) {
            throw new IllegalStateException("failed: " + command);
        }
        if (forMemory) {
            runner.kilobytes.add(
                    Long.parseLong(Files.readString(work.resolve("memory")).strip()));
        } else {
            runner.seconds.add((System.nanoTime() - start) / 1e9);
        }
    }

    private static double median(Runner runner) {
        return runner.seconds.stream().sorted().toList().get(runner.seconds.size() / 2);
    }
}
