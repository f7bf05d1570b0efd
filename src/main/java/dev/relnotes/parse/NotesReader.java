package dev.relnotes.parse;

import dev.relnotes.model.Format;
import dev.relnotes.model.ReadOptions;
import dev.relnotes.model.Release;
import dev.relnotes.model.Version;
import dev.relnotes.model.Warning;
import dev.relnotes.outline.Block;
import dev.relnotes.outline.LimitException;
import dev.relnotes.outline.Outline;
import dev.relnotes.parse.format.FormatDetector;
import dev.relnotes.parse.format.Formats;
import dev.relnotes.parse.format.NotesFormat;
import dev.relnotes.parse.format.Readme;
import dev.relnotes.parse.release.ReleaseBlocks;
import dev.relnotes.parse.release.ReleaseFields;
import dev.relnotes.parse.release.ReleaseSplitter;
import dev.relnotes.parse.release.Suffixes;
import dev.relnotes.parse.words.RepoLink;
import dev.relnotes.parse.words.Repository;
import dev.relnotes.source.Document;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Parses one document, such as a changelog or a GitHub release's text, into releases and their entries. */
public final class NotesReader {
    private static final String CUT_SHORT =
            "GitHub cuts a release's text at 125,000 characters, so its end may be missing; "
                    + "read the project's changelog file";
    private static final String NO_VERSION = "left out: this advice on upgrading names no version, so read it yourself";

    private final ReadOptions options;

    public NotesReader(ReadOptions options) {
        this.options = options;
    }

    public ReadNotes read(Document document) {
        try {
            if (document.syntax().isData()) {
                return StructuredNotes.read(document, options).from(document.origin());
            }
            ReadNotes read = OwnMarkdown.recognises(document) ? OwnMarkdown.read(document) : readPage(document);
            return read.from(document.origin());
        } catch (LimitException e) {
            throw ReadNotes.refusal(document.origin(), e);
        }
    }

    private ReadNotes readPage(Document document) {
        CopiedPage.Opened page = CopiedPage.open(document);
        List<LazyRelease> found = new ArrayList<>();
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
        Optional<NotesFormat> ofFile = Optional.ofNullable(options.format()).map(Formats::of);
        if (isReadme(document, blocks)) {
            return readReadme(document, outline, Readme.of(blocks), ofFile);
        }
        if (ofFile.isEmpty() && document.envelope() == null) {
            ofFile = FormatDetector.ofFile(FileNames.of(document).replaceFirst("@.*", ""), blocks);
        }
        return readBlocks(document, outline, blocks, ofFile);
    }

    private ReadNotes readReadme(Document document, Outline outline, Readme readme, Optional<NotesFormat> ofFile) {
        List<Warning> warnings = new ArrayList<>();
        readme.advice().stream()
                .findFirst()
                .ifPresent(first -> warnings.add(new Warning(null, first.line(), Warning.Rule.STRUCTURE, NO_VERSION)));
        if (readme.sections().isEmpty()) {
            return new ReadNotes(List.of(), warnings, false);
        }
        ReadNotes read =
                readBlocks(document, outline, readme.sections(), ofFile.or(() -> Optional.ofNullable(readme.format())));
        warnings.addAll(read.warnings());
        return new ReadNotes(read.releases(), warnings, read.holdsNotes());
    }

    /**
     * Whether a document is a README, of which only the sections about releases are read. A file that the user named
     * together with --as-version is one release's notes, whatever it is called.
     */
    private boolean isReadme(Document document, List<Block> blocks) {
        boolean vouchedFor = options.asVersion() != null && !document.optional();
        if (document.envelope() != null || vouchedFor || Readme.opensAsNotes(blocks)) {
            return false;
        }
        return Readme.isName(FileNames.of(document).replaceFirst("@.*", "")) || Readme.isManual(blocks);
    }

