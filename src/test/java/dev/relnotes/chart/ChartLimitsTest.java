package dev.relnotes.chart;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.relnotes.Thorough;
import dev.relnotes.model.Risk;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A broken or hostile chart gives a gap that names the cause. Without their limits, these inputs would never end. */
@Timeout(value = 180, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class ChartLimitsTest {
    private static void assertGap(String expected, Upgrade upgrade) {
        List<String> gaps = upgrade.compare().gaps();
        assertEquals(1, gaps.size(), gaps::toString);
        assertTrue(gaps.get(0).contains(expected), gaps.get(0));
    }

    private static Upgrade template(String text) {
        return new Upgrade().after(Upgrade.TEMPLATE, text);
    }

    private static Upgrade schema(String json, String user) {
        return new Upgrade().after(Upgrade.SCHEMA, json.replace('\'', '"')).user(user);
    }

    private static String times(int count, IntFunction<String> part) {
        return IntStream.range(0, count).mapToObj(part).collect(Collectors.joining());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            {{ .Values.a                       | an action is not closed
            {{ if .a }}                        | a block has no 'end'
            {{ end }}                          | an 'end' or an 'else' belongs to no block
            {{ (f .a }}                        | a bracket is not closed
            {{/* a }}                          | a comment is not closed
            {{ }}                              | a value is missing
            {{ define .a }}{{ end }}           | a template's name must be in quotes
            {{ if .a }}{{ else }}{{ else }}    | an 'else' is out of place
            """)
    void aTemplateThatDoesNotParseNamesItsLine(String text, String problem) {
        assertGap(
                "in the new chart, templates/rocket.yaml:2: the template does not parse: " + problem,
                template("a\n" + text));
    }

    @Test
    void theSchemaIsStillCheckedWhenATemplateDoesNotParse() {
        ChartComparison comparison = schema("{'additionalProperties': false}", "a: 1")
                .before(Upgrade.TEMPLATE, "{{")
                .compare();
        assertTrue(comparison.gaps().get(0).startsWith("in the old chart"));
        assertEquals(1, comparison.entries().size());
    }

    @Test
    void nestingHasALimit() {
        for (String deep : List.of(
                "{{ if .a }}".repeat(9_999),
                "{{ if .a }}" + "{{ else if .a }}".repeat(9_999),
                "{{ " + "(".repeat(9_999),
                "{{ .a" + " | f".repeat(9_999),
                "{{ " + ".a".repeat(9_999))) {
            assertGap("limit of 200 levels", template(deep));
        }
        assertEquals(
                "",
                template("{{ range .Values.a }}".repeat(190) + "a" + "{{ end }}".repeat(190))
                        .keys(Risk.REMOVAL));
    }

    @Test
    @Thorough
    void callsHaveALimitOnTheirDepthAndOnTheirSteps() {
        String chain = "{{ define \"%d\" }}{{ if .Values.a }}{{ include \"%d\" . }}{{ end }}{{ end }}";
        String doubling = "{{ define \"%d\" }}{{ include \"%d\" (list .) }}{{ include \"%<d\" (list .) }}{{ end }}";
        String start = "{{ include \"0\" . }}";
        assertGap("limit of 300 levels", template(start + times(999, i -> chain.formatted(i, i + 1))));
        assertGap("steps", template(start + times(60, i -> doubling.formatted(i, i + 1))));
    }

    @Test
    void aDictThatHoldsItselfEnds() {
        String text = "{{ $d := dict }}{{ $_ := set $d \"a\" $d }}{{ $_ := merge $d $d }}{{ $d.a.b }}{{ toYaml $d }}";
        assertEquals("", template(text).keys(Risk.REMOVAL));
    }

    @Test
    void sizesHaveLimits() {
        assertGap("400000 actions", template("{{1}}".repeat(400_001)));
        assertGap("values.yaml is over the limit of 4 MB", new Upgrade().after("values.yaml", " ".repeat(5 << 20)));
        String aliases = times(501, i -> "{name: db, alias: a" + i + "},");
        assertGap("limit of 500", new Upgrade().after("Chart.yaml", "dependencies: [" + aliases + "]"));
        Upgrade nested = new Upgrade();
        IntStream.range(1, 10).forEach(depth -> nested.after("charts/a/".repeat(depth) + "Chart.yaml", "name: a"));
        assertGap("limit of 8 levels", nested);
    }

    @Test
    void brokenFilesAreNamed() {
        assertGap("values.yaml:1: the YAML is broken", new Upgrade().after("values.yaml", "a: ["));
        assertGap("the JSON of values.schema.json is broken", schema("{", "a: 1"));
        assertGap("references or patterns is broken", schema("{'$ref': '#/none'}", "a: 1"));
        Upgrade upgrade = new Upgrade();
        upgrade.oldFiles.clear();
        assertGap("in the old chart, Chart.yaml is missing", upgrade);
    }

    @Test
    void aSchemasPatternCannotHangIt() {
        String rule = "{'properties': {'a': {'pattern': '%s'}}}";
        assertEquals(
                "a",
                schema(rule.formatted("^(a+)+(a*)*$"), "a: " + "a".repeat(999) + "b")
                        .keys(Risk.RESTRICTION));
        assertGap("a pattern is over the limit", schema(rule.formatted("((a{999}){999}){999}"), "a: b"));
    }

    @Test
    void aSchemasReferencesCannotHangIt() {
        assertGap("limit of 200 levels", schema("{'allOf': [{'$ref': '#'}]}", "a: 1"));
        String doubling = "'d%d': {'allOf': [{'$ref': '#/d%d'}, {'$ref': '#/d%<d'}]},";
        assertGap(
                "steps",
                schema("{" + times(50, i -> doubling.formatted(i, i + 1)) + "'d50': {}, '$ref': '#/d0'}", "a: 1"));
    }
}
