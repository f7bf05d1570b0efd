package dev.relnotes.load;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import dev.relnotes.Cli;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class StoredDoubtsTest {
    /** The second 1.1.0 may be a mistyped 1.1.1, which matters only to an upgrade from 1.1.0. */
    private static final String NOTES = """
            ## 1.3.0
            - Add a hatch
            ## 1.2.0
            - Add a fin
            ## 1.1.0
            - Remove the ladder
            ## 1.1.0
            - Add a leg
            ## 1.0.0
            - First
            """;

    private static JsonNode diff(String input, String from) {
        return Cli.piped(input, "diff", "--from", from, "-o", "json").json().at("/diffs/0");
    }

    @ParameterizedTest
    @ValueSource(strings = {"json", "yaml"})
    void aDiffOfStoredNotesHasTheNoticesOfTheFile(String output) {
        String once = Cli.piped(NOTES, "parse", "-o", output).out();
        String twice = Cli.piped(once, "parse", "-o", output).out();
        assertEquals(once, twice);
        assertEquals(1, diff(NOTES, "1.1.0").get("notices").size());
        assertEquals(diff(NOTES, "1.1.0").get("notices"), diff(twice, "1.1.0").get("notices"));
        assertTrue(diff(twice, "1.2.0").get("notices").isEmpty());
    }

    @Test
    void aReleaseThatWasCutShortStaysAGap() {
        String releases = """
                [{"tag_name": "v1.1.0", "body": "%s"}, {"tag_name": "v1.0.0", "body": "- First"}]
                """.formatted(("- " + "word ".repeat(199) + "x\\n").repeat(125));
        String stored = Cli.piped(releases, "parse", "-o", "json").out();
        assertEquals("cut", diff(stored, "1.0.0").at("/gaps/0/reason").asText());
    }
}
