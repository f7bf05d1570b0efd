package dev.relnotes.parse;

import dev.relnotes.model.Entry;
import dev.relnotes.model.Format;
import dev.relnotes.model.Kind;
import dev.relnotes.model.Note;
import dev.relnotes.model.ReadOptions;
import dev.relnotes.model.Release;
import dev.relnotes.model.RelnotesException;
import dev.relnotes.model.Version;
import dev.relnotes.model.Warning;
import dev.relnotes.outline.LimitException;
import dev.relnotes.outline.Outline;
import dev.relnotes.source.Document;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Reads a document of notes into releases. */
public final class NotesReader {
    private static final int RELEASES_WORTH_THREADS = 256;
    private static final int PAGE_TOP = 8 * 1024;
    /** GitHub cuts a release's body here. */
    private static final int GITHUB_BODY_LIMIT = 125_000;
    /** A cut body is a little shorter once its CRLFs are line feeds. */
    private static final int SHORTEST_CUT_BODY = 124_000;

    private final ReadOptions options;

    /** A release and where its text is. */
    public record Found(Release release, RawText raw) {}

    private record Walked(Release release, Findings findings) {}

    public NotesReader(ReadOptions options) {
        this.options = options;
    }

    /** The document's releases, or null if it holds no release notes. */
    public @Nullable List<Found> read(Document document, List<Warning> warnings) {
        Findings findings = new Findings(document.origin());
        Format own = OwnMarkdown.formatOf(document.body());
        List<Found> found = new ArrayList<>();
        try {
            if (own != null) {
                found.addAll(readOwn(document, own, findings));
            } else {
                for (Document body :
                        mayBeCopiedPage(document) ? CopiedPage.open(document, findings) : List.of(document)) {
                    found.addAll(readBody(body, findings));
                }
            }
        } catch (LimitException e) {
            throw new RelnotesException(document.origin() + ":" + e.line() + ": " + e.getMessage(), e);
        }
        if (found.isEmpty() && own == null) {
            return null;
        }
        findings.warnings().sort((a, b) -> Integer.compare(a.line(), b.line()));
        warnings.addAll(findings.warnings());
        return found;
    }

    private static boolean mayBeCopiedPage(Document document) {
        if (document.envelope() != null || document.syntax() != Document.Syntax.TEXT) {
            return false;
        }
        // The first release's header is near the top, below the page's navigation.
        String top = document.body()
                .substring(0, Math.min(document.body().length(), PAGE_TOP))
                .toLowerCase(Locale.ROOT);
        return top.contains("released this") || top.contains("released\u00a0this") || top.contains("\ncompare");
    }

    private static List<Found> readOwn(Document document, Format format, Findings findings) {
        Outline outline = Outline.ofText(document.body(), document.firstLine());
        List<Found> found = new ArrayList<>();
        for (Draft draft : OwnMarkdown.split(outline.blocks(), findings)) {
            found.add(new Found(
                    OwnMarkdown.read(draft, format, document.origin()),
                    new RawText(document, draft.firstLine, draft.lastLine, outline.definitions())));
        }
        return found;
    }

    private List<Found> readBody(Document document, Findings findings) {
        Outline outline = document.syntax() == Document.Syntax.HTML
                ? Outline.ofHtml(document.body(), document.firstLine())
                : Outline.ofText(document.body(), document.firstLine());
        for (Outline.Slip slip : outline.slips()) {
            findings.add(slip.line(), Warning.Rule.SYNTAX, slip.message());
        }
        int length = document.body().length();
        if (document.envelope() != null && length >= SHORTEST_CUT_BODY && length <= GITHUB_BODY_LIMIT) {
            findings.add(
                    0,
                    Warning.Rule.CUT_SHORT,
                    "GitHub cuts a release's text at 125,000 characters, so its end may be missing; read the project's changelog file");
        }
        List<Draft> drafts = ReleaseSplitter.split(outline.blocks(), document, findings);
        // The blocks now belong to their drafts, each of which lets go of them once it is read.
        outline.blocks().clear();
        List<Release> releases = walk(drafts, document, findings);
        Projects.Home home = Projects.of(document, drafts, releases, options.project());
        List<Found> found = new ArrayList<>();
        for (int i = 0; i < drafts.size(); i++) {
            Draft draft = drafts.get(i);
            Release release = releases.get(i);
            if (i == 0 && !isRelease(release, document, drafts.size() == 1) || isSeriesTitle(drafts, i, release)) {
                reportUnread(release, findings);
            } else {
                release = home == null ? release : Projects.complete(release, draft, home);
                found.add(new Found(
                        withVersion(release),
                        new RawText(document, draft.firstLine, draft.lastLine, outline.definitions())));
            }
        }
        return found;
    }

