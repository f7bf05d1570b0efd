package dev.relnotes.parse;

import dev.relnotes.model.Entry;
import dev.relnotes.model.Item;
import dev.relnotes.model.Kind;
import dev.relnotes.model.Note;
import dev.relnotes.model.ReadOptions;
import dev.relnotes.model.Release;
import dev.relnotes.model.Version;
import dev.relnotes.model.Warning;
import dev.relnotes.parse.release.Boilerplate;
import dev.relnotes.parse.words.HeadingMeaning;
import dev.relnotes.parse.words.Vocabulary;
import dev.relnotes.source.Document;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/** Judges the text at the front of a document: is it a release's notes, or a title, a preamble or some other document? */
record FrontText(Document document, List<ReleaseDraft> parts, ReadOptions options) {
    boolean isNoRelease(int index) {
        return index == 0 ? !isNotes(parts.get(0)) : isSeriesTitle(index);
    }

    private boolean isNotes(ReleaseDraft front) {
        if (document.envelope() != null) {
            return true;
        }
        Release release = front.release();
        boolean alone = parts.size() == 1;
        if (alone && (release.version() != null || release.previous() != null || isVouchedFor(release))) {
            return true;
        }
        return release.entries().stream().anyMatch(entry -> isChange(entry, alone))
                || alone && release.notes().stream().anyMatch(Note::urgent);
    }

    /** The user has named the file, and has said that it is notes. */
    private boolean isVouchedFor(Release release) {
        return !document.optional()
                && (options.asVersion() != null && !release.isEmpty()
                        || options.format() != null && !release.entries().isEmpty());
    }

    /** Any document has bullets. A change has an attribution, a kind, a risk or a heading that notes have. */
    private static boolean isChange(Entry entry, boolean alone) {
        HeadingMeaning heading = Vocabulary.meaning(Objects.requireNonNullElse(entry.section(), ""));
        return !entry.prs().isEmpty()
                || !entry.commits().isEmpty()
                || entry.audience() != null
                || entry.kind() != Kind.CHANGE
                || entry.risky()
                || heading.isKnownHeading() && (alone || heading.role() != HeadingMeaning.Role.WRAPPER);
    }

    /** "Changelog 1.12" over the releases 1.12.x is their title, unless it has something of its own to say about 1.12. */
    private boolean isSeriesTitle(int index) {
        Version series = parts.get(index).part().version();
        Version next = index + 1 < parts.size() ? parts.get(index + 1).part().version() : null;
        return series != null
                && next != null
                && series.size() == 2
                && next.sameMinor(series)
                && (index == 1 || !next.prerelease())
                && !parts.get(index).part().isDated()
                && unread(parts.get(index).release()).isEmpty();
    }

    /** A warning for all in it that is not known boilerplate. */
    static List<Warning> unread(Release preamble) {
        return Stream.concat(
                        preamble.entries().stream().map(FrontText::unread),
                        preamble.notes().stream()
                                .filter(note -> !Boilerplate.isPreamble(note.text()))
                                .map(FrontText::unread))
                .toList();
    }

    /** A breaking change above the releases may belong to any of them, so it casts doubt on every diff. */
    private static Warning unread(Item item) {
        Warning warning = ReadNotes.unread(item.line(), item.text());
        boolean legend = item.text().matches("(?is).*\\b(?:mark|denot|indicat|prefix|semantic|semver).*");
        return (item.breaking() || item.security()) && !legend
                ? new Warning(null, warning.line(), Warning.Rule.STRUCTURE, warning.message())
                : warning;
    }
}
