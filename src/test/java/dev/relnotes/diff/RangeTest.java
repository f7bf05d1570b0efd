package dev.relnotes.diff;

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
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RangeTest {
    @TempDir
    Path folder;

    private static Cli diff(String notes, String options) {
        return Cli.piped(notes.replace("\\n", "\n"), ("diff " + options).split(" "));
    }

    private static String hosted(String body) {
        return "[{\"tag_name\": \"v2.0.0\", \"body\": " + body
                + "}, {\"tag_name\": \"v1.0.0\", \"body\": \"- First\"}]";
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            '## 2.0.0\\nChanges since 1.0.0\\n- a\\n## 2.0.0-rc.1\\n- b\\n## 1.0.0\\n- c' | --from 1.0.0 | a,b
            '## 2.0.0\\n- a\\n## 2.0.0a1\\n- b\\n## 2.0.0.dev1\\n- c' | --from 2.0.0.dev1 | a,b
            '## 3.0.0 (TBD)\\n- a\\n## 1.1.0.RELEASE\\n- b\\n## 1.0.0.Final\\n- c' | --from 1.0.0 | b
            '## 1.1.1 (replaces yanked 1.1.0)\\n- a\\n## 1.0.0\\n- c' | --from 1.0.0 | a
            '## 1.4.0\\n- a\\n## 1.3.0\\n- b' | --from 1.3.0-alpine --to 1.4.0-alpine | a
            '## v1.16\\n- a\\n## v1.15\\n- b' | --from v1.15.2 --to v1.16.0 | a
            '## 1.12.1\\n- a\\n## 1.12.0\\n- b' | --from 1.11.4 | a,b
            '## v1.36.0/v0.130.0\\n- a\\n## v1.35.0/v0.129.0\\n- b' | --from v0.129.0 --to v0.130.0 | a
            '## 2.0.0\\n- Breaking: a b c (#3)\\n## 1.0.0\\n- Breaking: x y z (#3)' | --from 1.0.0 | a b c
            '## 2.0.0\\n- Breaking: a\\n## 2.0.0-rc.1\\n- Breaking: a\\n## 1.0.0\\n- c' | --from 1.0.0 | a
            '## 1.3\\n- feat!: a (#3)\\n## 1.2.1\\n- Revert #3 (#4)\\n## 1.2\\n- feat!: a (#3)' | --from 1.2.1 | a
            """)
    void brings(String notes, String options, String texts) {
        assertEquals(texts, String.join(",", diff(notes, options + " -o json").texts()));
    }

    @Test
    void aPreReleaseIsNeverTakenForItsFinalAndOneSectionCannotBeSplit() {
        diff("## 1.4.0\n- a\n## 1.3.0\n- b", "--from 1.3.0 --to 1.4.0-rc.1").assertRefused("no release 1.4.0-rc.1");
        diff("## v1.15\n- a", "--from v1.15.1 --to v1.15.2").assertRefused("one section");
    }

    private static final String BRANCHES = """
            ## 1.1.1 (2026-05-01)
            - Fix the lock (CVE-2026-10001) (#21)
            ## 1.1.0 (2026-02-01)
            - Bump gauge to 2.2.0
            - Fix the latch (CVE-2026-10002)
            ## 1.0.3 (TBC)
            - Later
            ## 1.0.2 (2026-04-01)
            - Fix the lock (CVE-2026-10001) (#20)
            - Update gauge from 2.0.0 to 2.1.0
            ## 1.0.0 (2026-01-01)
            - First
            """;

    @Test
    void whatIsSkippedOrMayBeLostIsInTheOutput() {
        var diff = diff(BRANCHES, "--from 1.0.2 --to 1.1.0 -o json").json().at("/diffs/0");
        assertEquals(List.of("1.0.3"), diff.get("skipped").findValuesAsText("version"));
        assertEquals(
                List.of("Fix the lock (CVE-2026-10001)"), diff.get("onlyInFrom").findValuesAsText("text"));
        assertEquals("1.1.1", diff.get("lossless").asText());
        String markdown = diff(BRANCHES, "--from 1.0.2 --to 1.1.0").out().replaceAll(" +", " ");
        for (String part : List.of(
                "version: 1.0.3.",
                "| CVE-2026-10001 | 1.0.2 | may be lost |",
                "| CVE-2026-10002 | 1.1.0 | gained |",
                "1.1.1 is the lowest target")) {
            assertTrue(markdown.contains(part), markdown);
        }
    }

    @Test
    void aFallbackAndAnUnmarkedMajorVersionAreSaidInTheOutput() {
        String markdown =
                diff("## 2.0.0\n- a\n## 1.3.0\n- b", "--from 1.3.0-alpine").out();
        assertTrue(
                markdown.lines().findFirst().orElseThrow().contains("no notes say what this major upgrade breaks"),
                markdown);
        assertTrue(markdown.contains("the notes have no 1.3.0-alpine, so 1.3.0 is taken for it"), markdown);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            null                                                                  | 2
            " "                                                                   | 2
            "See the [CHANGELOG](https://acme.example/c) for details."            | 2
            "**Full Changelog**: https://github.com/acme/x/compare/v1.0.0...v2.0.0" | 2
            "No changes."                                                         | 0
            "Faster. See the CHANGELOG for more."                                 | 0
            """)
    void aHostedReleaseWithNoNotesOfItsOwnIsAGap(String body, int status) {
        Cli run = Cli.piped(hosted(body), "diff", "--from", "1.0.0", "--fail-on", "breaking", "-o", "json");
        assertEquals(status, run.status());
        assertEquals(
                status == 2 ? List.of("empty") : List.of(),
                run.json().at("/diffs/0/gaps").findValuesAsText("reason"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"- ab\\r\\n", "- 🚀🚀🚀\\n"})
    void aCutBodyIsAGapWhateverItsLineEndingsAndEmoji(String line) {
        Cli run = Cli.piped(
                hosted('"' + line.repeat(125_000 / 6) + '"'),
                "diff",
                "--from",
                "1.0.0",
                "--fail-on",
                "breaking",
                "--kind",
                "fix",
                "-o",
                "json");
        assertEquals(List.of("cut"), run.json().at("/diffs/0/gaps").findValuesAsText("reason"));
    }

    @Test
    void inAFolderANameGivesAVersionAndNotesWithNoneAreAGapThatCanBeAccepted() throws IOException {
        Files.writeString(folder.resolve("1.0.0.md"), "## 1.0.0\n- First");
        Files.writeString(folder.resolve("notes-2.0.0.md"), "Faster.");
        Files.writeString(folder.resolve("README.md"), "- Add a file for each release");
        String[] gate = {"diff", folder.toString(), "--from", "1.0.0", "--fail-on", "breaking", "-o", "json"};
        assertEquals(0, Cli.run(gate).status());
        Files.writeString(folder.resolve("next.md"), "### Fixed\n- a");
        var gap = Cli.run(gate).json().at("/diffs/0/gaps/0");
        assertEquals(
                "2 unread", Cli.run(gate).status() + " " + gap.get("reason").asText());
        assertEquals(
                0,
                Cli.run(Stream.concat(
                                        Stream.of(gate),
                                        Stream.of("--accept", gap.get("id").asText()))
                                .toArray(String[]::new))
                        .status());
    }

    @Test
    void storedInputGetsTheNewFieldsAndNeverDisarmsAGate() {
        String stored = """
                {"schemaVersion": 1, "releases": [
                  {"version": "2.0", "entries": [{"kind": "fix", "text": "Fix a vulnerability", "accepted": true}]},
                  {"version": "1.0"}]}""";
        assertEquals(
                1,
                Cli.piped(stored, "diff", "--from", "1.0", "--fail-on", "security")
                        .status());
    }

    @Test
    void warningsAreAboutTheRangeAndSlipsAreCounted() {
        assertEquals(
                "relnotes: warning: these notes have 2 slips of form; `relnotes check` lists them\n"
                        + "relnotes: warning: no entry has the author 'zed'\n"
                        + "relnotes: warning: nothing in the range has the accepted 9\n",
                diff(
                                "## 3.0\n- a (#1, @@bo)\n- b (#2, @@bo)\n## 2.0\n- c (#9, @@bo)\n```\n",
                                "--from 2.0 --author zed --accept 9")
                        .err());
    }
}
