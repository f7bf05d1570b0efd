package dev.relnotes.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * Writes two versions of an invented chart, and a user's values for it. The chart has about the size of
 * kube-prometheus-stack with its subcharts: 300 templates of 2 MB with 22,000 actions, and 2,400 defaults. It also has
 * a schema, which that chart lacks. The second version renames a key and changes a default in every tenth part.
 */
final class Charts {
    private static final int PARTS = 270;
    private static final int DASHBOARDS = 30;
    private static final String HELPERS = """
            {{- define "rocket.name" -}}{{ .Values.nameOverride | default .Chart.Name | trunc 63 }}{{- end -}}
            {{- define "rocket.labels" -}}
            app: {{ include "rocket.name" . }}
            release: {{ .Release.Name | quote }}
            {{- with .Values.commonLabels }}{{ toYaml . | nindent 0 }}{{ end }}
            {{- end -}}
            {{- define "rocket.render" -}}
            {{- if kindIs "string" .value }}{{ tpl .value .context }}{{ else }}{{ toYaml .value }}{{ end }}
            {{- end -}}
            """;
    private static final String SECTION = """
              {{- with $part.resources }}
              resources%1$d: {{- include "rocket.render" (dict "value" . "context" $) | nindent 4 }}
              {{- end }}
              {{- if and $part.probe.enabled (not (dig "off%1$d" false $.Values.switches)) }}
              port%1$d: {{ $part.%2$s | default 80 }}
              {{- end }}
              hosts%1$d:
              {{- range $i, $host := $part.hosts }}
              - {{ printf "%%s-%%d" $host.name $i | quote }}
              {{- end }}
            """;
    private static final String DEFAULTS = """
            part%d:
              # The comment above a key is as long as this one, and there is one above nearly every key of the chart.
              enabled: true
              %s: 8080
              probe: {enabled: true, seconds: %d}
              resources: {limits: {cpu: 100m, memory: 1Gi}, requests: {cpu: 10m}}
              hosts: [{name: north}, {name: south}]
            """;
    private static final String RULE = """
            "part%d": {"type": "object", "additionalProperties": false, "properties": {"enabled": {"type": "boolean"},
              "%s": {"type": "integer"}, "probe": {}, "resources": {"type": "object"}, "hosts": {"type": "array"}}},
            """;

    private Charts() {}

    /** Writes the folders chart-1 and chart-2, and the file chart-values.yaml. */
    static void write(Path work) throws IOException {
        write(work.resolve("chart-1"), 1);
        write(work.resolve("chart-2"), 2);
        StringBuilder user = new StringBuilder();
        for (int part = 0; part < PARTS; part += 3) {
            user.append("part%d:\n  port: 9090\n  hosts: [{name: east}]\n".formatted(part));
        }
        Files.writeString(work.resolve("chart-values.yaml"), user);
    }

    private static void write(Path chart, int version) throws IOException {
        Path templates = Files.createDirectories(chart.resolve("templates"));
        StringBuilder defaults = new StringBuilder("switches: {}\n");
        StringBuilder schema = new StringBuilder("{\"properties\": {");
        for (int part = 0; part < PARTS; part++) {
            boolean changed = version == 2 && part % 10 == 0;
            String portKey = changed ? "listenPort" : "port";
            defaults.append(DEFAULTS.formatted(part, portKey, changed ? 20 : 10));
            // Helm could not render the second version if its schema rejected the user's old key.
            if (part % 10 != 0) {
                schema.append(RULE.formatted(part, portKey));
            }
            Files.writeString(templates.resolve("part" + part + ".yaml"), template(part, portKey));
        }
        for (int dashboard = 0; dashboard < DASHBOARDS; dashboard++) {
            String panels = "{\"title\": \"Fuel\", \"query\": \"sum(rate(fuel_total[5m])) by (tank)\"},".repeat(700);
            Files.writeString(
                    templates.resolve("dashboard" + dashboard + ".yaml"), "data: |\n  {{`" + panels + "`}}\n");
        }
        Files.writeString(templates.resolve("_helpers.tpl"), HELPERS);
        Files.writeString(chart.resolve("values.yaml"), defaults);
        Files.writeString(chart.resolve("values.schema.json"), schema + "\"switches\": {}}}");
        Files.writeString(chart.resolve("Chart.yaml"), "apiVersion: v2\nname: rocket\nversion: " + version + ".0.0\n");
    }

    private static String template(int part, String portKey) {
        StringBuilder text = new StringBuilder("{{- $part := .Values.part" + part + " }}\n{{- if $part.enabled }}\n");
        text.append("labels: {{- include \"rocket.labels\" . | nindent 2 }}\n");
        text.append("spec:\n  seconds: {{ $part.probe.seconds }}\n");
        for (int section = 0; section < 8; section++) {
            text.append(SECTION.formatted(section, portKey));
        }
        return text + "{{- end }}\n";
    }
}
