package dev.relnotes;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/** A file as people really save it gives the same result as a clean one. */
class SavedVariantsTest {
    private static final Map<String, Function<String, byte[]>> ENCODINGS = Map.of(
            "BOM",
            text -> ("\uFEFF" + text).getBytes(StandardCharsets.UTF_8),
            "UTF-16",
            text -> text.getBytes(StandardCharsets.UTF_16),
            "UTF-16LE",
            text -> ("\uFEFF" + text).getBytes(StandardCharsets.UTF_16LE),
            "UTF-16LE with no mark",
            text -> text.getBytes(StandardCharsets.UTF_16LE),
            "in a code fence",
            text -> ("```text\n" + text + "```\n").getBytes(StandardCharsets.UTF_8),
            "CRLF",
            text -> text.replace("\n", "\r\n").getBytes(StandardCharsets.UTF_8),
            "CR",
            text -> text.replace("\n", "\r").getBytes(StandardCharsets.UTF_8));
    private static final Map<String, UnaryOperator<String>> TYPINGS = Map.of(
            "no-break spaces", text -> text.replace(' ', '\u00a0'),
            "tabs", text -> text.replaceAll("(?m)^( {2,4})([-*•])", "\t$2").replaceAll("(?m)^([-*•]) ", "$1\t"),
            "plus bullets", text -> text.replaceAll("(?m)^( *)[-*•] ", "$1+ "),
            "round bullets", text -> text.replaceAll("(?m)^( *)[-*•] ", "$1• "),
            "square bullets", text -> text.replaceAll("(?m)^( *)[-*•] ", "$1▪ "),
            "blank lines", text -> text.replaceAll("(?m)^( *[-*•] )", "\n$1"),
            "trailing spaces", text -> text.replace("\n", "  \n"),
            "indented", text -> text.indent(4),
            "capitals",
                    text -> Pattern.compile("(?m)^(#* ?)(Bug Fixes|Additions|Changes by Kind|What's "
                                    + "New|Deprecation|Removed|What's Changed|Contributors)$")
                            .matcher(text)
                            .replaceAll(heading -> heading.group().toUpperCase(Locale.ROOT)));

    @TestFactory
    List<DynamicTest> everySampleInEveryForm() throws IOException {
        var tests = new ArrayList<DynamicTest>();
        for (String sample : Notes.samples()) {
            String clean = Files.readString(Path.of("samples", sample));
            ENCODINGS.forEach((name, encoding) -> tests.add(same(sample + ", " + name, clean, encoding.apply(clean))));
            if (sample.endsWith(".md") || sample.endsWith(".txt")) {
                TYPINGS.forEach((name, typing) -> tests.add(
                        same(sample + ", " + name, clean, typing.apply(clean).getBytes(StandardCharsets.UTF_8))));
            }
        }
        return tests;
    }

    @Test
    void aDescriptionAndAConfigurationInEveryEncoding(@TempDir Path folder) throws IOException {
        String description = Files.readString(Path.of("samples/pull-request/description.md"));
        String configuration = Files.readString(Path.of("samples/deploy/agent.yaml"));
        Path file = folder.resolve("agent.yaml");
        for (var encoding : ENCODINGS.entrySet()) {
            assertEquals(
                    new Cli(0, """
                            name,from,to,repo,type,source,file,line,scope
                            rocket,v1.3.1,v1.4.1,acme/rocket,,,,,
                            beacon,v0.5.0,v0.6.0,acme/beacon,,,,,
                            """, ""),
                    Cli.with(encoding.getValue().apply(description), Map.of(), false, "bumps", "-o", "csv"),
                    encoding.getKey());
            Files.write(file, encoding.getValue().apply(configuration));
            Cli run = Cli.run(
                    "diff",
                    "samples/karmada.md",
                    "--from",
                    "v1.3.1",
                    "--against",
                    file.toString(),
                    "--mentioned",
                    "-o",
                    "json");
            assertTrue(run.json().findValuesAsText("subject").contains("--fuel-port"), encoding.getKey());
        }
    }

    @Test
    void noBreakSpacesInAChartOrADescriptionChangeNothing() throws IOException {
        for (var sample : Map.of("parse", "helm-chart.yaml", "bumps", "pull-request/description.md")
                .entrySet()) {
            String clean = Files.readString(Path.of("samples", sample.getValue()));
            assertEquals(Cli.piped(clean, sample.getKey()), Cli.piped(clean.replace(' ', '\u00a0'), sample.getKey()));
        }
    }

    @Test
    void aStrayZeroOrALabelAboveJsonChangesNothing() {
        assertEquals("Fixed it", Notes.entry("- Fixed\0 it").text());
        assertEquals(
                "Fixed it",
                Notes.entries("// saved today\n{\"tag_name\": \"v1.0\", \"body\": \"- Fixed it\"}")
                        .get(0)
                        .text());
    }

    @Test
    void bytesThatAreNotUtf8GetOneWarningWithTheirLine() {
        byte[] bytes = "## 1.0.0\r\n- First\r\n- Исправлено\r\n- Ещё".getBytes(Charset.forName("windows-1251"));
        Cli run = Cli.with(bytes, Map.of(), false, "parse");
        assertEquals(0, run.status());
        assertEquals(1, run.err().lines().count());
        assertTrue(run.err().startsWith("<stdin>:3: warning: bytes that are not UTF-8"), run.err());
    }

    @Test
    void windows1252() {
        byte[] bytes = "v1.0.0\n\n• Café “menu” – fixed (#1)".getBytes(Charset.forName("windows-1252"));
        assertEquals(
                List.of("Café “menu” – fixed"),
                Cli.with(bytes, Map.of(), false, "parse", "-o", "json").texts());
    }

    private static DynamicTest same(String name, String clean, byte[] saved) {
        return DynamicTest.dynamicTest(name, () -> {
            for (String command : List.of("parse", "versions")) {
                assertEquals(
                        Cli.piped(clean, command, "-o", "tsv"),
                        Cli.with(saved, Map.of(), false, command, "-o", "tsv"),
                        name);
            }
        });
    }
}
