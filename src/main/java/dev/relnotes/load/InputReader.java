package dev.relnotes.load;

import dev.relnotes.model.Doubt;
import dev.relnotes.model.ReadOptions;
import dev.relnotes.model.Release;
import dev.relnotes.model.ReleaseNotes;
import dev.relnotes.model.RelnotesException;
import dev.relnotes.model.Warning;
import dev.relnotes.parse.FileNames;
import dev.relnotes.parse.LazyRelease;
import dev.relnotes.parse.NotesReader;
import dev.relnotes.parse.ReadNotes;
import dev.relnotes.parse.StructuredNotes;
import dev.relnotes.source.Batch;
import dev.relnotes.source.Document;
import dev.relnotes.source.LocalFiles;
import dev.relnotes.source.Source;
import dev.relnotes.source.http.Refusal;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Fetches release notes from their sources, one page at a time, and splits the texts into releases. */
final class InputReader {
    private static final String ONLY_NEWEST = "the host lists only its newest releases; older ones were not compared";

    private final List<LazyRelease> releases = new ArrayList<>();
    private final List<ReleaseNotes> storedDocuments = new ArrayList<>();
    private final List<Supplier<Stream<Warning>>> warnings = new ArrayList<>();
    private final ReadOptions options;
    private final Predicate<List<Release>> enough;
    private final Predicate<List<Release>> usable;

    /**
     * Whether notes are read from several sources. If so, a file that states no version may take one from its name,
     * such as v1.2.0.md.
     */
    private boolean amongOthers;

    /**
     * Makes a reader that fetches pages of releases only for as long as more are needed.
     *
     * @param enough whether the releases so far cover what was asked for, so that no further page is fetched
     * @param usable whether the releases so far will do when GitHub or GitLab refuses to list older ones
     */
    InputReader(ReadOptions options, Predicate<List<Release>> enough, Predicate<List<Release>> usable) {
        this.options = options;
        this.enough = enough;
        this.usable = usable;
    }

    static InputReader ofEveryPage(ReadOptions options) {
        return new InputReader(options, soFar -> false, soFar -> false);
    }

    /** Reads the sources of notes that the user named, or standard input if they named none. */
    Input read(List<Sources.Opened> sources) {
        if (sources.isEmpty()) {
            add("-", () -> new LocalFiles(options).read("-"));
        }
        amongOthers = sources.size() > 1;
        sources.forEach(opened -> add(opened.name(), opened.source()));
        return input();
    }

    /** Returns the releases and warnings from all the sources that have been read so far. */
    Input input() {
        return new Input(
                new Shelf(List.copyOf(releases)),
                ReleaseNotes.joined(storedDocuments),
                List.copyOf(warnings),
                options.tagPrefix());
    }

    boolean isEmpty() {
        return releases.isEmpty();
    }

    /** Reads a source, and throws if it holds no release notes. */
    void add(String name, Source source) {
        if (!addIfAny(name, source)) {
            throw new RelnotesException(name.replaceFirst("^-$", "<stdin>") + ": " + source.whyEmpty());
        }
    }

    /** Reads a source, and returns whether it held notes. */
    boolean addIfAny(String name, Source source) {
        boolean holdsNotes = false;
        try {
            Source page = source;
            while (page != null) {
                Batch batch = page.read();
                addWarnings(batch);
                for (Document document : batch.documents()) {
                    holdsNotes |= add(document);
                }
                page = batch.rest() == null || enough.test(standIns()) ? null : batch.rest();
            }
        } catch (Refusal e) {
            if (!e.isEndOfListing() || !usable.test(standIns())) {
                throw e;
            }
            warn(name, Warning.Rule.STRUCTURE, ONLY_NEWEST);
        }
        return holdsNotes;
    }

    void addWarnings(Batch batch) {
        warnings.add(batch.warnings()::stream);
    }

    void add(ReadNotes notes) {
        warnings.add(notes::warningsSoFar);
        releases.addAll(notes.releases());
    }

    /** Discards every release that was read from the same file or source as one of the given releases. */
    void drop(List<Release> others) {
        Set<String> origins = others.stream().map(Release::source).collect(Collectors.toSet());
        releases.removeIf(release -> origins.contains(release.soFar().source()));
    }

    /**
     * Adds the releases in one document. Returns false if it is a file from a folder and turns out to hold no release
     * notes.
     */
    private boolean add(Document document) {
        if (document.syntax().isOwn()) {
            ReleaseNotes stored = StoredNotes.read(document);
            stored.releases().forEach(release -> releases.add(new LazyRelease(release, null)));
            storedDocuments.add(stored);
            warnings.add(() -> stored.doubts().stream().map(Doubt::warning));
            return true;
        }
        ReadNotes read = new NotesReader(options).read(document);
        boolean unversioned =
                read.releases().stream().allMatch(found -> found.soFar().version() == null);
        if ((amongOthers || document.optional()) && document.envelope() == null && unversioned) {
            read = FileNames.reread(document, read, options);
        }
        if (read.holdsNotes()) {
            add(read);
            return true;
        }
        if (document.optional()) {
            warn(document.origin(), Warning.Rule.USAGE, "skipped: no release notes found");
            // A README may have advice on upgrading, though it has no release.
            List<Warning> doubts = read.warnings().stream()
                    .filter(warning -> warning.rule() == Warning.Rule.STRUCTURE)
                    .toList();
            warnings.add(doubts::stream);
            return false;
        }
        if (document.syntax().isData()) {
            throw new RelnotesException(document.origin() + ": this " + document.syntax()
                    + " is none that relnotes reads; it reads " + StructuredNotes.KNOWN);
        }
        throw new RelnotesException(document.origin() + ": no release notes found: it has no version heading and "
                + "no list of changes; if it is the text of one release, add --as-version");
    }

    private List<Release> standIns() {
        return releases.stream().map(LazyRelease::soFar).toList();
    }

    private void warn(String origin, Warning.Rule rule, String message) {
        warnings.add(() -> Stream.of(new Warning(origin, 0, rule, message)));
    }
}
