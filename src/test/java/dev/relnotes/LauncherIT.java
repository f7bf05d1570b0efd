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
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** The launcher: its class-data archive, which each of these tests may make anew, and the Java that it starts. */
@Thorough
@DisabledOnOs(OS.WINDOWS)
class LauncherIT {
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
}
