package dev.relnotes.parse;

import dev.relnotes.model.Format;
import dev.relnotes.model.Note;
import dev.relnotes.model.ReadOptions;
import dev.relnotes.model.Release;
import dev.relnotes.model.RelnotesException;
import dev.relnotes.model.Warning;
import dev.relnotes.outline.Block;
import dev.relnotes.outline.LimitException;
import dev.relnotes.outline.Outline;
import dev.relnotes.parse.entry.EntryContent;
import dev.relnotes.parse.format.FormatDetector;
import dev.relnotes.parse.format.Formats;
import dev.relnotes.parse.format.NotesFormat;
import dev.relnotes.parse.release.Boilerplate;
import dev.relnotes.parse.release.ReleaseBlocks;
import dev.relnotes.parse.release.ReleaseFields;
import dev.relnotes.parse.release.ReleaseSplitter;
import dev.relnotes.parse.section.ReleaseContent;
import dev.relnotes.parse.section.SectionWalker;
import dev.relnotes.parse.words.Repository;
import dev.relnotes.source.Document;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Reads a document of notes into releases. */
public final class NotesReader {
    private static final int RELEASES_WORTH_THREADS = 256;

    private final ReadOptions options;

    /** A release, and the slips in its entries. */
    private record Walked(Release release, List<Warning> slips) {}

    public NotesReader(ReadOptions options) {
        this.options = options;
    }

    public ReadNotes read(Document document) {
        try {
            if (document.syntax().isData()) {
                return StructuredNotes.read(document, options).from(document.origin());
            }
            return (OwnMarkdown.recognises(document) ? OwnMarkdown.read(document) : readPage(document))
                    .from(document.origin());
        } catch (LimitException e) {
            throw new RelnotesException(document.origin() + ":" + e.line() + ": " + e.getMessage(), e);
        }
    }

    private ReadNotes readPage(Document document) {
        CopiedPage.Opened page = CopiedPage.open(document);
        List<ReadNotes.Found> found = new ArrayList<>();
        List<Warning> warnings = new ArrayList<>(page.unread());
        for (Document body : page.bodies()) {
            ReadNotes read = readBody(body);
            found.addAll(read.releases());
            warnings.addAll(read.warnings());
        }
        return new ReadNotes(found, warnings, !found.isEmpty());
    }

    private ReadNotes readBody(Document document) {
        Outline outline = document.syntax() == Document.Syntax.HTML
                ? Outline.ofHtml(document.body(), document.firstLine())
                : Outline.ofText(document.body(), document.firstLine());
        List<Block> blocks = FrontMatterHeading.inFrontOf(outline, document);
        NotesFormat ofFile = formatOfFile(document, blocks);
        ReleaseSplitter.Split split =
                ReleaseSplitter.split(blocks, document, ofFile == null ? Formats.of(Format.DEFAULT) : ofFile);
        List<ReleaseBlocks> parts = split.releases();
        List<NotesFormat> formats = ofFile == null
                ? FormatDetector.ofReleases(parts, isOneRelease(document, parts))
                : Collections.nCopies(parts.size(), ofFile);
        IntStream indexes = IntStream.range(0, parts.size());
        List<Walked> walked = (parts.size() < RELEASES_WORTH_THREADS ? indexes : indexes.parallel())
                .mapToObj(i -> walk(parts.get(i), formats.get(i), document))
                .toList();

        List<Warning> warnings = new ArrayList<>(syntaxSlips(outline, document));
        warnings.addAll(split.slips());
        walked.forEach(one -> warnings.addAll(one.slips));
        Repository home = RepositoryResolver.of(
                document, parts, walked.stream().map(Walked::release).toList(), options.project());
        FrontText front = new FrontText(document, parts, options);
        List<ReadNotes.Found> found = new ArrayList<>();
        for (int i = 0; i < parts.size(); i++) {
            ReleaseBlocks part = parts.get(i);
            Release release = walked.get(i).release;
            if (front.isNoRelease(i, release)) {
                warnings.addAll(FrontText.unread(release));
            } else {
                found.add(new ReadNotes.Found(
                        ReleaseFields.withVersion(
                                home == null ? release : RepositoryResolver.complete(release, part, home),
                                options.asVersion()),
                        new RawText(document, part.firstLine(), part.lastLine(), outline.definitions())));
            }
        }
        return new ReadNotes(found, warnings, !found.isEmpty());
    }

    private @Nullable NotesFormat formatOfFile(Document document, List<Block> blocks) {
        if (options.format() != null) {
            return Formats.of(options.format());
        }
        return document.envelope() == null ? FormatDetector.ofFile(blocks) : null;
    }

    private static List<Warning> syntaxSlips(Outline outline, Document document) {
        List<Warning> slips = new ArrayList<>();
        for (Outline.Slip slip : outline.slips()) {
            slips.add(new Warning(null, slip.line(), Warning.Rule.SYNTAX, slip.message()));
        }
        if (document.envelope() != null && document.envelope().cut()) {
            slips.add(
                    new Warning(
                            null,
                            0,
                            Warning.Rule.CUT_SHORT,
                            "GitHub cuts a release's text at 125,000 characters, so its end may be missing; read the project's changelog file"));
        }
        return slips;
    }

    /** A changelog with one release differs from a release's body by its date, its link or its preamble. */
    private static boolean isOneRelease(Document document, List<ReleaseBlocks> parts) {
        ReleaseBlocks last = parts.get(parts.size() - 1);
        Block start = last.start();
        if (document.envelope() != null || start == null) {
            return true;
        }
        return parts.size() == 2
                && parts.get(0).blocks().isEmpty()
                && !last.isDated()
                && !start.text().plain().startsWith("[")
                && start.text().runs().isEmpty();
    }

    private static Walked walk(ReleaseBlocks part, NotesFormat format, Document document) {
        ReleaseContent content = SectionWalker.walk(part, format);
        Release release = ReleaseFields.of(part, document, format)
                .format(format.name())
                .project(content.repo())
                .entries(content.entries())
                .notes(content.notes())
                .artifacts(content.artifacts())
                .build();
        return new Walked(withRemarks(release, part, document), content.slips());
    }

    /**
     * Keeps as notes what would else be lost: a title that says that the release breaks, and the "No changes" of a hosted
     * release, which tells it from one whose notes are missing.
     */
    private static Release withRemarks(Release release, ReleaseBlocks part, Document document) {
        List<Note> notes = new ArrayList<>(release.notes());
        Note title = release.title() == null
                ? null
                : EntryContent.note(
                        release.title(),
                        part.start() == null ? part.firstLine() : part.start().line());
        if (title != null && (title.urgent() || title.security())) {
            notes.add(0, title);
        }
        if (document.envelope() != null && release.isEmpty()) {
            part.blocks().stream()
                    .filter(block -> Boilerplate.saysNothing(block.text().plain())
                            && block.text().plain().regionMatches(true, 0, "no", 0, 2))
                    .forEach(block -> notes.add(EntryContent.note(block.text().plain(), block.line())));
        }
        return notes.size() == release.notes().size() ? release : release.withContent(release.entries(), notes);
    }
}
