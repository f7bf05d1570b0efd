package dev.relnotes.chart;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.relnotes.model.Risk;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The old chart reads both keys of the user's tank. Each test gives the new chart's template. */
class UnreadKeysTest {
    private static Upgrade to(String template) {
        return new Upgrade()
                .templates("{{ .Values.tank.size }} {{ .Values.tank.colour }}", template)
                .user("tank: {size: 3, colour: red}");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{{ .Values.tank.size }}",
                "{{- $.Values.tank.size | quote -}}",
                "{{ with .Values.tank }}{{ .size }}{{ end }}",
                "{{ with .Values.none }}{{ else with $t := .Values.tank }}{{ $t.size }}{{ end }}",
                "{{ if .Values.a }}{{ else if .Values.tank }}{{ (.Values.tank).size }}{{ end }}",
                "{{ $t := .Values.tank }}{{ $t.size }}",
                "{{ $t := .Values.pad }}{{ if .Values.a }}{{ $t = .Values.tank }}{{ end }}{{ $t.size }}",
                "{{ $t := .Values.tank }}{{ if .Values.a }}{{ $t := .Values.b }}{{ $t.colour }}{{ end }}{{ $t.size }}",
                "{{ range $name, $t := .Values }}{{ $t.size }}{{ end }}",
                "{{ range list \"pad\" \"tank\" }}{{ (index $.Values .).size }}{{ end }}",
                "{{ index .Values \"tank\" `size` }}",
                "{{ index .Values (printf \"%s%s\" \"ta\" \"nk\") \"size\" }}",
                "{{ index .Values .Release.Name \"size\" }}",
                "{{ get .Values.tank \"size\" }}",
                "{{ dig \"tank\" \"size\" 1 .Values.AsMap }}",
                "{{ if hasKey .Values.tank \"size\" }}big{{ end }}",
                "{{ toYaml (pick .Values.tank \"size\") }}",
                "{{ (.Values.tank | default dict).size }}",
                "{{ (mergeOverwrite (deepCopy .Values.pad) .Values.tank).size }}",
                "{{ $d := dict }}{{ $_ := set $d \"t\" .Values.tank }}{{ $d.t.size }}",
                "{{ range append list .Values.tank }}{{ .size }}{{ end }}",
                "{{ define \"t\" }}{{ .size }}{{ end }}{{ include \"t\" .Values.tank }}",
                "{{ define \"t\" }}{{ $.Values.tank.size }}{{ end }}{{ template \"t\" . }}",
                "{{ block \"t\" .Values.tank }}{{ .size }}{{ end }}",
                "{{ define \"t\" }}{{ .a.size }}{{ .b.colour }}{{ end }}"
                        + "{{ include \"t\" (dict \"a\" .Values.tank \"b\" .Values.pad) }}",
                "{{ define \"t\" }}{{ (index . 1).size }}{{ (first .).colour }}{{ end }}"
                        + "{{ include \"t\" (list .Values.pad .Values.tank) }}",
                "{{ define \"t.a\" }}{{ .size }}{{ end }}{{ define \"u\" }}{{ .colour }}{{ end }}"
                        + "{{ include (print \"t.\" .Values.kind) .Values.tank }}",
                "{{ $v := .Values }}{{ range splitList \".\" \"tank.size\" }}{{ $v = index $v . }}{{ end }}{{ $v }}",
                "{{ define \"a.a\" }}{{ include (print \"b.\" .Values.kind) . }}{{ end }}"
                        + "{{ define \"b.a\" }}{{ .Values.tank.size }}{{ end }}"
                        + "{{ include (print \"a.\" .Values.kind) . }}",
                "{{ tpl \"{{ .Values.tank.size }}\" . }}",
                "{{ define \"unused\" }}{{ .Values.tank.colour }}{{ end }}{{ .Values.tank.size }}",
                "{{/* {{ .Values.tank.colour }} */}}{{ .Values.tank.size }} .Values.tank.colour {{ \"}}\" }}",
                "{{ .Values.tank.size }}{{ if .Values.tank.colour }}{{ fail \"no\" }}{{ end }}",
                "{{ .Values.tank.size }}{{ if kindIs \"map\" .Values.tank.colour }}{{ .Values.tank.colour }}{{ end }}",
                "{{ .Values.tank.size }}{{ range .Values.none }}{{ toYaml $ }}{{ end }}",
                "\uFEFF{{- if .Values.tank.size\r\n-}}\r\nbig\r\n{{- end }}\r\n"
            })
    void readsOnlyTheSize(String template) {
        assertEquals("tank.colour", to(template).keys(Risk.REMOVAL));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{{ toYaml .Values.tank }}",
                "{{ .Values.tank | someNewFunction }}",
                "{{ with .Values.tank }}{{ toJson . }}{{ end }}",
                "{{ range $key, $_ := .Values.tank }}{{ $key }}{{ end }}",
                "{{ keys .Values.tank }}",
                "{{ index .Values.tank .Values.which }}",
                "{{ toYaml (dict \"a\" (list .Values.tank)) }}",
                "{{ .Values.tank.colour | default .Values.tank.size }}",
                "{{ $_ := merge .Values.pad .Values.tank }}",
                "{{ $_ := set .Values \"pad\" .Values.tank }}",
                "{{ tpl .Values.text .Values.tank }}",
                "{{ tpl (printf \"{{ .Values.tank.%s }}\" .Values.which) . }}",
                "{{ $t := dict }}{{ range .Values.list }}{{ toYaml $t }}{{ $t = $.Values.tank }}{{ end }}",
                "{{ $t := dict }}{{ range list 1 }}{{ $t = $.Values.tank }}{{ if $.Values.a }}{{ break }}{{ end }}"
                        + "{{ $t = dict }}{{ end }}{{ toYaml $t }}",
                "{{ toYaml .stored }}{{ $_ := set . \"stored\" .Values.tank }}",
                "{{ define \"t\" }}{{ range . }}{{ include \"t\" . "
                        + "}}{{ end }}{{ end }}{{ include \"t\" .Values.tank }}",
                "{{ if and .Values.tank.size (not .Values.tank.colour) }}{{ fail \"choose one\" }}{{ end }}",
                "{{ toJson .Values | sha256sum }}"
            })
    void mayReadBoth(String template) {
        assertEquals("", to(template).keys(Risk.REMOVAL));
    }

    @Test
    void theShallowestDeadKeyIsReportedOnce() {
        assertEquals("tank", to("{{ .Values.pad }}").keys(Risk.REMOVAL));
    }

    @Test
    void notesAndFilesThatOnlyComplainReadNothing() {
        String gathers = "{{ $no := list }}{{ if .Values.tank.colour }}{{ $no = append $no \"colour\" }}{{ end }}\n"
                + "{{ if $no }}{{ fail (join \",\" $no) }}{{ end }}";
        Upgrade upgrade =
                to("").after("templates/NOTES.txt", "{{ .Values.tank.size }}").after("templates/checks.yaml", gathers);
        assertEquals("tank", upgrade.keys(Risk.REMOVAL));
    }

    @Test
    void aKeyThatIsRefusedAsGoneCountsEvenInsideAMapThatIsReadWhole() {
        String template = "{{ toYaml .Values.tank }}{{ if hasKey .Values.tank \"colour\" }}{{ fail \"%s\" }}{{ end }}";
        assertTrue(
                to(template.formatted("colour was removed")).onlyEntry().text().contains("fails if it is set"));
        assertEquals("", to(template.formatted("not with this engine")).keys(Risk.REMOVAL));
    }

    @Test
    void templatesInDefaultsAndInFilesRead() {
        Upgrade upgrade = to("{{ tpl .Values.config . }}").after("values.yaml", "config: '{{ .Values.tank.size }}'");
        assertEquals("tank.colour", upgrade.keys(Risk.REMOVAL));
        assertEquals(
                "", upgrade.after("files/a.conf", "{{ .Values.tank.colour }}").keys(Risk.REMOVAL));
    }

    @Test
    void aKeyThatWasDeadAlreadyIsLeftOut() {
        for (String old : List.of(
                "{{ .Values.pad }}",
                "{{ toJson .Values }}",
                "{{ index .Values .Values.a }}",
                "{{ range .Values }}{{ end }}")) {
            Upgrade upgrade =
                    new Upgrade().templates(old, "").defaults("hook: 1", "").user("hook: 2");
            assertEquals("", upgrade.keys(Risk.REMOVAL), old);
        }
    }

    @Test
    void anEmptyValueIsASettingIfItTookADefaultAway() {
        Upgrade upgrade = new Upgrade()
                .templates("{{ .Values.flags }}{{ .Values.hosts }}{{ .Values.pad }}{{ .Values.fins }}", "")
                .defaults("{flags: [--fast], hosts: [], pad: 1}", "")
                .user("{flags: [], hosts: [], pad: null, fins: false}");
        assertEquals("flags pad fins", upgrade.keys(Risk.REMOVAL));
    }

    @Test
    void aNameMayHoldDots() {
        String template = "{{ index .Values.params \"tower.insecure\" }}";
        String user = "params: {tower.insecure: true}";
        assertEquals("", new Upgrade().templates(template, template).user(user).keys(Risk.REMOVAL));
        Upgrade nested = new Upgrade()
                .templates(template, "{{ .Values.params.tower.insecure }}")
                .user(user);
        assertEquals("params.tower.insecure", nested.keys(Risk.REMOVAL));
    }

    @Test
    void aKeyInTheItemsOfAListIsOneEntry() {
        Upgrade upgrade = new Upgrade()
                .templates("{{ toYaml .Values.hosts }}", "{{ range .Values.hosts }}{{ .name }}{{ end }}")
                .user("hosts:\n- {name: a, port: 1}\n- {name: b, port: 2}");
        assertEquals("hosts[].port", upgrade.keys(Risk.REMOVAL));
        assertEquals(2, upgrade.onlyEntry().hits().size());
    }
}
