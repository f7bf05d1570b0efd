package dev.relnotes.review;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.relnotes.Cli;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A baseline that an older relnotes wrote still holds where the notes are read better today. */
class OlderBaselineTest {
    @ParameterizedTest
    @CsvSource({"1.1.0, Removed the hatch., 0", "1.1.0, Removed the ramp., 1", "1.2.0, Removed the hatch., 1"})
    void aCreditThatWasLeftInTheTextDoesNotReopenItsEntry(String version, String text, int status, @TempDir Path folder)
            throws IOException {
        Path baseline = Files.writeString(folder.resolve("reviewed.yaml"), """
                reviewed:
                  - {id: "0a1b2c3d", version: "1.1.0", text: "Removed the hatch. @ada e47e56d"}
                """);
        String notes = "## " + version + "\n- " + text + " (@ada)\n## 1.0.0\n- First\n";
        Cli run = Cli.piped(notes, "diff", "--from", "1.0.0", "--fail-on", "risky", "--baseline", baseline.toString());
        assertEquals(status, run.status(), run.err());
    }
}
