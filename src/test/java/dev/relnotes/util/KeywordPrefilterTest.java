package dev.relnotes.util;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class KeywordPrefilterTest {
    @Test
    void tellsAnyNumberOfGroupsApart() {
        var filter = new KeywordPrefilter(
                IntStream.range(0, 100).mapToObj(i -> "word" + i + "x").toList());
        assertEquals("{32, 99}", filter.rowsIn("Word32x, sword1x and WORD99xyz").toString());
    }
}
