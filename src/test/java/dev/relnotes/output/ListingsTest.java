package dev.relnotes.output;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.relnotes.Cli;
import dev.relnotes.Notes;
import dev.relnotes.Relnotes;
import dev.relnotes.model.Output;
import dev.relnotes.model.RelnotesException;
import dev.relnotes.model.Update;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ListingsTest {
    private static final String NOTES = "## 1.1.0\n\n- Add fins\n\n## 1.0.0\n\n- Fix the valve\n";

    private final ByteArrayOutputStream out = new ByteArrayOutputStream();

    @ParameterizedTest
    @ValueSource(strings = {"md", "json", "yaml", "jsonl", "tsv", "csv"})
    void aJavaCallerWritesTheVersionsThatTheCommandLinePrints(String output) throws IOException {
        Relnotes.writeVersions(Notes.parse(NOTES).notes().releases(), Output.named(output), out);
        assertEquals(Cli.piped(NOTES, "versions", "-o", output).out(), out.toString(StandardCharsets.UTF_8));
    }

    @Test
    void anOutputThatAListingLacksIsRefusedAndNothingIsWritten() {
        assertThrows(RelnotesException.class, () -> Relnotes.writeVersions(List.of(), Output.HTML, out));
        assertThrows(RelnotesException.class, () -> Relnotes.writeFindings(List.of(), Output.ANNOTATIONS, out));
        assertThrows(RelnotesException.class, () -> Relnotes.writeBumps(List.of(), Output.HTML, out));
        assertEquals(
                "the schema cannot be written as tsv",
                assertThrows(RelnotesException.class, () -> Relnotes.writeSchema(Output.TSV, out))
                        .getMessage());
        assertEquals(0, out.size());
    }

    @Test
    void theTableOfBumpsSetsAChartsSourceAsCodeAndCountsALongScope() throws IOException {
        List<String> scope = List.of("a.yaml", "b.yaml", "c.yaml");
        String source = "helm:https://charts.example.com/rocket";
        List<Update> updates =
                List.of(new Update("rocket", "1", "2", null, Update.Type.CHART, source, "a.yaml", 3, scope));
        Relnotes.writeBumps(updates, Output.MD, out);
        Relnotes.writeBumps(updates, Output.TSV, out);
        String both = out.toString(StandardCharsets.UTF_8);
        assertTrue(both.contains("| `" + source + "` | a.yaml | 3    | 3 files |"), both);
        assertTrue(both.endsWith("\ta.yaml,b.yaml,c.yaml\n"), both);
    }
}
