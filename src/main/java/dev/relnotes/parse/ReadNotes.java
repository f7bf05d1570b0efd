package dev.relnotes.parse;

import dev.relnotes.model.RelnotesException;
import dev.relnotes.model.Warning;
import dev.relnotes.outline.LimitException;
import dev.relnotes.util.Excerpts;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/**
 * The releases and warnings that were read from one document.
 *
 * @param holdsNotes whether the document is release notes at all. Output that relnotes itself wrote counts as notes
 *     even if it has no release
 */
public record ReadNotes(List<LazyRelease> releases, List<Warning> warnings, boolean holdsNotes) {
    private static final int EXCERPT = 63;

    /**
     * Adds the document's name to the parser's warnings, which so far have only a line number, and sorts them by line.
     */
    ReadNotes from(String origin) {
        List<Warning> placed = warnings.stream()
                .map(warning -> placed(warning, origin))
                .sorted(Comparator.comparingInt(Warning::line))
                .toList();
        return new ReadNotes(releases, placed, holdsNotes);
    }

    /** The document's warnings, and those about the entries of the releases that have been read so far, by line. */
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
        String excerpt = Excerpts.shortened(text, EXCERPT).replace('\n', ' ');
        return new Warning(null, line, Warning.Rule.UNREAD, "not read, as it belongs to no release: " + excerpt);
    }
}
