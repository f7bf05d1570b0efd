package dev.relnotes;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.io.Writer;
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
    private static Cli expected;

    @BeforeAll
    static void unpack(@TempDir Path folder) throws IOException {
        shell = Shell.unpackedIn(folder);
        expected = new Cli(0, Files.readString(Path.of("samples/expected/gardener.md.md")), "");
        Files.writeString(
                folder.resolve("long.md"), "## 1.1\n" + "- Fixed something (#1)\n".repeat(100_000) + "## 1.0\n");
        assertEquals(expected, shell.run("relnotes parse gardener.md"));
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
    void runsThroughASymlinkInAnyLocale() {
        assertEquals(expected, shell.run("""
                mkdir -p links && ln -s '../my app/bin/relnotes' links/r && name=$(printf 'n\\303\\266tes.md') && \
                cp gardener.md "$name" &&
                LC_ALL=C TZ=Asia/Tokyo links/r parse "$name\""""));
    }

    @Test
    void twentyFirstRunsAtOnceAgree() {
        assertEquals(expected, shell.run("""
                for i in $(seq 20); do RELNOTES_CACHE_DIR=$PWD/crowd relnotes parse gardener.md >"run$i" 2>&1 & \
                done; wait
                for i in $(seq 20); do cmp run1 "run$i" || exit; done; test -s crowd/cds/*.jsa && cat run1"""));
    }

    @Test
    void aDamagedArchiveOrAnUnwritableCacheChangesNothing() {
        assertEquals(
                expected,
                shell.run("archive=$(ls cache/cds/*.jsa) && sleep 1 && head -c 5000 \"$archive\" >cut && "
                        + "mv -f cut \"$archive\" && relnotes parse gardener.md"));
        assertEquals(expected, shell.run("RELNOTES_CACHE_DIR=$PWD/gardener.md/cache relnotes parse gardener.md"));
    }

    @Test
    void loadsNothingThatItDoesNotUse() throws IOException {
        // Java 17 archives no class of a jar whose path has a space.
        assertEquals(
                0,
                shell.run("cp -r 'my app' app && "
                                + "RELNOTES_CACHE_DIR=$PWD/own RELNOTES_JAVA_OPTS=-Xlog:class+load:file=classes.log"
                                + " app/bin/relnotes parse karmada.md -o json")
                        .status());
        String loaded = Files.readString(shell.folder().resolve("classes.log"));
        assertTrue(loaded.contains("dev.relnotes.parse.NotesReader source: shared objects file"));
        for (String library :
                List.of("java.net.http", "org.jsoup", "snakeyaml", "jackson.dataformat", "ObjectMapper")) {
            assertFalse(loaded.contains(library), library);
        }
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
    void runningOutOfMemoryOrAJavaThatCannotStartIsTrouble() {
        shell.run("RELNOTES_JAVA_OPTS=-Xmx16m relnotes parse long.md").assertRefused("out of memory");
        shell.run("RELNOTES_JAVA_OPTS=-Xnonsense relnotes --version").assertRefused("Java does not start");
        shell.run("JAVA_HOME=$PWD relnotes --version").assertRefused("JAVA_HOME");
        shell.run("""
                mkdir -p shim/bin && printf '#!/bin/sh\\n[ -z "$GONE" ] && \
                exec "%s/bin/java" "$@"\\n' "$JAVA_HOME" >shim/bin/java
                chmod +x shim/bin/java && export JAVA_HOME=$PWD/shim RELNOTES_CACHE_DIR=$PWD/shim && \
                relnotes --version >/dev/null && GONE=1 relnotes --version
                """).assertRefused("Java does not start");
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
    void aLargeChangelogFitsASmallHeapOrIsRefusedBeforeItsEntriesAreRead() throws IOException {
        String bullet = "- Fixed a case where the " + "pad and the tower ".repeat(8) + "disagree. (#%d)\n";
        for (int megabytes : List.of(31, 54)) {
            try (Writer out = Files.newBufferedWriter(shell.folder().resolve(megabytes + ".md"))) {
                for (int i = 0; i < megabytes * 1_000_000 / bullet.length(); i++) {
                    out.write((i % 20 == 0 ? "## 1." + i / 20 + ".0\n" : "") + bullet.formatted(i + 1));
                }
            }
        }
        String small = "RELNOTES_JAVA_OPTS=-Xmx256m relnotes parse -o json ";
        assertEquals(new Cli(0, "", ""), shell.run(small + "31.md >/dev/null"));
        shell.run(small + "54.md").assertRefused("these notes need about", "--latest");
        assertEquals(20, shell.run(small + "54.md --release 1.7.0").texts().size());
    }

    @Test
    void anEndlessInputIsRefusedInASmallHeap() {
        shell.run("RELNOTES_JAVA_OPTS=-Xmx256m relnotes parse < <(yes 2>/dev/null)")
                .assertRefused("limit of 64 MB");
    }
}
