package dev.relnotes.review;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.relnotes.Cli;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class VerdictTest {
    private static final String QUIET_MAJOR = "## 2.0.0\n- Fixed a leak\n## 1.0.0\n- First\n";
    private static final String BREAKING = "## 2.0.0\n- BREAKING: removed `--fuel-port`\n## 1.0.0\n- First\n";

    @TempDir
    Path folder;

    private static Cli diff(String notes, String from, String... options) {
        return Cli.piped(
                notes,
                Stream.concat(Stream.of("diff", "--from", from, "-o", "json"), Stream.of(options))
                        .toArray(String[]::new));
    }

    private static String verdict(Cli run) {
        return run.json().at("/diffs/0/verdict").asText();
    }

    @Test
    void theWorstThatHoldsIsTheVerdict() throws IOException {
        String values = Files.writeString(folder.resolve("values.yaml"), "args: [--fuel-port]\n")
                .toString();
        assertEquals("affected", verdict(diff(BREAKING, "1.0.0", "--against", values)));
        assertEquals("breaking", verdict(diff(BREAKING, "1.0.0")));
        assertEquals("unknown", verdict(diff(QUIET_MAJOR, "1.0.0")));
        assertEquals("clear", verdict(diff(QUIET_MAJOR.replace("2.0.0", "1.1.0"), "1.0.0")));
    }

    @Test
    void whatIsAcceptedOrFilteredOutDoesNotCount() {
        String id =
                diff(BREAKING, "1.0.0").json().at("/releases/0/entries/0/id").asText();
        assertEquals("clear", verdict(diff(BREAKING, "1.0.0", "--accept", id)));
        assertEquals("clear", verdict(diff(BREAKING, "1.0.0", "--kind", "docs")));
    }

    @Test
    void aMajorUpgradeThatNamesNoBreakTripsOnlyItsOwnGate() {
        assertEquals(1, diff(QUIET_MAJOR, "1.0.0", "--fail-on", "major").status());
        assertEquals(0, diff(QUIET_MAJOR, "1.0.0", "--fail-on", "breaking").status());
        assertEquals(0, diff(BREAKING, "1.0.0", "--fail-on", "major").status());
        assertEquals(
                0,
                diff("## 2026.1.0\n- Fixed a leak\n## 2025.9.0\n- First\n", "2025.9.0", "--fail-on", "major")
                        .status());
    }

    @Test
    void itIsAcceptedByItsIdOrInABaseline() {
        String id = diff(QUIET_MAJOR, "1.0.0").json().at("/diffs/0/major/id").asText();
        Cli accepted = diff(QUIET_MAJOR, "1.0.0", "--fail-on", "major", "--accept", id);
        assertEquals(0, accepted.status(), accepted.err());
        assertEquals("clear", verdict(accepted));

        String baseline = folder.resolve("reviewed.yaml").toString();
        assertEquals(
                0,
                diff(QUIET_MAJOR, "1.0.0", "--fail-on", "major", "--baseline", baseline, "--update-baseline")
                        .status());
        assertEquals(
                0,
                diff(QUIET_MAJOR, "1.0.0", "--fail-on", "major", "--baseline", baseline)
                        .status());
        assertEquals(
                1,
                diff(QUIET_MAJOR.replace("2.0.0", "3.0.0"), "1.0.0", "--fail-on", "major", "--baseline", baseline)
                        .status());
    }

    @Test
    void aStoredDiffKeepsItsVerdictAndItsGate() {
        Cli run = diff(QUIET_MAJOR, "1.0.0", "--fail-on", "major");
        assertEquals(run.json(), Cli.piped(run.out(), "parse", "-o", "json").json());
    }

    @Test
    void aDiffThatWasStoredWithoutAVerdictGetsOne() {
        String stored = "{\"schemaVersion\": 1, \"releases\": [], \"diffs\": [{\"from\": \"1.0\", \"to\": \"2.0\"}]}";
        assertEquals("unknown", verdict(Cli.piped(stored, "parse", "-o", "json")));
    }
}
