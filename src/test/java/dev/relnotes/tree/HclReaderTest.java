package dev.relnotes.tree;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.relnotes.model.RelnotesException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class HclReaderTest {
    @Test
    void blocksExpressionsAndHeredocsKeepTheirLines() {
        Value release = HclReader.read("main.tf", """
                /* a { comment */
                resource "helm_release" "web" { # another }
                  name = "a-${lookup(var.m, "}")}-$${b"
                  all  = { for k, v in var.m : k => v... if v != "" }
                  some = { for k in var.m : k => [for x in k : x] }
                  values = [yamlencode({
                    fuel = { port = 80, "a.b" : var.on ? 1 : 2 }
                  }), <<-EOT
                    pad: wide
                  EOT
                  ]
                  set { name = "a" }
                  set { name = "b" }
                }
                """)
                .at("resource")
                .at("helm_release")
                .at("web")
                .each()
                .get(0);
        assertEquals(List.of(2, 14), List.of(release.line(), release.lastLine()));
        assertEquals(Value.Type.COMPUTED, release.at("all").type());
        List<Value> values = release.at("values").each();
        assertEquals("yamlencode", ((Value.Items) values.get(0).content()).function());
        Value fuel = values.get(0).each().get(0).at("fuel");
        assertEquals(7, fuel.at("port").line());
        assertEquals(Value.Type.NUMBER, fuel.at("port").type());
        assertEquals(Value.Type.COMPUTED, fuel.at("a.b").type());
        assertEquals(9, YamlReader.embeddedIn(values.get(1)).get(0).at("pad").line());
        assertEquals(List.of("a", "b"), release.at("set").list(set -> set.find("name")));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "a {",
                "a = \"hunter2",
                "a = [1",
                "a = <<E\nx",
                "}",
                "a = (]",
                "/* a",
                "a =",
                "a = {b}",
                "a = \"${"
            })
    void brokenInputIsAnErrorThatQuotesNothing(String hcl) {
        String message = assertThrows(RelnotesException.class, () -> HclReader.read("m.tf", hcl))
                .getMessage();
        assertTrue(message.matches("m.tf:\\d: the HCL is broken or cut short"), message);
    }

    @Test
    void deepNestingMeetsTheLimit() {
        String message = assertThrows(
                        RelnotesException.class, () -> HclReader.read("m.tf", "a = " + "[".repeat(100_000)))
                .getMessage();
        assertTrue(message.contains("over the limit"), message);
    }
}
