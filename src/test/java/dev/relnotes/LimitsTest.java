package dev.relnotes;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The timeout is far above what these inputs need, and far below what they would take if time grew quadratically. */
@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class LimitsTest {
    private static final String HEAD = "## 1.0.0\n\n";

    @Test
    void anInputHasASizeLimitThatAFlagMoves() {
        String notes = HEAD + "- Fixed it\n".repeat(200);
        Cli.piped(notes, "parse", "--max-input-size", "1KB").assertRefused("limit of 1024 bytes", "--max-input-size");
        assertEquals(0, Cli.piped(notes, "parse", "--max-input-size", "4KB").status());
    }

    @Test
    void theDefaultSizeLimitIs64Megabytes(@TempDir Path folder) throws IOException {
        Path file = folder.resolve("big.md");
        try (var sparse = new java.io.RandomAccessFile(file.toFile(), "rw")) {
            sparse.setLength((64 << 20) + 1);
        }
        Cli.run("parse", file.toString()).assertRefused("limit of 64 MB");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "## 1.0.0\n\n- %s",
                "v1.0.0\n\n• %s",
                "1.0.0\n~~~~~\n- ``a`` %s",
                "== 1.0.0\n\n* {pull}1[#1] %s",
                "<html><h2>1.0.0</h2>\n\n<ul><li>%s"
            })
    void aParagraphHasALimit(String shape) {
        Cli.piped(shape.formatted("word ".repeat(27_000)), "parse").assertRefused("<stdin>:3", "128 KB");
        assertEquals(1, Notes.entries(shape.formatted("word ".repeat(26_000))).size());
    }

    @Test
    void nestingHasALimit() {
        IntFunction<String> list = depth -> IntStream.range(0, depth)
                .mapToObj(level -> "  ".repeat(level) + "- x\n")
                .collect(Collectors.joining());
        assertEquals(63, Notes.entry(list.apply(64)).details().size());
        for (String deep : List.of(
                HEAD + list.apply(65),
                "v1.0.0\n" + list.apply(65).replace('-', '•'),
                "1.0.0\n~~~~~\n\n" + list.apply(65),
                "apiVersion: v2\nname: pad\nversion: 1.0.0\nannotations:\n  artifacthub.io/changes: " + "[".repeat(70),
                HEAD + "> ".repeat(65) + "x",
                HEAD + "- ".repeat(66) + "x",
                "<html>" + "<ul><li>".repeat(65),
                "[".repeat(70) + "{\"body\": \"\"}",
                "{\"schemaVersion\": 1, \"releases\": " + "[".repeat(70),
                "schemaVersion: 1\nreleases: " + "[".repeat(70))) {
            Cli.piped(deep, "parse").assertRefused("64 levels");
        }
    }

    @Test
    void yamlAliasesHaveALimit() {
        var yaml = new StringBuilder("schemaVersion: 1\na0: &a0 [x, x]\n");
        for (int i = 1; i < 30; i++) {
            yaml.append("a%d: &a%d [*a%d, *a%d]\n".formatted(i, i, i - 1, i - 1));
        }
        Cli.piped(yaml.toString(), "parse").assertRefused("YAML aliases are over the limit");
    }

    @Test
    void aGroupCannotMultiplyItsWords() {
        Cli.piped(HEAD + "- " + "word ".repeat(20_000) + "\n" + "  - x (#1)\n".repeat(100), "parse")
                .assertRefused("limit of 1 MB");
    }

    @ParameterizedTest
    @ValueSource(strings = {"[", "(#1, ", "*a", "`", "(#1) ", "#1 ", "@a ", "a:", "<a ", "![", "removed default by "})
    void longRunsBelowTheLimitAreRead(String piece) {
        Cli run = Cli.piped(HEAD + "- Fixed " + piece.repeat(120_000 / piece.length()) + "\n- Last (#2)", "parse");
        assertEquals(0, run.status(), run.err());
        assertTrue(run.out().contains("Last"));
    }

    @Thorough
    @ParameterizedTest
    @ValueSource(
            strings = {
                "`",
                "``",
                ":pr:`1",
                "`a <",
                "{a}",
                "a[",
                "_",
                "*a",
                "|",
                "+",
                "link:a",
                "<<a,",
                "\\",
                "a::",
                "- ",
                "(",
                "[a](",
                "http://a",
                "http://a["
            })
    void longRunsAreReadByEveryReader(String piece, @TempDir Path folder) throws IOException {
        String words = "Fixed " + piece.repeat(100_000 / piece.length());
        for (String shape : List.of(
                "1.0.0\n~~~~~\n\n- %s\n\n- Last (:pr:`2`)",
                "== 1.0.0\n\n* %s\n\n* Last {pull}2[#2]",
                "apiVersion: v2\nname: pad\nversion: 1.0.0\nannotations:\n"
                        + "  artifacthub.io/changes: |\n    - '%s'\n    - Last")) {
            Cli run = Cli.piped(shape.formatted(words), "parse");
            assertTrue(
                    run.status() == 0 && run.out().contains("Last") || run.err().contains("limit of"),
                    shape + run.err());
        }
        for (String description : List.of("Bumps %s\n\n", "| Package | Change |\n|---|---|\n| %s | `1` -> `2` |\n\n")) {
            Cli run = Cli.piped(description.formatted(words), "bumps");
            assertEquals(0, run.status(), run.err());
        }
        Path values = Files.writeString(folder.resolve("values.yaml"), "a: " + words + "\nargs: [--fuel-port]\n");
        assertEquals(
                1,
                Cli.piped(
                                "## 2.0\n- Removed `--fuel-port`.\n## 1.0",
                                "diff",
                                "--from",
                                "1.0",
                                "--against",
                                values.toString(),
                                "--fail-on",
                                "mentioned")
                        .status());
    }

    @Test
    void aDescriptionAndAUsersFileHaveLimits(@TempDir Path folder) throws IOException {
        Cli.piped("Bumps pad from 1.0 to 1.1.\n".repeat(100), "report", "--bumps", "-", "--max-input-size", "1KB")
                .assertRefused("limit of 1024 bytes");
        Files.writeString(folder.resolve("big.yaml"), "a: b\n".repeat(3_400_000));
        Files.writeString(folder.resolve("deep.json"), "[".repeat(5000) + "\"--fuel-port\"");
        Cli run = Cli.piped(
                "## 2.0\n- Removed `--fuel-port`.\n## 1.0", "diff", "--from", "1.0", "--against", folder.toString());
        assertTrue(run.err().contains("big.yaml") && run.err().contains("16 MB"), run.err());
        assertTrue(run.out().contains("deep.json:1"), run.out());
    }

    @Test
    void aFileThatWasNotSearchedStopsTheGateAndIsListedOnce(@TempDir Path folder) throws IOException {
        Files.writeString(folder.resolve("big.yaml"), "a: b\n".repeat(3_400_000));
        String notes = "## 1.1\n- Removed `--fuel-port`.\n## 1.0\n- First";
        String diff = "diff --from 1.0 --fail-on mentioned --against " + folder;
        Cli json = Cli.piped(notes, (diff + " -o json").split(" "));
        assertEquals(2, json.status(), json.err());
        assertEquals("unsearched", json.json().at("/diffs/0/gaps/0/reason").asText());
        List<String> lines = Cli.piped(notes, (diff + " --summary").split(" "))
                .out()
                .lines()
                .filter(line -> line.contains("big.yaml"))
                .toList();
        assertEquals(1, lines.size(), lines.toString());
        assertTrue(lines.get(0).contains("over 16 MB") && lines.get(0).contains("--accept"), lines.get(0));
    }

    @Test
    @Thorough
    void aHundredThousandReleasesAreDiffed() {
        String notes = IntStream.range(0, 100_000)
                .mapToObj(i -> "## 1.0.%d\n- Fixed thing %d (#%d)\n".formatted(i, i, i + 1))
                .collect(Collectors.joining());
        assertEquals(
                100_000,
                Cli.piped(notes, "diff", "--from", "1.0.0", "-o", "tsv")
                        .out()
                        .lines()
                        .count());
    }
}
