package dev.relnotes;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;

/** Runs shell commands against the packaged archive, unpacked outside the checkout. */
record Shell(Path folder) {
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
