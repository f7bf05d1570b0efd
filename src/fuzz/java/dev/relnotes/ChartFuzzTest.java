package dev.relnotes;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import com.code_intelligence.jazzer.junit.FuzzTest;
import dev.relnotes.chart.ChartComparison;
import dev.relnotes.tree.Value;
import dev.relnotes.tree.YamlReader;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.params.provider.MethodSource;

/** Any chart gives findings or a gap and never shows a user's value, and a chart breaks nothing that it had itself. */
class ChartFuzzTest {
    private static final List<String> FILES = List.of(
            "templates/a.yaml", "values.yaml", "values.schema.json", "Chart.yaml", "charts/db/templates/_b.tpl");
    private static final String SECRET = "hunter2";
    private static final List<List<Value>> USER = List.of(YamlReader.configuration(
            "values.yaml", "{tank: {size: 3, name: %s}, hosts: [%<s], db: {on: true, name: %<s}}".formatted(SECRET)));
    private static final Map<String, byte[]> PLAIN = Map.of(
            "Chart.yaml", "name: rocket".getBytes(UTF_8),
            "charts/db/Chart.yaml", "name: db".getBytes(UTF_8),
            "templates/a.yaml", "{{ toYaml .Values.tank }}{{ .Values.hosts }}{{ .Values.db }}".getBytes(UTF_8));

    /** An input is the texts of {@link #FILES}, with a tilde between one and the next. */
    static Stream<byte[]> charts() {
        return Stream.of(
                        "{{- with $t := .Values.tank }}{{ .size | default 1 }}{{ else with .a }}{{/* b */}}{{ end -}}",
                        "{{ range $i, $h := .Values.hosts }}{{ if kindIs `map` $h }}{{ break }}{{ end }}{{ end }}",
                        "{{ $d := dict `a` (list $ 1) }}{{ $_ := set $d `b` (merge (deepCopy .Values) $d) }}{{ $d.b }}",
                        "{{ range splitList `.` (printf `%s.size` `tank`) }}{{ dig . 0 (index $.Values .) }}{{ end }}",
                        "{{ if or (hasKey .Values `tank`) (not (eq 'a' 1.5)) }}{{ fail \"removed\\n\" }}{{ end }}",
                        "{{ tpl .Values.a . }}{{ include `b` . }}~a: '{{ .Values.tank.size }}'\ntank: [1]~~"
                                + "dependencies: [{name: db, alias: d, condition: db.on, tags: [a]}]~"
                                + "{{ define `b` }}{{ template `b` .Subcharts.d }}{{ end }}",
                        "~~{\"additionalProperties\": false, \"properties\": "
                                + "{\"tank\": {\"oneOf\": [{\"$ref\": \"#\"}]},"
                                + " \"hosts\": {\"items\": {\"pattern\": \"^(a+){2}$\"}}}, \"required\": [\"b\"]}")
                .map(text -> text.getBytes(UTF_8));
    }

    @MethodSource("charts")
    @FuzzTest(maxDuration = "2m")
    void comparesAnything(byte[] input) {
        String text = input == null ? "" : new String(input, UTF_8);
        String[] texts = text.split("~", FILES.size());
        Map<String, byte[]> chart = new HashMap<>(PLAIN);
        for (int i = 0; i < texts.length; i++) {
            chart.put(FILES.get(i), texts[i].getBytes(UTF_8));
        }
        String both = ChartComparison.of(PLAIN, chart, USER) + " " + ChartComparison.of(chart, PLAIN, USER);
        assertFalse(both.contains(SECRET) && !text.contains("unter"), both);
        assertEquals(List.of(), ChartComparison.of(chart, chart, USER).entries());
    }
}
