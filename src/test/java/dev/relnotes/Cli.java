package dev.relnotes;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.relnotes.cli.Host;
import dev.relnotes.cli.Main;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;

/** A finished in-process run of the program. */
public record Cli(int status, String out, String err) {
    private static final ObjectMapper JSON = new ObjectMapper();

    public static Cli run(String... args) {
        return piped("", args);
    }

    public static Cli piped(String input, String... args) {
        return with(input.getBytes(StandardCharsets.UTF_8), Map.of(), false, args);
    }

    public static Cli with(byte[] input, Map<String, String> environment, boolean terminal, String... args) {
        var out = new ByteArrayOutputStream();
        var err = new ByteArrayOutputStream();
        int status = Main.run(args, new Host(new ByteArrayInputStream(input), out, err, environment::get, terminal));
        return new Cli(status, out.toString(StandardCharsets.UTF_8), err.toString(StandardCharsets.UTF_8));
    }

    public JsonNode json() {
        try {
            return JSON.readTree(out);
        } catch (JsonProcessingException e) {
            throw new AssertionError("not JSON: " + out + err, e);
        }
    }

    /** The text of every entry in JSON output. */
    public List<String> texts() {
        assertTrue(status < 2 || !out.isEmpty(), err);
        return json().get("releases").findValues("entries").stream()
                .flatMap(entries -> entries.findValuesAsText("text").stream())
                .toList();
    }

    /** Status 2, no output, and one line that has each of the parts. */
    public void assertRefused(String... parts) {
        assertEquals(2, status, err);
        assertEquals("", out);
        assertTrue(err.startsWith("relnotes: error: ") && err.lines().count() == 1, err);
        for (String part : parts) {
            assertTrue(err.contains(part), err);
        }
    }
}
