package dev.relnotes.report;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.relnotes.Cli;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReportTest {
    private static final String PROJECT = "projects:\n  - name: dial\n    source: notes.md\n    from: 1.9\n";

    @TempDir
    Path folder;

    private Cli report(String manifest, String... options) throws IOException {
        Files.writeString(
                folder.resolve("notes.md"),
                "## 1.10\n- cli: Added a (#1)\n- api: Removed the b flag (#2)\n"
                        + "- Fixed c (#3)\n## 1.9\n- Old (#4)\n## 1.1\n");
        Path file = Files.writeString(folder.resolve("relnotes.yaml"), manifest);
        return Cli.run(Stream.concat(Stream.of("report", file.toString()), Stream.of(options))
                .toArray(String[]::new));
    }

    @Test
    void versionsAreTextAndPathsAreRelativeToTheManifest() throws IOException {
        assertEquals(
                "1.10",
                report(PROJECT + "    to: 1.10\n", "-o", "json")
                        .json()
                        .at("/diffs/0/to")
                        .asText());
    }

    @Test
    void aManifestPastedFromAPageIsRead() throws IOException {
        assertEquals(report(PROJECT), report("```yaml\n" + PROJECT.replace(' ', '\u00a0') + "```\n"));
    }

    @Test
    void componentsKeepEntriesThatNameNone() throws IOException {
        assertEquals(
                List.of("Added a", "Fixed c"),
                report(PROJECT + "    components: [cli]\n", "-o", "json").texts());
    }

    @Test
    void theGateWorksAndEachProjectAcceptsItsOwn() throws IOException {
        assertEquals(1, report(PROJECT, "--fail-on", "removal").status());
        assertEquals(
                0, report(PROJECT + "    accept: [2]\n", "--fail-on", "removal").status());
        assertEquals(
                1,
                report(
                                PROJECT + "    accept: [2]\n  - {name: twin, source: [notes.md], from: 1.9}\n",
                                "--fail-on",
                                "removal")
                        .status());
    }

    @Test
    void aFailingProjectIsMarkedAndLeavesTheOthers() throws IOException {
        Cli run = report(PROJECT + "  - {name: lost, source: gone.md, from: 1.0}\n");
        assertEquals(2, run.status());
        assertTrue(run.out().contains("| unknown (failed) |") && run.out().contains("Added a"), run.out());
        assertTrue(run.err().startsWith("relnotes: error: lost: cannot read"), run.err());
    }

    @Test
    void oneProjectsNotesAreNotSearchedForAnothersFlags() throws IOException {
        Files.writeString(folder.resolve("a.md"), "## 2.0\n- Removed `--fuel-port`.\n## 1.0\n- First\n");
        Files.writeString(folder.resolve("b.md"), "## 2.0\n- Added `--fuel-port`.\n## 1.0\n- First\n");
        Files.writeString(folder.resolve("values.yaml"), "args: [--other]\n");
        String manifest = "projects:\n- {name: a, source: a.md, from: 1.0}\n- {name: b, source: b.md, from: 1.0}\n";
        assertEquals(
                0,
                report(manifest, "--against", folder.toString(), "--fail-on", "mentioned")
                        .status());
        Files.writeString(folder.resolve("values.yaml"), "args: [--fuel-port]\n");
        assertEquals(
                1,
                report(manifest, "--against", folder.toString(), "--fail-on", "mentioned")
                        .status());
    }

    @Test
    void aChartsSoftwareCanBeTheMajorUpgrade() throws IOException {
        Files.writeString(folder.resolve("app.md"), "## 3.0.0\n- Fixed a leak\n## 2.0.0\n- First\n");
        Files.writeString(folder.resolve("index.yaml"), """
                apiVersion: v1
                entries:
                  pad:
                    - {name: pad, version: 1.1.0, appVersion: 3.0.0, annotations: {artifacthub.io/changes: "- New"}}
                    - {name: pad, version: 1.0.0, appVersion: 2.0.0}
                """);
        Cli run = report("projects:\n- {name: pad, source: index.yaml, from: 1.0.0, app: app.md}\n", "-o", "json");
        assertEquals(List.of("clear", "unknown"), run.json().findValuesAsText("verdict"), run.err());
    }

    @Test
    void anAliasSharesAList() throws IOException {
        Cli run = report(
                PROJECT + "    components: &ours [cli]\n"
                        + "  - {name: twin, source: notes.md, from: 1.9, components: *ours}\n",
                "-o",
                "json");
        assertEquals(List.of("Added a", "Fixed c", "Added a", "Fixed c"), run.texts());
    }

    @Test
    void mistakesNameTheirLine() throws IOException {
        report(PROJECT + "    form: 1.0\n").assertRefused("relnotes.yaml:5: unknown key 'form'");
        report(PROJECT + "    from: 1.1\n").assertRefused("relnotes.yaml:5: 'from' is given twice");
        report(PROJECT + "    accept: [soon]\n").assertRefused("relnotes.yaml:5: 'accept' must be a whole number");
        report(PROJECT + "  - name: other\n    source: notes.md\n").assertRefused("relnotes.yaml:5: 'from' is missing");
        report(PROJECT + "  - {name: dial, source: notes.md, from: 1.9}\n")
                .assertRefused("two projects are named 'dial'");
        report("projects: []").assertRefused("lists no project");
        report("projects:\n\t- name: a").assertRefused("YAML is broken");
    }
}
