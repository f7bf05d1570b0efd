package dev.relnotes.cli;

import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.relnotes.Cli;
import dev.relnotes.model.RelnotesException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class CommandLineTest {
    private static final String SAMPLE = "samples/changelog.md";
    private static final String SLIP = "## 1.10\n- a (#1, @@no)";

    @TempDir
    Path folder;

    @Test
    void badInputGivesOneLine() throws IOException {
        Cli.run("parse", "missing.md").assertRefused("missing.md", "no such file");
        Cli.run("parse", SAMPLE + "/x").assertRefused("cannot read");
        Cli.piped(" \n", "parse").assertRefused("empty");
        Cli.with(new byte[] {(byte) 0x89, 'P', 'N', 'G', 0, 0, 0, 13}, Map.of(), false, "parse")
                .assertRefused("binary");
        Cli.piped("# Shopping\n- milk\n- eggs", "parse").assertRefused("no release notes");
        Cli.piped("{\"tag_name\": \"v1", "parse").assertRefused("cut short");
        Cli.piped("{\"name\": \"kit\"}", "parse").assertRefused("none that relnotes reads");
        Cli.piped("{\"schemaVersion\": 2, \"releases\": []}", "parse").assertRefused("newer relnotes");
        Cli.run(
                        "parse",
                        SAMPLE,
                        Files.writeString(folder.resolve("other.md"), "Words").toString())
                .assertRefused("other.md");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            prase                        | unknown command 'prase'
            parse --kinds fix            | --kind
            parse --kind fixes           | use one of: feature, fix
            parse --format x             | whats-changed
            parse -o xml                 | jsonl
            parse --pr x                 | whole numbers
            parse --grep (               | not a regular expression
            parse --project x            | OWNER/REPO
            parse --raw                  | --release
            parse --latest --release 1   | not both
            parse --release 7            | the input has Unreleased, 1.10.0
            diff                         | --from
            versions -o html             | no html output
            """)
    void mistakesSayTheWayOut(String line, String message) {
        Cli.run((line + " " + SAMPLE).split(" ")).assertRefused(message);
    }

    @Test
    void aFolderSkipsWhatIsNotNotesAndSaysSo() throws IOException {
        Files.writeString(folder.resolve("1.md"), "## 1.0\n- a");
        Files.writeString(folder.resolve("2.anything"), "## 2.0\n- b");
        Files.writeString(folder.resolve("README.md"), "Our notes live here.");
        Files.write(folder.resolve("logo.png"), new byte[] {1, 0, 0, 0, 0, 7});
        Cli run = Cli.run("parse", folder.toString(), "-o", "json");
        assertEquals(List.of("a", "b"), run.texts());
        assertEquals(
                2,
                run.err()
                        .lines()
                        .filter(line -> line.contains("warning: skipped"))
                        .count(),
                run.err());
    }

    @Test
    void warningsCanBeSilencedOrMadeErrors() {
        assertEquals(
                "<stdin>:2: warning: read '@@no' as @no\n",
                Cli.piped(SLIP, "parse").err());
        assertEquals("", Cli.piped(SLIP, "parse", "-q").err());
        Cli strict = Cli.piped(SLIP, "parse", "--strict");
        assertEquals(
                List.of(2, "", true),
                List.of(strict.status(), strict.out(), strict.err().startsWith("<stdin>:2: error:")));
    }

    @Test
    void tablesAndLines() {
        assertTrue(Cli.piped(SLIP, "parse", "-o", "yaml").out().matches("(?s).*version: \"1.10\".*- \"no\".*"));
        assertEquals(
                "project,version,kind,breaking,component,pr,author,text\n"
                        + ",1.0,change,false,,\"1,2\",a,\"Say \"\"hi\"\"\"\n",
                Cli.piped("## 1.0\n- Say \"hi\" (#1, #2, @a)", "parse", "-o", "csv")
                        .out());
        assertEquals(
                "1.10",
                Cli.piped(SLIP, "parse", "-o", "jsonl").json().get("version").asText());
        assertEquals(
                1,
                Cli.run("versions", SAMPLE, "-o", "json")
                        .json()
                        .at("/versions/1/counts/security")
                        .asInt());
        assertEquals(
                "2.0",
                Cli.piped("- milk", "parse", "--as-version", "2.0", "-o", "json")
                        .json()
                        .at("/releases/0/version")
                        .asText());
    }

    @ParameterizedTest
    @CsvSource({"kind,## Features", "component,## gnomon", "release,## 1.9.0"})
    void grouping(String by, String heading) {
        assertTrue(Cli.run("parse", SAMPLE, "--group-by", by)
                .out()
                .lines()
                .anyMatch(line -> line.replaceAll("\\[|]\\(.*", "").equals(heading)));
    }

    @Test
    void anOutFileIsWrittenWholeOrNotAtAll() throws IOException {
        Path file = Files.writeString(folder.resolve("out.md"), "before");
        assertThrows(
                RelnotesException.class,
                () -> new Destination(null, file.toString()).write(out -> {
                    out.write(new byte[100_000]);
                    throw new IOException("No space left on device");
                }));
        assertEquals("before", Files.readString(file));
        assertEquals(new Cli(0, "", ""), Cli.run("parse", SAMPLE, "--out-file", file.toString()));
        assertEquals(Cli.run("parse", SAMPLE).out(), Files.readString(file));
        assertEquals(1, folder.toFile().list().length);
    }

    @ParameterizedTest
    @MethodSource("commands")
    void helpShowsExamplesThatTheCommandAccepts(Command command) {
        String help = Cli.run(command.id(), "--help").out();
        for (String example : command.examples) {
            assertTrue(help.contains(example), help);
            var words =
                    List.of(example.replaceAll("^.*?relnotes \\w+ ?|\\)", "").split(" "));
            assertDoesNotThrow(() -> CommandLineReader.read(command, words), example);
        }
    }

    @Test
    void helpOffersOnlyTheOutputsThatACommandHas() {
        assertTrue(Cli.run("check", "--help").out().contains("md (default), json, yaml, jsonl, tsv, csv.\n"));
        assertEquals(Cli.run("diff", "--help"), Cli.run("help", "diff"));
        assertTrue(Cli.run("schema", "--help").out().contains("json (default), yaml.\n"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            parse samples/karmada.md --format json                            | `-o json`
            parse samples/karmada.md --json                                   | `-o json`
            parse samples/karmada.md -o out.json                              | `--out-file out.json`
            parse samples/karmada.md --kind breaking                          | `--breaking`
            diff samples/karmada.md --from v1.3.1 --to latest                 | leave `--to` out
            diff samples/karmada.md --from v1.3.1 --fail-on breaking security | `--fail-on breaking,security`
            diff samples/karmada.md --from v1.3.1 --accept zzz                | ids of eight characters
            samples/karmada.md                                                | `relnotes parse samples/karmada.md`
            report samples/karmada.md                                         | reads a manifest
            """)
    void aCommonMistakeIsToldWhatToWrite(String line, String advice) {
        Cli.run(line.split(" ")).assertRefused(advice);
    }

    static Command[] commands() {
        return Command.values();
    }
}
