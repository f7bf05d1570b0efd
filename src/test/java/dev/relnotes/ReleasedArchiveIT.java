package dev.relnotes;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.relnotes.source.github.FakeGitHub;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIf;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** What the release workflow attaches is what the Action downloads and checks. */
@EnabledOnOs(OS.LINUX)
@EnabledIf("dev.relnotes.PullRequest#hasTools")
class ReleasedArchiveIT {
    private static final String NAME =
            Path.of(System.getProperty("archive")).getFileName().toString();
    private static final String TAG = NAME.replace("relnotes-", "v");

    @TempDir
    Path folder;

    private FakeGitHub host;

    private Cli run(String script) {
        Map<String, String> environment =
                Map.of("PROJECT", Path.of("").toAbsolutePath().toString(), "HOST", host.url(), "no_proxy", "*");
        return new Shell(folder).run(script, environment);
    }

    private Cli install(String digest) {
        return run("bash \"$PROJECT/src/action/install.sh\" \"$HOST/releases\" \"$PWD/installed\" " + digest);
    }

    @BeforeEach
    void release() throws IOException {
        host = new FakeGitHub();
        Cli made = run("bash \"$PROJECT/.ci/release-files\" " + TAG + " \"$PWD/attached\"");
        assertEquals(0, made.status(), made.err());
        try (Stream<Path> files = Files.list(folder.resolve("attached"))) {
            files.forEach(file -> host.on("/releases/download/" + TAG + "/" + file.getFileName(), exchange -> {
                exchange.sendResponseHeaders(Files.exists(file) ? 200 : 404, 0);
                Files.copy(file, exchange.getResponseBody());
            }));
        }
    }

    @AfterEach
    void stopTheServer() {
        host.close();
    }

    @Test
    void unpacksTheArchiveOfTheseSources() {
        Cli installed = install("");
        assertEquals(folder + "/installed/" + NAME + "/bin/relnotes\n", installed.out(), installed.err());
        assertTrue(Files.exists(folder.resolve("installed/" + NAME + "/lib/relnotes.jar")));
    }

    @Test
    void findsNothingIfTheReleaseWasBuiltFromOtherSources() {
        run("rm attached/*.sha256");
        assertEquals(new Cli(0, "", ""), install(""));
    }

    @Test
    void refusesAnArchiveWithAnotherDigest() {
        install("0".repeat(64)).assertRefused("it was not run");
        run("echo more >>attached/" + NAME + ".tar.gz");
        install("").assertRefused("it was not run");
        assertFalse(Files.exists(folder.resolve("installed/" + NAME)));
    }
}
