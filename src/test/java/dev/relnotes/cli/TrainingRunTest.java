package dev.relnotes.cli;

import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TrainingRunTest {
    /** The launcher hides the run's output, so a command that stopped early would only show as a slower start. */
    @Test
    void everyCommandRunsToItsEnd(@TempDir Path folder) throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        TrainingRun.runIn(Files.createDirectory(folder.resolve("with space")), out);
        String printed = out.toString(StandardCharsets.UTF_8);
        assertFalse(printed.contains("relnotes: error"), printed);
        assertTrue(printed.contains("\"evidence\": \"chart\""), printed);
        assertTrue(printed.contains("\"subject\": \"--choke\""), printed);
    }
}