    private ReadNotes readBlocks(Document document, Outline outline, List<Block> blocks, Optional<NotesFormat> ofFile) {
        ReleaseSplitter.Split split =
                ReleaseSplitter.split(blocks, document, ofFile.orElse(Formats.of(Format.DEFAULT)));
        List<ReleaseBlocks> parts = split.releases();
        List<NotesFormat> formats = ofFile.map(format -> Collections.nCopies(parts.size(), format))
                .orElseGet(() -> FormatDetector.ofReleases(parts, isOneRelease(document, parts)));
        List<ReleaseDraft> drafts = IntStream.range(0, parts.size())
                .mapToObj(i -> new ReleaseDraft(parts.get(i), formats.get(i), document))
                .toList();
        List<Warning> warnings = new ArrayList<>(syntaxSlips(outline, document));
        warnings.addAll(split.slips());
        Repository home = RepositoryResolver.of(document, drafts, options.project());
        FrontText front = new FrontText(document, drafts, options);
        Announcements announced = new Announcements(drafts);
        Set<Version> followUps =
                Suffixes.followUpsIn(drafts.stream().map(ReleaseDraft::head).toList());
        List<LazyRelease> found = new ArrayList<>();
        for (int i = 0; i < drafts.size(); i++) {
            ReleaseDraft draft = drafts.get(i);
            UnaryOperator<Release> rearranged = announced.movedFor(draft);
            boolean allMoved = i == 0
                    && !draft.release().isEmpty()
                    && rearranged.apply(draft.release()).isEmpty();
            if (allMoved || front.isNoRelease(i)) {
                warnings.addAll(draft.walked().slips());
                warnings.addAll(FrontText.unread(rearranged.apply(draft.release())));
                continue;
            }
            boolean followsBase = followUps.contains(draft.part().version());
            UnaryOperator<Release> completion = completion(draft.part().repository(), home);
            RawText raw = rawText(draft.part(), document, outline, blocks);
            found.add(new LazyRelease(draft, raw, release -> {
                Release whole = completion.apply(rearranged.apply(release));
                return followsBase ? whole.toBuilder().prerelease(false).build() : whole;
            }));
        }
        return new ReadNotes(found, warnings, !found.isEmpty());
    }

    /**
     * Finds the lines of a document that hold one release's text. If only some sections were read, as in a README, the
     * text ends with the release's last paragraph or bullet, and does not run on to the next release.
     */
    private static RawText rawText(ReleaseBlocks part, Document document, Outline outline, List<Block> read) {
        int lastLine = part.lastLine();
        if (read.size() < outline.blocks().size()) {
            lastLine = part.blocks().stream().mapToInt(Block::endLine).max().orElse(part.firstLine() - 1);
        }
        return new RawText(document, part.firstLine(), lastLine, outline.definitions());
    }

    /**
     * Returns a function that gives a release the project's repository, and the version from --as-version if it states
     * none. {@code own} is the repository that the release's own links lead to.
     */
    private UnaryOperator<Release> completion(@Nullable RepoLink own, @Nullable Repository home) {
        if (home == null) {
            return release -> ReleaseFields.withVersion(release, options.asVersion());
        }
        Repository pulls = own == null ? home : Repository.of(own);
        return release -> ReleaseFields.withVersion(
                RepositoryResolver.complete(release, pulls, home.name()), options.asVersion());
    }

    private static List<Warning> syntaxSlips(Outline outline, Document document) {
        List<Warning> slips = new ArrayList<>();
        for (Outline.Slip slip : outline.slips()) {
            slips.add(new Warning(null, slip.line(), Warning.Rule.SYNTAX, slip.message()));
        }
        if (document.envelope() != null && document.envelope().cut()) {
            slips.add(new Warning(null, 0, Warning.Rule.CUT_SHORT, CUT_SHORT));
        }
        return slips;
    }

    /**
     * Whether a document is the page of a single release, such as a GitHub release, and not a changelog. A changelog
     * with only one release is told apart by an introduction, or by a date or link in the release's heading.
     */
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
}
