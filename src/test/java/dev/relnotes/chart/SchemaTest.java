package dev.relnotes.chart;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.sun.net.httpserver.HttpServer;
import dev.relnotes.model.Hit;
import dev.relnotes.model.Risk;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SchemaTest {
    /** The new schema's rule for the key "pad". In it, a single quote stands for a double one. */
    private static Upgrade pad(String rule, String user) {
        String schema = "{'definitions': {'n': {'type': 'integer'}}, 'properties': {'pad': " + rule + "}}";
        return new Upgrade().after(Upgrade.SCHEMA, schema.replace('\'', '"')).user("pad: " + user);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {'properties': {'a': {}}, 'additionalProperties': false} | {a: 1, colour: red} | pad.colour
            {'additionalProperties': false}                          | {a: "${A}"}         | pad.a
            {'$ref': '#/definitions/n'}                              | "1"                 | pad
            {'$ref': '#/definitions/n'}                              | 1.0                 | ``
            {'$ref': '#/definitions/n'}                              | ${PORT}             | ``
            {'type': 'boolean'}                                      | yes                 | ``
            {'items': {'properties': {'a': {'enum': [1]}}}}          | [{a: 1}, {a: 2}]    | pad[].a
            {'required': ['size']}                                   | {a: 1}              | pad.size
            {'pattern': '^[[:alpha:]]+$'}                            | north               | ``
            {'pattern': '^[[:alpha:]]+$'}                            | north1              | pad
            {'format': 'email'}                                      | north               | ``
            {'anyOf': [{'type': 'string'}, {'properties': {'a': {'type': 'null'}}}]} | {a: 1, b: 1} | pad.a
            {'oneOf': [{'required': ['a']}, {'additionalProperties': false}]}        | {b: 1}       | pad
            """)
    void theRejectedKeyIsNamed(String rule, String user, String expected) {
        assertEquals(expected, pad(rule, user).keys(Risk.RESTRICTION));
    }

    @Test
    void whatTheOldSchemaRejectedTooIsLeftOut() {
        Upgrade upgrade = pad("{'type': 'object'}", "1");
        upgrade.before(Upgrade.SCHEMA, "{\"properties\": {\"pad\": {\"type\": \"array\"}}}");
        assertEquals("", upgrade.keys(Risk.RESTRICTION));
    }

    @Test
    void theValuesAreCheckedWithTheDefaultsUnderThem() {
        Upgrade upgrade = pad("{'required': ['size']}", "{a: 1}").both(Upgrade.DEFAULTS, "pad: {size: 1}");
        assertEquals("", upgrade.keys(Risk.RESTRICTION));
        upgrade.user("\npad:\n  size: null");
        assertEquals(
                List.of(new Hit("pad.size", "2.yaml", 3)), upgrade.onlyEntry().hits());
    }

    @Test
    void aMissingKeyHasItsHitAtTheNearestKeyThatIsSet() {
        Upgrade nested =
                pad("{'properties': {'a': {'required': ['b']}}}", "{c: 1}").both(Upgrade.DEFAULTS, "pad: {a: {}}");
        assertEquals(
                List.of(new Hit("pad.a.b", "1.yaml", 1)), nested.onlyEntry().hits());
        Upgrade atRoot =
                new Upgrade().after(Upgrade.SCHEMA, "{\"required\": [\"b\"]}").user("\nc: 1");
        assertEquals(List.of(new Hit("b", "1.yaml", 2)), atRoot.onlyEntry().hits());
    }

    @Test
    void theUsersValueIsNeverShown() {
        ChartComparison comparison =
                pad("{'enum': ['a'], 'pattern': 'b'}", "hunter2").compare();
        assertEquals(1, comparison.entries().size());
        assertFalse(comparison.toString().contains("hunter2"));
    }

    @Test
    void aReferenceIsFollowedToTheChartsOwnFiles() {
        Upgrade upgrade = new Upgrade()
                .after(Upgrade.SCHEMA, """
                        {"$schema": "http://json-schema.org/schema#", "$id": "https://acme.test/values.schema.json",
                         "properties": {"pad": {"$ref": "schemas/a.json#/size"}}}""")
                .after("schemas/a.json", "{\"size\": {\"$ref\": \"b.json\"}}")
                .after("schemas/b.json", "{\"type\": \"integer\"}")
                .user("pad: large");
        assertEquals("pad", upgrade.keys(Risk.RESTRICTION));
    }

    @Test
    void nothingIsFetched() throws IOException {
        var requests = new AtomicInteger();
        HttpServer server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        server.createContext("/", exchange -> {
            requests.incrementAndGet();
            exchange.close();
        });
        server.start();
        try {
            String address = "http://127.0.0.1:" + server.getAddress().getPort() + "/a.json";
            String rule = "{'$schema': '%s', 'properties': {'a': {'$ref': '%<s#/b'}, 'b': {'type': 'null'}}}";
            Upgrade upgrade = pad(rule.formatted(address), "{a: 1, b: 1}");
            assertEquals("pad.b", upgrade.keys(Risk.RESTRICTION));
            assertTrue(upgrade.compare().notices().get(0).contains("outside the chart"));
            Upgrade rebased = pad("{'$id': '%s', 'allOf': [{'$ref': 'values.schema.json'}]}".formatted(address), "1");
            assertEquals(1, rebased.compare().gaps().size());
            assertEquals(0, requests.get());
        } finally {
            server.stop(0);
        }
    }

    @Test
    void aReferenceToTheSchemasOwnAddressIsFollowed() {
        Upgrade upgrade = new Upgrade().after("values.schema.json", """
                        {"$id": "https://acme.example/s.json", "$defs": {"n": {"type": "integer"}},
                         "properties": {"pad": {"$ref": "https://acme.example/s.json#/$defs/n"}}}
                        """).user("pad: large");
        assertEquals("pad", upgrade.keys(Risk.RESTRICTION));
    }
}
