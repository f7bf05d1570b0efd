package dev.relnotes;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** The packaged program, as a real process. */
@DisabledOnOs(OS.WINDOWS)
class ArchiveIT {
    private static Shell shell;

    @BeforeAll
    static void unpack(@TempDir Path folder) throws IOException {
        shell = Shell.quickIn(folder);
        Files.writeString(
                folder.resolve("long.md"), "## 1.1\n" + "- Fixed something (#1)\n".repeat(30_000) + "## 1.0\n");
    }

    @Test
    void parses() throws IOException {
        String expected = Files.readString(Path.of("samples/expected/gardener.md.md"));
        assertEquals(new Cli(0, expected, ""), shell.run("relnotes parse gardener.md"));
    }

    @Test
    void hasItsParts() {
        assertEquals(new Cli(0, "", ""), shell.run("""
                cd 'my app' && grep -q '^.TH RELNOTES' share/man/man1/relnotes.1 && \
                grep -q 'relnotes.jar' bin/relnotes.cmd && test -s "$ARCHIVE.zip" &&
                test -s share/zsh/relnotes.zsh && relnotes completion bash | \
                cmp - share/bash-completion/completions/relnotes"""));
    }

    @Test
    void completesOptionsAndTheirValues() {
        assertEquals("security\n", shell.run("""
                source <(relnotes completion bash); COMP_WORDS=(relnotes parse --kind sec); COMP_CWORD=3; \
                COMP_LINE='relnotes parse --kind sec'
                _complete_relnotes 2>/dev/null; echo "${COMPREPLY[@]}\"""").out());
    }

    @Test
    void aClosedPipeEndsQuietlyAndKeepsTheGatesStatus() {
        assertEquals(new Cli(0, "{\n", ""), shell.run("relnotes parse long.md -o json | head -1"));
        assertEquals(
                1,
                shell.run("relnotes diff long.md --from 1.0 --fail-on fix -o json 2>/dev/null | head -1")
                        .status());
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void aFullDiskIsTrouble() {
        shell.run("relnotes parse gardener.md >/dev/full").assertRefused("No space left");
    }

    @Test
    void readsAPipeThatIsNamedAndSkipsOneInAFolder() {
        assertEquals(
                shell.run("relnotes parse changelog.md").out(),
                shell.run("relnotes parse <(cat changelog.md)").out());
        Cli run = shell.run(
                "mkdir piped && cp changelog.md piped && mkfifo piped/fifo && timeout 60 relnotes parse piped");
        assertTrue(run.status() == 0 && run.err().contains("a pipe or a device"), run.err());
    }

    @Test
    void neverWritesOverAnInput() {
        shell.run("cp changelog.md own.md && relnotes check own.md --out-file ./own.md")
                .assertRefused("write over the input");
        shell.run("mkdir kept && cp own.md kept && "
                + "echo 'projects: [{name: a, source: own.md, from: 1.9}]' >relnotes.yaml"
                + " && cp relnotes.yaml copy.yaml");
        for (String unnamed : List.of(
                "check --out-file own.md <own.md",
                "parse kept --out-file kept/own.md",
                "report --out-file own.md",
                "report --out-file relnotes.yaml")) {
            shell.run("relnotes " + unnamed).assertRefused("write over the input");
        }
        assertEquals(
                0,
                shell.run("cmp changelog.md own.md && cmp own.md kept/own.md && cmp relnotes.yaml copy.yaml")
                        .status());
        shell.run("relnotes parse own.md --out-file absent/").assertRefused("names a folder");
    }

    @Test
    void aClosedStandardInputIsEmpty() {
        shell.run("relnotes parse <&-").assertRefused("<stdin>", "empty");
    }

    @Test
    void aTerminatedRunLeavesNoFile() {
        assertEquals(new Cli(0, "143\n", ""), shell.run("""
        mkdir ended; relnotes parse long.md -o yaml --out-file ended/notes.yaml & run=$!
        until [ -n "$(ls -A ended)" ] || ! kill -0 $run; do sleep 0.01; done
        kill $run; wait $run; echo $?; ls -A ended"""));
    }

    @Test
    void helpPrintsAnExampleWithAPercentSign() {
        Cli help = shell.run("relnotes bumps --help");
        assertEquals("", help.err());
        assertTrue(help.out().contains("--format=%B |"), help.out());
    }

    @Test
    void anEndlessInputIsRefusedInASmallHeap() {
        shell.run("RELNOTES_JAVA_OPTS=-Xmx256m relnotes parse < <(yes 2>/dev/null)")
                .assertRefused("limit of 64 MB");
    }
}
