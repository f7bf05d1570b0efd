package dev.relnotes.parse;

import dev.relnotes.model.Release;
import dev.relnotes.model.Warning;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What was read from one document.
 *
 * @param holdsNotes whether it is release notes at all. relnotes' own output may be, with no release in it
 */
public record ReadNotes(List<Found> releases, List<Warning> warnings, boolean holdsNotes) {
    private static final int EXCERPT = 60;

    /** @param raw where its text is; null if it was read from data */
    public record Found(Release release, @Nullable RawText raw) {}

    /** The stages know lines, but not the document's name. This adds it to their warnings, and puts them in order. */
    ReadNotes from(String origin) {
        List<Warning> placed = warnings.stream()
                .map(warning -> new Warning(origin, warning.line(), warning.rule(), warning.message()))
                .sorted(Comparator.comparingInt(Warning::line))
                .toList();
        return new ReadNotes(releases, placed, holdsNotes);
    }

    static Warning unread(int line, String text) {
        String excerpt = text.codePointCount(0, text.length()) > EXCERPT
                ? text.substring(0, text.offsetByCodePoints(0, EXCERPT)) + "..."
                : text;
        return new Warning(
                null,
                line,
                Warning.Rule.UNREAD,
                "not read, as it belongs to no release: " + excerpt.replace('\n', ' '));
    }
}
