package dev.relnotes.tree;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.relnotes.model.RelnotesException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class YamlReaderTest {
    private static Value read(String yaml) {
        return YamlReader.maybeTemplate("v.yaml", yaml).get(0);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            value = {
                "1.10;NUMBER",
                "\"1\";STRING",
                "!!str 1;STRING",
                "off;BOOLEAN",
                "~;NULL",
                "'';NULL",
                "1.2.3;STRING",
                "${PORT};COMPUTED",
                "{{ .Values.port | default \"a: b\" }};COMPUTED",
                "[];LIST",
                "{};MAPPING"
            })
    void valuesHaveTheTypeThatHelmGivesThem(String written, Value.Type type) {
        assertEquals(type, read("a: " + written).get("a").type());
    }

    @Test
    void aliasesWorkAsKeysAndKeepTheLineOfTheirText() {
        Value top = read("name: &app web\nbase: &base {size: 1, port: 2}\n*app :\n  <<: *base\n  size: 3\n  size: 4\n");
        assertEquals("4", top.get("web").find("size"));
        assertEquals(2, top.get("web").get("port").line());
        Value alias = read("a: &v 1.0\nb: *v\n").get("b");
        assertEquals(List.of(2, 1), List.of(alias.line(), alias.textLine()));
    }

    @Test
    void embeddedYamlHasTheLinesOfTheOuterFile() {
        Value helm = read("{{- if .On }}\nhelm:\n  values: |\n    fuel:\n      port: 1\nnext: 1\n")
                .get("helm");
        assertEquals(5, helm.lastLine());
        assertEquals(
                5,
                YamlReader.embeddedIn(helm.get("values"))
                        .get(0)
                        .at("fuel")
                        .at("port")
                        .line());
    }

    @Test
    void aTemplateInsideAStringOfValidYamlStaysAsItIs() {
        assertEquals(
                "{{ range . }}\n  x\ny\n",
                read("a: |\n  {{ range . }}\n    x\n  y\n").get("a").text());
    }

    @Test
    void anErrorQuotesNothing() {
        assertEquals(
                "v.yaml:2: the YAML is broken or cut short",
                assertThrows(RelnotesException.class, () -> read("a: 1\nb: @hunter2"))
                        .getMessage());
    }
}
