package dev.relnotes.parse.format;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.relnotes.model.Format;
import dev.relnotes.model.Release;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class HistoryStyleTest {
    @ParameterizedTest
    @EnumSource(Format.class)
    void thePublicEnumDescribesWhatTheFormatDoes(Format format) {
        HistoryStyle style = Formats.of(format);
        Release inFile = Release.builder().source("CHANGELOG.md").format(format).build();
        assertEquals(style.whyOlderPatchesAreLeftOut() != null, format.versionedByMinor());
        assertEquals(!style.existsWithoutNotes(inFile), format.hasOwnText());
        assertEquals(!style.isSupplement(), format.listsEveryRelease());
    }
}
