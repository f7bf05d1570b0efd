package dev.relnotes;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** The examples in the README and the docs work as shown. */
@DisabledOnOs(OS.WINDOWS)
class DocsIT {
    private static Shell shell;

    @BeforeAll
    static void unpack(@TempDir Path folder) {
        shell = Shell.quickIn(folder);
    }

    private static List<Path> pages() throws IOException {
        try (var docs = Files.list(Path.of("docs"))) {
            return Stream.concat(
                            Stream.of(Path.of("README.md")),
                            docs.filter(page -> page.toString().endsWith(".md")))
                    .toList();
        }
    }

    private static List<String> blocks(Path page, String language) throws IOException {
        return Pattern.compile("(?ms)^```" + language + "\n(.*?)^```$")
                .matcher(Files.readString(page))
                .results()
                .map(block -> block.group(1))
                .toList();
    }

    @Test
    void transcriptsAreTrue() throws IOException {
        int seen = 0;
        for (Path page : pages()) {
            for (String transcript : blocks(page, "console")) {
                String[] parts = transcript.split("\n", 2);
                assertEquals(
                        parts[1],
                        shell.run("cd 'my app' && " + parts[0].substring("$ ".length()))
                                .out(),
                        page.toString());
                seen++;
            }
        }
        assertTrue(seen >= 3);
    }

    @Test
    void theReadmeQuotesTheReviewThatItsCommandsPrint() throws IOException {
        Path readme = Path.of("README.md");
        String commands = blocks(readme, "sh").stream()
                .filter(block -> block.contains("--base"))
                .findFirst()
                .orElseThrow();
        String quoted = Files.readAllLines(readme).stream()
                .filter(line -> line.startsWith(">"))
                .map(line -> line.replaceFirst("> ?", "") + "\n")
                .collect(Collectors.joining());
        Cli run = shell.run("cd 'my app' && rm -rf demo && " + commands);
        assertEquals(1, run.status(), run.err());
        assertEquals(quoted, run.out());
    }

    @Test
    void theJavaExampleCompilesAndPrintsWhatTheDocsSay() throws IOException {
        Path page = Path.of("docs/java.md");
        Path source = Files.writeString(
                shell.folder().resolve("Example.java"), blocks(page, "java").get(0));
        assertEquals(
                0,
                ToolProvider.getSystemJavaCompiler()
                        .run(null, null, null, "-cp", System.getProperty("archive") + ".jar", source.toString()));
        assertEquals(
                new Cli(0, blocks(page, "text").get(0), ""),
                shell.run("cd 'my app' && \"$JAVA_HOME/bin/java\" -cp lib/relnotes.jar:.. Example"));
    }

    @Test
    void linksLeadSomewhere() throws IOException {
        for (Path page : pages()) {
            Pattern.compile("]\\((?!http)([^)#]+)")
                    .matcher(Files.readString(page).replaceAll("`[^`\n]+`", "code"))
                    .results()
                    .forEach(link ->
                            assertTrue(Files.exists(page.resolveSibling(link.group(1))), page + ": " + link.group(1)));
        }
    }
}
