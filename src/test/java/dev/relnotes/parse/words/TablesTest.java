package dev.relnotes.parse.words;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotSame;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.relnotes.Notes;
import dev.relnotes.model.Kind;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TablesTest {
    @Test
    void everyHeadingRowMatchesItsExampleAndNotItsCounterExample() {
        for (var term : HeadingTerms.ALL) {
            assertSame(term, HeadingTerms.matching(Vocabulary.words(term.example())), term.example());
            assertNotSame(term, HeadingTerms.matching(Vocabulary.words(term.counterExample())), term.counterExample());
        }
    }

    @ParameterizedTest
    @CsvSource({"helm tests", "image docs", "docker fixes", "source tests"})
    void aWordOfAnotherRowMakesNoLabel(String prefix) {
        var entry = Notes.entry("### Performance\n- " + prefix + ": retry");
        assertEquals(Kind.PERFORMANCE, entry.kind());
        assertEquals(List.of(prefix), entry.components());
    }

    @Test
    void everySpellingOfADateReadsItsExample() {
        for (var spelling : Dates.SPELLINGS) {
            assertTrue(spelling.pattern().matcher(spelling.example()).matches(), spelling.example());
            assertEquals(
                    "2026-05-21", Dates.find("1.2.0 - " + spelling.example()).iso());
        }
    }

    @ParameterizedTest
    @CsvSource({"05/21/2026,2026-05-21", "04/04/2026,2026-04-04", "01/02/2026,", "May 2026,", "2026-02-30,"})
    void aDateIsIsoOnlyWhenCertain(String text, String iso) {
        assertEquals(iso, Dates.find(text).iso());
    }
}
