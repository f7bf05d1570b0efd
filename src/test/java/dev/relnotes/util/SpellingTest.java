package dev.relnotes.util;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.relnotes.Cli;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class SpellingTest {
    @Test
    void theBoundedTestAgreesWithTheFullDistance() {
        Random random = new Random(1);
        Supplier<String> name = () -> "pad-"
                + random.ints(random.nextInt(6), 'a', 'd')
                        .mapToObj(Character::toString)
                        .collect(Collectors.joining());
        for (int round = 0; round < 20_000; round++) {
            String left = name.get();
            String right = name.get();
            int edits = random.nextInt(3);
            assertEquals(
                    Spelling.distance(left, right) <= edits,
                    Spelling.within(left, right, edits),
                    left + " " + right + " " + edits);
        }
    }

    @Test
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
