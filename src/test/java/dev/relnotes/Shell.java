package dev.relnotes;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;

/** Runs shell commands against the packaged archive, unpacked outside the checkout. */
record Shell(Path folder) {
    /** One installation whose class-data archive is made once, since making one takes seconds. */
    private static final class Shared {
        static final Path HOME = install();

        private static Path install() {
            Path home = Path.of(System.getProperty("archive")).resolveSibling("installed");
            Cli installed = new Shell(home.getParent()).run("""
                    rm -rf installed && mkdir installed &&
                    tar -xzf "$ARCHIVE.tar.gz" -C installed --strip-components=1 &&
                    RELNOTES_CACHE_DIR=$PWD/installed/cache installed/bin/relnotes --version""");
            assertEquals(0, installed.status(), installed.err());
            return home;
        }
    }

    /** Like {@link #unpackedIn}, for tests that are not about the launcher and so need not wait for its first run. */
    static Shell quickIn(Path folder) {
        Shell shell = unpackedIn(folder).withClassData();
        shell.prepare("printf '#!/bin/sh\\nexec \"%s/bin/relnotes\" \"$@\"\\n' \"$SHARED\" >'my app/bin/relnotes'");
        return shell;
    }

    /** Gives this folder's cache a copy of the shared class-data archive. */
    Shell withClassData() {
        prepare("cp -pR \"$SHARED/cache\" cache");
        return this;
    }

    private void prepare(String script) {
        Cli done = run(script, Map.of("SHARED", Shared.HOME.toString()));
        assertEquals(0, done.status(), done.err());
    }

    static Shell unpackedIn(Path folder) {
        Shell shell = new Shell(folder);
        assertEquals(
                0,
                shell.run("mkdir 'my app' && tar -xzf \"$ARCHIVE.tar.gz\" -C 'my app' --strip-components=1 && "
                                + "cp -R 'my app'/samples/* .")
                        .status());
        return shell;
    }

    Cli run(String script) {
        return run(script, Map.of());
    }

    Cli run(String script, Map<String, String> environment) {
        try {
            Path out = Files.createTempFile(folder, "out", "");
            Path err = Files.createTempFile(folder, "err", "");
            var process = new ProcessBuilder("bash", "-o", "pipefail", "-c", script)
                    .directory(folder.toFile())
                    .redirectOutput(out.toFile())
                    .redirectError(err.toFile());
            process.environment()
                    .keySet()
                    .removeIf(name -> name.contains("JAVA") || name.matches("(?:INPUT|GITHUB|GH)_.*"));
            process.environment()
                    .putAll(Map.of(
                            "ARCHIVE",
                            System.getProperty("archive"),
                            "JAVA_HOME",
                            System.getProperty("java.home"),
                            "RELNOTES_CACHE_DIR",
                            folder + "/cache",
                            "PATH",
                            folder + "/my app/bin:" + System.getenv("PATH")));
            process.environment().putAll(environment);
            Process started = process.start();
            started.getOutputStream().close();
            return new Cli(started.waitFor(), Files.readString(out), Files.readString(err));
        } catch (IOException | InterruptedException e) {
            throw new AssertionError(e);
        }
    }
}
