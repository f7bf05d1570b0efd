package dev.relnotes;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** The GitHub Action's script, run as a runner would run it. */
@DisabledOnOs(OS.WINDOWS)
class ActionIT {
    private static final Path SCRIPT = Path.of("src/action/run.sh").toAbsolutePath();
    private static Shell shell;

    @TempDir
    Path step;

    @BeforeAll
    static void unpack(@TempDir Path folder) {
        shell = Shell.quickIn(folder);
    }

    /** The inputs are names and values in turn. */
    private Cli action(String... inputs) {
        var environment = new HashMap<>(Map.of(
                "SCRIPT",
                SCRIPT.toString(),
                "GITHUB_ACTION_PATH",
                shell.folder() + "/my app",
                "RUNNER_TEMP",
                step.toString(),
                "GITHUB_STEP_SUMMARY",
                step + "/summary",
                "GITHUB_OUTPUT",
                step + "/output"));
        for (int i = 0; i < inputs.length; i += 2) {
            environment.put("INPUT_" + inputs[i], inputs[i + 1]);
        }
        return shell.run("bash \"$SCRIPT\"", environment);
    }

    private String file(String name) throws IOException {
        return Files.readString(step.resolve(name));
    }

    @Test
    void aTrippedGateStillWritesTheSummaryAndTheOutputs() throws IOException {
        Cli run = action("SOURCES", "karmada.md\n", "FROM", "v1.3.1", "FAIL_ON", "docs\nremoval\n");
        assertEquals(List.of(1, ""), List.of(run.status(), run.out()), run.err());
        assertEquals(Files.readString(Path.of("samples/expected/diff.md")), file("summary"));
        var outputs = file("output").lines().toList();
        assertEquals(
                List.of(
                        "changes=9",
                        "breaking=0",
                        "risky=3",
                        "security=1",
                        "mentioned=0",
                        "features=2",
                        "fixes=1",
                        "complete=true"),
                outputs.subList(1, outputs.size()));
        assertEquals(
                9,
                Notes.entries(Files.readString(Path.of(outputs.get(0).substring("json=".length()))))
                        .size());
    }

    @Test
    void reportsOnAManifest() throws IOException {
        assertEquals(0, action("MANIFEST", "relnotes.yaml").status());
        assertEquals(Files.readString(Path.of("samples/expected/report.md")).replace("samples/", ""), file("summary"));
    }

    @Test
    void annotatesEachPlaceInTheUsersFiles() throws IOException {
        Cli run = action(
                "SOURCES",
                "karmada.md",
                "FROM",
                "v1.3.1",
                "AGAINST",
                "deploy\n",
                "SUMMARY",
                "true",
                "FAIL_ON",
                "mentioned");
        assertEquals(1, run.status(), run.err());
        assertTrue(run.out().startsWith("::warning file=deploy/agent.yaml,line=20,"), run.out());
        assertTrue(file("output").contains("mentioned=1") && !file("summary").contains("## Features"));
    }

    @Test
    void inputsStayData() throws IOException {
        assertEquals(
                0,
                action(
                                "SOURCES",
                                "karmada.md",
                                "FROM",
                                "v1.3.1",
                                "COMPONENT",
                                "$(touch owned); `touch owned` *",
                                "RISKY",
                                "true")
                        .status());
        assertTrue(file("output").contains("changes=0"));
        assertEquals(2, action("SOURCES", "--help", "FROM", "v1").status());
        assertFalse(Files.exists(shell.folder().resolve("owned")));
    }

    @Test
    void mistakesFailTheStep() {
        action("FROM", "v1").assertRefused("'sources' or 'manifest'");
        action("SOURCES", "karmada.md", "FROM", "v1.3.1", "ALLOW_GAPS", "yes").assertRefused("true or false");
        action("SOURCES", "karmada.md", "FROM", "v0.0.1").assertRefused("no release v0.0.1");
    }

    @Test
    void aLongSummaryIsCutAtAnEntryWithAttentionFirst() throws IOException {
        Files.writeString(
                step.resolve("long.md"),
                "## 1.1\n" + ("- Fixed " + "é".repeat(100) + " end\n").repeat(6000)
                        + "- feat!: the last line\n## 1.0\n");
        assertEquals(0, action("SOURCES", step + "/long.md", "FROM", "1.0").status());
        var lines = file("summary").lines().toList();
        assertTrue(Files.size(step.resolve("summary")) < 1 << 20 && lines.get(4).contains("the last line"));
        assertTrue(lines.get(lines.size() - 3).endsWith(" end — 1.1"));
        long shown = lines.stream().filter(line -> line.startsWith("- ")).count();
        assertTrue(lines.get(lines.size() - 1).contains((6001 - shown) + " more changes"), lines.get(lines.size() - 1));
    }

    @Test
    void everyInputReachesTheScriptThroughTheEnvironment() throws IOException {
        String metadata = Files.readString(Path.of("action.yml"));
        var inputs = Pattern.compile("(?m)^  ([a-z0-9-]+):$")
                .matcher(metadata.substring(metadata.indexOf("\ninputs:"), metadata.indexOf("\noutputs:")))
                .results()
                .map(input -> input.group(1))
                .toList();
        assertTrue(inputs.containsAll(List.of("sources", "from", "to", "fail-on")));
        for (String input : inputs) {
            String variable = "INPUT_" + input.toUpperCase(Locale.ROOT).replace('-', '_');
            assertTrue(metadata.contains(variable + ": ${{ inputs." + input + " }}"), input);
            assertTrue(
                    Pattern.compile(variable + "\\b|(?:for name in.*|is_on) " + input + "[ ;]")
                            .matcher(Files.readString(SCRIPT))
                            .find(),
                    input);
        }
        assertFalse(Pattern.compile("run:.*\\$\\{\\{").matcher(metadata).find());
    }
}
