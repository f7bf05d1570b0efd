package dev.relnotes;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** What was written against a release, or stored with it, keeps working. The files in "released" are never edited. */
class ReleasedTest {
    private static final Path RELEASED = Path.of("src/test/resources/released");

    private static List<Path> named(String pattern) throws IOException {
        try (Stream<Path> files = Files.walk(RELEASED)) {
            return files.filter(file -> file.getFileName().toString().matches(pattern))
                    .sorted()
                    .toList();
        }
    }

    static List<Path> signatures() throws IOException {
        return named("api\\.txt");
    }

    static List<Path> outputs() throws IOException {
        return named(".*\\.json|(?:report|.*\\.md)\\.yaml");
    }

    static List<Path> markdown() throws IOException {
        return named(".*\\.md");
    }

    static List<Path> manifests() throws IOException {
        return named("relnotes\\.yaml");
    }

    static List<Path> baselines() throws IOException {
        return named("reviewed\\.yaml");
    }

    @ParameterizedTest
    @MethodSource("signatures")
    void noPublicSignatureIsGone(Path list) throws Exception {
        Set<String> current = PublicSignatures.in(Path.of(Relnotes.class
                .getProtectionDomain()
                .getCodeSource()
                .getLocation()
                .toURI()));
        Files.write(Path.of("target/api.txt"), current);
        List<String> gone = new ArrayList<>(Files.readAllLines(list));
        assertTrue(gone.size() > 100);
        gone.removeAll(current);
        assertEquals(List.of(), gone);
    }

    @ParameterizedTest
    @MethodSource("outputs")
    void storedOutputOpensWithEveryValue(Path stored) throws IOException {
        Cli run = Cli.run("parse", stored.toString(), "-o", "json");
        assertEquals("", run.err());
        assertHas(jsonBeside(stored), run.json(), "");
    }

    @ParameterizedTest
    @MethodSource("markdown")
    void storedMarkdownOpensWithEveryEntry(Path stored) throws IOException {
        assertEquals(
                Notes.essence(Notes.parse(jsonBeside(stored).toString()).notes()),
                Notes.essence(Notes.parse(Files.readString(stored)).notes()));
    }

    @ParameterizedTest
    @MethodSource("manifests")
    void aManifestNamesTheSameUpgrades(Path manifest, @TempDir Path folder) throws IOException {
        for (String sample : Notes.samples()) {
            Files.copy(Path.of("samples", sample), folder.resolve(sample));
        }
        Files.copy(
                Path.of("samples/deploy/agent.yaml"),
                Files.createDirectory(folder.resolve("deploy")).resolve("agent.yaml"));
        Cli run = Cli.run(
                "report", Files.copy(manifest, folder.resolve("relnotes.yaml")).toString(), "-o", "json");
        assertEquals(0, run.status(), run.err());
        JsonNode then = jsonBeside(manifest.resolveSibling("report.json")).get("diffs");
        for (String field : List.of("project", "from", "to")) {
            assertEquals(ofEach(then, field), ofEach(run.json().get("diffs"), field));
        }
    }

    @ParameterizedTest
    @MethodSource("baselines")
    void aBaselineKeepsTheGateGreen(Path baseline) {
        String report = "report samples/relnotes.yaml --fail-on risky";
        assertEquals(1, Cli.run(report.split(" ")).status());
        assertEquals(0, Cli.run((report + " --baseline " + baseline).split(" ")).status());
    }

    private static List<String> ofEach(JsonNode objects, String field) {
        return objects.valueStream().map(object -> object.get(field).asText()).toList();
    }

    private static JsonNode jsonBeside(Path stored) throws IOException {
        return new ObjectMapper().readTree(new File(stored.toString().replaceFirst("\\.\\w+$", ".json")));
    }

    /** Later versions may add fields, and nothing else. */
    private static void assertHas(JsonNode then, JsonNode now, String path) {
        assertNotNull(now, path);
        if (then.isObject()) {
            then.properties()
                    .forEach(
                            field -> assertHas(field.getValue(), now.get(field.getKey()), path + "/" + field.getKey()));
        } else if (then.isArray()) {
            assertEquals(then.size(), now.size(), path);
            IntStream.range(0, then.size()).forEach(i -> assertHas(then.get(i), now.get(i), path + "/" + i));
        } else {
            assertEquals(then, now, path);
        }
    }
}
