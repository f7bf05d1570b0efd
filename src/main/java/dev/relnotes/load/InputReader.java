package dev.relnotes.load;

import dev.relnotes.diff.Products;
import dev.relnotes.model.Diff;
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
import dev.relnotes.source.Source;
import dev.relnotes.source.http.Refusal;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Fetches sources a page at a time, and splits their documents into releases. */
final class InputReader {
    private static final String ONLY_NEWEST = "the host lists only its newest releases; older ones were not compared";

    private final List<LazyRelease> releases = new ArrayList<>();
    private final List<Diff> diffs = new ArrayList<>();
    private final List<Supplier<Stream<Warning>>> warnings = new ArrayList<>();
    private final ReadOptions options;
    private final Predicate<List<Release>> enough;
    private final Predicate<List<Release>> usable;

    /**
     * @param enough whether the releases so far answer the question, so that no further page is fetched
     * @param usable whether the releases so far will do when the host refuses to list older ones
     */
    InputReader(ReadOptions options, Predicate<List<Release>> enough, Predicate<List<Release>> usable) {
        this.options = options;
        this.enough = enough;
        this.usable = usable;
    }

    Input read(List<String> names) {
        for (String name : names.isEmpty() ? List.of("-") : names) {
            try {
                add(name, names.size() > 1);
            } catch (Refusal e) {
                if (!e.isEndOfListing() || !usable.test(standIns(releases))) {
                    throw e;
                }
                warn(name, Warning.Rule.STRUCTURE, ONLY_NEWEST);
            }
        }
        return new Input(new Shelf(releases), diffs, warnings, options.tagPrefix());
    }

    private void add(String name, boolean amongOthers) {
        Source source = Sources.named(name, options);
        int first = releases.size();
        boolean holdsNotes = false;
        Batch batch = null;
        for (Source page = source; page != null; page = batch.rest()) {
            batch = page.read();
            warnings.add(batch.warnings()::stream);
            for (Document document : batch.documents()) {
                holdsNotes |= add(document, amongOthers || document.optional());
            }
            if (batch.rest() != null && enough.test(standIns(releases))) {
                break;
            }
        }
        if (source.product() != null) {
            List<LazyRelease> own = releases.subList(first, releases.size());
            List<Release> wanted = Products.withPrefix(standIns(own), source.product());
            own.removeIf(release -> !wanted.contains(release.soFar()));
        }
        if (!holdsNotes) {
            throw new NoNotesException(name.replaceFirst("^-$", "<stdin>") + ": " + source.whyEmpty());
        }
    }

    /** Returns false for a file in a folder that turns out to hold no notes. */
    private boolean add(Document document, boolean amongOthers) {
        if (document.syntax().isOwn()) {
            ReleaseNotes stored = StoredNotes.read(document);
            stored.releases().forEach(release -> releases.add(new LazyRelease(release, null)));
            diffs.addAll(stored.diffs());
            return true;
        }
        ReadNotes read = new NotesReader(options).read(document);
        boolean unversioned =
                read.releases().stream().allMatch(found -> found.soFar().version() == null);
        if (amongOthers && document.envelope() == null && unversioned) {
            read = FileNames.reread(document, read, options);
        }
        if (read.holdsNotes()) {
            warnings.add(read::warningsSoFar);
            releases.addAll(read.releases());
            return true;
        }
        if (document.optional()) {
            warn(document.origin(), Warning.Rule.USAGE, "skipped: no release notes found");
            return false;
        }
        if (document.syntax().isData()) {
            throw new RelnotesException(document.origin() + ": this " + document.syntax()
                    + " is none that relnotes reads; it reads " + StructuredNotes.KNOWN);
        }
        throw new RelnotesException(document.origin() + ": no release notes found: it has no version heading and "
                + "no list of changes; if it is the text of one release, add --as-version");
    }

    private static List<Release> standIns(List<LazyRelease> lazy) {
        return lazy.stream().map(LazyRelease::soFar).toList();
    }

    private void warn(String origin, Warning.Rule rule, String message) {
        warnings.add(() -> Stream.of(new Warning(origin, 0, rule, message)));
    }
}
