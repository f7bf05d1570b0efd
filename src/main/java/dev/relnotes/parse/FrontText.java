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
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Decides whether the text above a document's first version heading is itself the notes of a release, or only a title
 * or an introduction.
 */
record FrontText(Document document, List<ReleaseDraft> parts, ReadOptions options) {
    private static final Pattern LEGEND = Pattern.compile(
            "(?i)\\b(?:mark|denot|indicat|prefix|semantic|semver|this (?:document|page|guide|file|changelog)|we list"
                    + "|in general|usually|typically|(?:any|each|every|when a) (?:\\w+ )?(?:release|version)"
                    + "|(?:is|are|be) (?:\\w+ )?(?:listed|documented|described|noted|highlighted|announced))");

    boolean isNoRelease(int index) {
        return index == 0 ? !isNotes(parts.get(0)) : isSeriesTitle(index);
    }

    private boolean isNotes(ReleaseDraft front) {
        if (document.envelope() != null) {
            return true;
        }
        Release release = front.release();
        if (release.entries().stream().anyMatch(this::isChange)) {
            return true;
        }
        boolean hasVersion = release.version() != null || release.previous() != null;
        return parts.size() == 1
                && (hasVersion
                        || isVouchedFor(release)
                        || release.notes().stream().anyMatch(Note::urgent));
    }

    /** Whether the user named this file and said that it holds notes, with --as-version or --format. */
    private boolean isVouchedFor(Release release) {
        boolean byVersion = options.asVersion() != null && !release.isEmpty();
        boolean byFormat = options.format() != null && !release.entries().isEmpty();
        return !document.optional() && (byVersion || byFormat);
    }

    /**
     * Whether a bullet describes a software change, and is not just a bullet of some other kind of document. The signs
     * are a pull request, a commit, a kind of change, a risk, or a heading such as "Fixed".
     */
    private boolean isChange(Entry entry) {
        HeadingMeaning heading = Vocabulary.meaning(Objects.requireNonNullElse(entry.section(), ""));
        return !entry.prs().isEmpty()
                || !entry.commits().isEmpty()
                || entry.audience() != null
                || entry.kind() != Kind.CHANGE
                || entry.risky()
                || (heading.isKnownHeading() && (parts.size() == 1 || heading.role() != HeadingMeaning.Role.WRAPPER));
    }

    /**
     * Whether a heading with a version is only a title and no release, as "Changelog 1.12" is when it has no text and
     * the releases 1.12.x follow.
     */
    private boolean isSeriesTitle(int index) {

        Version next = index + 1 < parts.size() ? parts.get(index + 1).part().version() : null;
        return next != null
                && parts.get(index).part().isSeriesOf(next)
                && (index == 1 || !next.prerelease())
                && !parts.get(index).part().isDated()
                && unread(parts.get(index).release()).isEmpty();
    }

    /**
     * Returns a warning for each bullet or paragraph above a changelog's first release, since that text belongs to no
     * release. Boilerplate such as "All notable changes are listed here" gets no warning.
     */
    static List<Warning> unread(Release preamble) {
        return Stream.concat(
                        preamble.entries().stream().map(FrontText::unread),
                        preamble.notes().stream()
                                .filter(note -> !Boilerplate.isPreamble(note.text()))
                                .map(FrontText::unread))
                .toList();
    }

    /**
     * Makes the warning for text above a changelog's first release. If the text announces a security fix or a breaking
     * change, the warning is about the file's structure, because every upgrade's diff shows such warnings.
     */
    private static Warning unread(Item item) {
        Warning warning = ReadNotes.unread(item.line(), item.text());
        boolean matters = (item.breaking() || item.security()) && !describesTheFile(item);
        return matters ? new Warning(null, warning.line(), Warning.Rule.STRUCTURE, warning.message()) : warning;
    }

    /** Whether the item explains the notes or the project's habits, as "A star marks breaking changes" does. */
    static boolean describesTheFile(Item item) {
        String words = item.text() + "\n" + Objects.requireNonNullElse(item.reason(), "");
        return LEGEND.matcher(words).find();
    }
}