    private List<Release> walk(List<Draft> drafts, Document document, Findings findings) {
        Draft last = drafts.get(drafts.size() - 1);
        boolean standalone = document.envelope() != null
                || drafts.size() == 1
                || drafts.size() == 2
                        && drafts.get(0).blocks.isEmpty()
                        && last.date == null
                        && last.start != null
                        && !last.start.text().plain().startsWith("[")
                        && last.start.text().runs().isEmpty();
        List<Dialect> dialects = options.format() == null
                ? Dialects.detect(drafts, standalone)
                : Collections.nCopies(drafts.size(), Dialects.of(options.format()));
        Walked[] walked = new Walked[drafts.size()];
        if (drafts.size() < RELEASES_WORTH_THREADS) {
            for (int i = 0; i < walked.length; i++) {
                walked[i] = walk(drafts.get(i), dialects.get(i), document);
            }
        } else {
            Arrays.parallelSetAll(walked, i -> walk(drafts.get(i), dialects.get(i), document));
        }
        List<Release> releases = new ArrayList<>();
        for (Walked one : walked) {
            releases.add(one.release);
            findings.warnings().addAll(one.findings.warnings());
        }
        return releases;
    }

    private static Walked walk(Draft draft, Dialect dialect, Document document) {
        Findings findings = new Findings(document.origin());
        SectionWalker walker = new SectionWalker(draft, dialect, findings);
        draft.blocks.clear();
        return new Walked(
                ReleaseFields.of(draft, document)
                        .format(dialect.format())
                        .project(walker.repo)
                        .entries(walker.entries)
                        .notes(walker.notes)
                        .artifacts(walker.artifacts)
                        .build(),
                findings);
    }

    /** Whether text under no version heading is release notes, and not a preamble or some other document. */
    private boolean isRelease(Release release, Document document, boolean alone) {
        if (document.envelope() != null || alone && (release.version() != null || release.previous() != null)) {
            return true;
        }
        if (alone
                && !document.optional()
                && (options.asVersion() != null && !release.isEmpty()
                        || options.format() != null && !release.entries().isEmpty())) {
            return true;
        }
        for (Entry entry : release.entries()) {
            boolean underKnownHeading = entry.section() != null
                    && Vocabulary.meaning(entry.section()).isKnownHeading()
                    && (alone || Vocabulary.meaning(entry.section()).role() != Meaning.Role.WRAPPER);
            if (!entry.prs().isEmpty()
                    || !entry.commits().isEmpty()
                    || entry.audience() != null
                    || entry.kind() != Kind.CHANGE
                    || entry.risky()
                    || underKnownHeading) {
                return true;
            }
        }
        return alone && release.notes().stream().anyMatch(Note::urgent);
    }

    /** "Changelog 1.12" over the releases 1.12.x is the file's title. */
    private static boolean isSeriesTitle(List<Draft> drafts, int index, Release release) {
        Draft draft = drafts.get(index);
        Draft next = index == 1 && drafts.size() > 2 ? drafts.get(2) : null;
        return next != null
                && release.entries().isEmpty()
                && draft.version != null
                && draft.version.size() == 2
                && draft.date == null
                && next.version != null
                && next.version.sameMinor(draft.version);
    }

    private static void reportUnread(Release preamble, Findings findings) {
        for (Entry entry : preamble.entries()) {
            findings.unread(entry.line(), entry.text());
        }
        for (Note note : preamble.notes()) {
            if (!Boilerplate.isPreamble(note.text())) {
                findings.unread(note.line(), note.text());
            }
        }
    }

    private Release withVersion(Release release) {
        if (release.version() != null || options.asVersion() == null) {
            return release;
        }
        Version version = Version.parse(options.asVersion());
        return release.toBuilder()
                .version(options.asVersion())
                .prerelease(release.prerelease() || version != null && version.prerelease())
                .build();
    }
}
