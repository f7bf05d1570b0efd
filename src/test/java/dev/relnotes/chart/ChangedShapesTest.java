package dev.relnotes.chart;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.relnotes.model.Risk;
import java.util.List;
import org.junit.jupiter.api.Test;

class ChangedShapesTest {
    private static Upgrade engine(String newTemplate, String user) {
        return new Upgrade()
                .templates("{{ .Values.engine }}", newTemplate)
                .defaults("engine: steam", "engine: {name: steam}")
                .user(user);
    }

    @Test
    void aScalarThatBecameAMapIsReportedIfTheUserHasTheScalar() {
        assertEquals(
                "The chart now takes engine as a map, and you give it "
                        + "a single value. Rewrite it as the new values.yaml shows.",
                engine("{{ .Values.engine.name }}", "engine: ion").onlyEntry().text());
        assertEquals(
                "engine", engine("{{ toYaml .Values.engine }}", "engine: ion").keys(Risk.BEHAVIOR));
        assertEquals(
                "", engine("{{ .Values.engine.name }}", "engine: {name: ion}").keys(Risk.BEHAVIOR));
        assertEquals(
                "", engine("{{ .Values.engine.name }}", "engine: ${ENGINE}").keys(Risk.BEHAVIOR));
    }

    @Test
    void aTypeTestMayAcceptTheOldShapeOrSkipIt() {
        String accepts = "{{ if eq (typeOf .Values.engine) \"string\" }}{{ .Values.engine }}"
                + "{{ else }}{{ .Values.engine.name }}{{ end }}";
        String skips = "{{ if and .Values.engine (not (kindIs \"string\" .Values.engine)) }}"
                + "{{ toYaml .Values.engine }}{{ end }}";
        assertEquals(List.of(), engine(accepts, "engine: ion").compare().entries());
        assertEquals("engine", engine(skips, "engine: ion").keys(Risk.BEHAVIOR));
    }

    @Test
    void aCorrectedEmptyDefaultChangesNothingUnlessTheTemplatesChangeToo() {
        Upgrade upgrade = new Upgrade()
                .both(Upgrade.TEMPLATE, "{{ range $key, $value := .Values.env }}{{ $value }}{{ end }}")
                .defaults("env: {}", "env: []")
                .user("env: {A: b}");
        assertEquals("", upgrade.keys(Risk.BEHAVIOR));
        assertEquals(
                "env",
                upgrade.after(Upgrade.TEMPLATE, "{{ toYaml .Values.env }}").keys(Risk.BEHAVIOR));
    }

    @Test
    void theItemsOfAListMayChangeWithNoDefaultToShowIt() {
        Upgrade upgrade = new Upgrade()
                .templates("{{ range .Values.hosts }}{{ . }}{{ end }}", "{{ range .Values.hosts }}{{ .name }}{{ end }}")
                .user("hosts: [pad.test]");
        assertEquals("hosts[]", upgrade.keys(Risk.BEHAVIOR));
    }
}
