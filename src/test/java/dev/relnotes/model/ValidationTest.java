package dev.relnotes.model;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;

/** A Java caller meets the same refusals as a user of the command line. */
class ValidationTest {
    private static void assertRefused(String part, Runnable making) {
        String message = assertThrows(RelnotesException.class, making::run).getMessage();
        assertTrue(message.contains(part), message);
    }

    @Test
    void aFilterRefusesAValueThatNoEntryCouldHave() {
        assertRefused(
                "unknown audience 'opertor'",
                () -> Filter.builder().audiences(List.of("opertor")).build());
        assertRefused(
                "not a regular expression",
                () -> Filter.builder().patterns(List.of("(")).build());
        assertRefused(
                "is empty", () -> Filter.builder().components(List.of(" ")).build());
        assertRefused("above 0", () -> Filter.builder().prs(List.of(0)).build());
        assertEquals(
                List.of("Operator"),
                Filter.builder().audiences(List.of("Operator")).build().audiences());
    }

    @Test
    void optionsAndAReviewAreCheckedWhereTheyAreMade() {
        assertRefused(
                "above 0", () -> ReadOptions.builder().timeout(Duration.ZERO).build());
        assertRefused("is empty", () -> new Review(List.of(""), null, false));
    }
}
