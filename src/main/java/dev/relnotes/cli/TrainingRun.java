package dev.relnotes.cli;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;

/**
 * Runs the common commands once, so that the JVM loads the classes that they need. The launcher script stores those
 * classes in a class-data archive, which makes later starts faster.
 */
public final class TrainingRun {
    private static final List<String> COMMANDS = List.of(
            "parse -o json",
            "parse --latest --kind fix",
            "parse -o yaml",
            "parse -o csv",
            "diff --from 1.1.0 --fail-on risky",
            "versions",
            "check",
            "--help");

    private TrainingRun() {}

    public static void main(String[] args) throws IOException {
        Path notes = Files.createTempFile("relnotes", ".md");
        try (InputStream in = TrainingRun.class.getResourceAsStream("training.md")) {
            Files.copy(in, notes, StandardCopyOption.REPLACE_EXISTING);
            for (String command : COMMANDS) {
                List<String> line = new ArrayList<>(List.of(command.split(" ", -1)));
                line.add(notes.toString());
                Main.run(line.toArray(new String[0]), Host.ofProcess());
            }
        } finally {
            Files.delete(notes);
        }
    }
}
