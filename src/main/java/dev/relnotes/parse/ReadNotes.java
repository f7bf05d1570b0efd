package dev.relnotes.parse;

import dev.relnotes.model.RelnotesException;
import dev.relnotes.model.Warning;
import dev.relnotes.outline.LimitException;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/**
 * What was read from one document.
 *
 * @param holdsNotes whether it is release notes at all. relnotes' own output may be, with no release in it
 */
public record ReadNotes(List<LazyRelease> releases, List<Warning> warnings, boolean holdsNotes) {
    private static final int EXCERPT = 60;

    /** The stages know lines, but not the document's name. This adds it to their warnings, and puts them in order. */
    ReadNotes from(String origin) {
        List<Warning> placed = warnings.stream()
                .map(warning -> placed(warning, origin))
                .sorted(Comparator.comparingInt(Warning::line))
                .toList();
        return new ReadNotes(releases, placed, holdsNotes);
    }

    /** Its warnings, and the slips in the releases that have been read since, in the order of their lines. */
    public Stream<Warning> warningsSoFar() {
        return Stream.concat(warnings.stream(), releases.stream().flatMap(release -> release.slips().stream()))
                .sorted(Comparator.comparingInt(Warning::line));
    }

    static Warning placed(Warning warning, String origin) {
        return new Warning(origin, warning.line(), warning.rule(), warning.message());
    }

    static RelnotesException refusal(String origin, LimitException e) {
        return new RelnotesException(origin + ":" + e.line() + ": " + e.getMessage(), e);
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
