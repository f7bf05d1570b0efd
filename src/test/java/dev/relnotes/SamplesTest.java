package dev.relnotes;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.networknt.schema.Schema;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import dev.relnotes.model.Format;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Golden output of the samples. {@code -Dgolden=write} rewrites it; read the diff before committing. */
class SamplesTest {
    private static final Schema SCHEMA = SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_2020_12)
            .getSchema(Cli.run("schema").json());

    @ParameterizedTest
    @MethodSource("dev.relnotes.Notes#samples")
    void parses(String sample) throws IOException {
        assertGolden(sample, "parse", "samples/" + sample);
    }

    @Test
    void diffs() throws IOException {
        assertGolden("diff", "diff", "samples/karmada.md", "--from", "v1.3.1");
    }

    @Test
    void reports() throws IOException {
        assertGolden("report", "report", "samples/relnotes.yaml");
    }

    @ParameterizedTest
    @EnumSource(Format.class)
    void everyFormatHasASampleInEachSyntaxAndTheyAgree(Format format) throws IOException {
        var samples = Notes.samples().stream()
                .filter(name -> name.matches(format.id() + "\\.\\w+"))
                .toList();
        assertFalse(samples.isEmpty());
        var first = Notes.parse(Files.readString(Path.of("samples", samples.get(0))))
                .notes();
        for (String sample : samples) {
            var notes =
                    Notes.parse(Files.readString(Path.of("samples", sample))).notes();
            assertEquals(Notes.essence(first), Notes.essence(notes), sample);
            assertEquals(format, notes.releases().get(0).format(), sample);
        }
    }

    @ParameterizedTest
    @EnumSource(Format.class)
    void theHelpAndTheDocsNameEveryFormat(Format format) throws IOException {
        assertTrue(Cli.run("parse", "--help").out().replaceAll("\\s", "").contains(format.id()));
        assertTrue(Files.readString(Path.of("docs/formats.md")).contains("| `" + format.id() + "` |"));
    }

    @Test
    void theSchemaRefusesAWrongDocument() {
        String json = Cli.run("parse", "samples/gardener.md", "-o", "json").out();
        assertFalse(SCHEMA.validate(new Cli(0, json.replace("\"fix\"", "\"mend\""), "").json())
                .isEmpty());
        assertFalse(SCHEMA.validate(new Cli(0, json.replace("\"notable\"", "\"remarkable\""), "").json())
                .isEmpty());
    }

    private static void assertGolden(String name, String... args) throws IOException {
        for (String output : List.of("md", "json")) {
            Cli run = Cli.run(
                    Stream.concat(Stream.of(args), Stream.of("-o", output)).toArray(String[]::new));
            Path golden = Path.of("samples", "expected", name + "." + output);
            if ("write".equals(System.getProperty("golden"))) {
                Files.writeString(golden, run.out());
            }
            assertEquals(new Cli(0, Files.readString(golden), ""), run);
            if (output.equals("json")) {
                assertEquals(List.of(), SCHEMA.validate(run.json()));
                assertEquals(
                        run.out(),
                        Cli.piped(Cli.piped(run.out(), "parse", "-o", "yaml").out(), "parse", "-o", "json")
                                .out());
            }
        }
    }
}
