package dev.relnotes.util;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.relnotes.Cli;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SpellingTest {
    @ParameterizedTest
    @CsvSource({"launch,0", "luanch,1", "lanch,1", "launchs,1", "lanuhc,2"})
    void aSwapOrAnAddedOrDroppedLetterIsOneEdit(String typed, int edits) {
        assertTrue(Spelling.within(typed, "launch", edits));
        assertFalse(Spelling.within(typed, "launch", edits - 1));
    }

    @Test
    @Timeout(120)
    void oneTypoIsFoundAmongTwelveThousandComponentsWithOnePrefix() {
        StringBuilder notes = new StringBuilder("## 1.0.0\n");
        for (int i = 0; i < 12_400; i++) {
            notes.append("- `rocket-launch-controller-%d`: Fix leak %d\n".formatted(i % 12_000, i));
        }
        Cli run = Cli.piped(notes + "- `rocket-luanch-controller-0`: Fix the hatch\n", "check");
        assertEquals(1, run.out().lines().count(), run.out());
        assertTrue(run.out().contains("may be a typo for 'rocket-launch-controller-0'"), run.out());
    }
}
