package dev.relnotes.load;

import dev.relnotes.diff.Products;
import dev.relnotes.model.Diff;
import dev.relnotes.model.ReadOptions;
import dev.relnotes.model.Release;
import dev.relnotes.model.ReleaseNotes;
import dev.relnotes.model.RelnotesException;
import dev.relnotes.model.Version;
import dev.relnotes.model.Warning;
import dev.relnotes.parse.FileNames;
import dev.relnotes.parse.LazyRelease;
import dev.relnotes.parse.NotesReader;
import dev.relnotes.parse.RawText;
import dev.relnotes.parse.ReadNotes;
import dev.relnotes.parse.StructuredNotes;
import dev.relnotes.source.Batch;
import dev.relnotes.source.Document;
import dev.relnotes.source.Source;
import dev.relnotes.source.http.Refusal;
import dev.relnotes.source.web.WebSource;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The releases of some sources, split one document at a time. A release's entries are read only on request. */
public final class Input implements Reach.Shelf {
    private static final Set<Warning.Rule> HARMLESS_ELSEWHERE =
            EnumSet.of(Warning.Rule.ATTRIBUTION, Warning.Rule.LINK_MISMATCH, Warning.Rule.DUPLICATE_VERSION);

    private static final int LIST_CUT_SHORT = 422;

    public final List<Diff> diffs = new ArrayList<>();
    private final List<LazyRelease> releases = new ArrayList<>();
    private final List<Supplier<Stream<Warning>>> warnings = new ArrayList<>();

    /** Each release's origin, under its empty form and under its whole one. */
    private final Map<Release, LazyRelease> origins = new IdentityHashMap<>();

    private final ReadOptions options;

    private Input(ReadOptions options) {
        this.options = options;
    }

    /** Every release, with its entries. */
    public static Input whole(List<String> names, ReadOptions options) {
        Input input = open(names, options, releases -> false);
        input.read(release -> true);
        return input;
    }

    /** @param enough whether the releases so far answer the question, so that no further page need be fetched */
    public static Input open(List<String> names, ReadOptions options, Predicate<List<Release>> enough) {
        return open(names, options, enough, enough);
    }

    /** @param usable whether they will do, with a warning, when the host lists no more */
    static Input open(
            List<String> names, ReadOptions options, Predicate<List<Release>> enough, Predicate<List<Release>> usable) {
        Input input = new Input(options);
        for (String name : names.isEmpty() ? List.of("-") : names) {
            try {
                input.add(name, names.size() > 1, enough);
            } catch (Refusal e) {
                if (e.status != LIST_CUT_SHORT || !usable.test(input.releases())) {
                    throw e;
                }
                input.warn(new Warning(
                        name,
                        0,
                        Warning.Rule.STRUCTURE,
                        "the host lists only its newest releases, so older ones were not compared"));
            }
        }
        return input;
    }

    private void add(String name, boolean amongOthers, Predicate<List<Release>> enough) {
        boolean holdsNotes = false;
        int first = releases.size();
        Source source = Sources.named(name, options);
        while (source != null) {
            Batch batch = source.read();
            warnings.add(batch.warnings()::stream);
            for (Document document : batch.documents()) {
                holdsNotes |= add(document, amongOthers || document.optional());
            }
            source = batch.rest() == null || enough.test(releases()) ? null : batch.rest();
        }
        List<LazyRelease> own = releases.subList(first, releases.size());
        List<LazyRelease> chart =
                Products.withPrefix(own.stream().map(LazyRelease::soFar).toList(), WebSource.chartOf(name)).stream()
                        .map(this::originOf)
                        .toList();
        own.clear();
        own.addAll(chart);
        if (!holdsNotes) {
            throw new NoNotesException((name.equals("-") ? "<stdin>" : name) + ": no release notes found"
                    + (name.startsWith("github") || name.startsWith("https://github.com/")
                            ? "; if the project keeps a changelog file, name it as github:OWNER/REPO/PATH"
                            : " in it"));
        }
    }

    /** Whether the document held notes. */
    private boolean add(Document document, boolean amongOthers) {
        if (document.syntax().isOwn()) {
            ReleaseNotes stored =
                    StoredNotes.read(document.origin(), document.body(), document.syntax() == Document.Syntax.OWN_YAML);
            stored.releases().forEach(release -> keep(new LazyRelease(release, null)));
            diffs.addAll(stored.diffs());
            return true;
        }
        ReadNotes read = new NotesReader(options).read(document);
        if (amongOthers
                && document.envelope() == null
                && read.releases().stream().allMatch(found -> found.soFar().version() == null)) {
            read = FileNames.reread(document, read, options);
        }
        if (!read.holdsNotes() && !document.optional() && document.syntax().isData()) {
            throw new RelnotesException(document.origin() + ": this " + document.syntax()
                    + " is none that relnotes reads; it reads " + StructuredNotes.KNOWN);
        }
        if (!read.holdsNotes() && !document.optional()) {
            throw new RelnotesException(
                    document.origin() + ": no release notes found: it has no version heading and no list of changes; "
                            + "if it is the text of one release, add --as-version");
        }
        if (!read.holdsNotes()) {
            warn(new Warning(document.origin(), 0, Warning.Rule.USAGE, "skipped: no release notes found"));
            return false;
        }
        warnings.add(read::warningsSoFar);
        read.releases().forEach(this::keep);
        return true;
    }

    private void keep(LazyRelease release) {
        releases.add(release);
        origins.put(release.soFar(), release);
    }

    private void warn(Warning warning) {
        warnings.add(() -> Stream.of(warning));
    }

    private LazyRelease originOf(Release release) {
        return Objects.requireNonNull(origins.get(release));
    }

    @Override
    public List<Release> releases() {
        return releases.stream().map(LazyRelease::soFar).toList();
    }

    @Override
    public void read(Predicate<Release> wanted) {
        List<LazyRelease> unread = releases.stream()
                .filter(release -> !release.isRead() && wanted.test(release.soFar()))
                .toList();
        LazyRelease.read(unread);
        unread.forEach(release -> origins.put(release.soFar(), release));
    }

    /** These releases, with their entries. */
    public List<Release> read(List<Release> wanted) {
        Set<LazyRelease> chosen = wanted.stream().map(this::originOf).collect(Collectors.toSet());
        read(release -> chosen.contains(originOf(release)));
        return wanted.stream().map(release -> originOf(release).soFar()).toList();
    }

    @Override
    public Stream<String> unreadText(Release release) {
        return Stream.ofNullable(origins.get(release)).flatMap(LazyRelease::unreadText);
    }

    /** The warnings about the sources, and about the releases that have been read. */
    public List<Warning> warnings() {
        return warnings.stream().flatMap(Supplier::get).collect(Collectors.toCollection(ArrayList::new));
    }

    /** The releases with the tag prefix that the options ask for. */
    public List<Release> product() {
        return Products.withPrefix(releases(), options.tagPrefix());
    }

    private @Nullable RawText rawOf(Release release) {
        LazyRelease origin = origins.get(release);
        return origin == null ? null : origin.raw();
    }

    public String textOf(Release release) {
        RawText raw = rawOf(release);
        if (raw == null) {
            throw new RelnotesException("JSON and YAML do not hold a release's own text; use the notes themselves");
        }
        return raw.text();
    }

    String textOrNothing(Release release) {
        return rawOf(release) != null ? textOf(release) : "";
    }

    public int lineOf(Release release) {
        RawText raw = rawOf(release);
        return raw == null ? 0 : Math.max(1, raw.firstLine() - 1);
    }

    /**
     * The warnings about these versions, and about the sources as a whole.
     *
     * @param neighbour a version next to them, whose text may hold one of them under a heading that was not understood
     */
    List<Warning> warningsIn(Set<Version> versions, Version neighbour) {
        Map<String, List<Release>> bySource = releases().stream().collect(Collectors.groupingBy(Release::source));
        List<Warning> kept = new ArrayList<>();
        for (Warning warning : warnings()) {
            List<Release> own = bySource.getOrDefault(warning.source(), List.of());
            Release holder = holderOf(warning, own);
            Version version = holder == null ? null : Version.parse(holder.version());
            boolean structure =
                    warning.rule() == Warning.Rule.STRUCTURE && (version == null || version.equals(neighbour));
            if (warning.rule() == Warning.Rule.DUPLICATE_VERSION && neighbour.equals(version)) {
                // The second heading may be a later version, mistyped.
                kept.add(new Warning(warning.source(), warning.line(), Warning.Rule.STRUCTURE, warning.message()));
            } else if (warning.rule() == Warning.Rule.USAGE || structure || versions.contains(version)) {
                kept.add(warning);
            }
        }
        return kept;
    }

    /** The release whose text has the warning's line. A source's releases are in the order of their lines. */
    private @Nullable Release holderOf(Warning warning, List<Release> ofSource) {
        int low = 0;
        int high = ofSource.size();
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (lineOf(ofSource.get(middle)) <= Math.max(1, warning.line())) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low == 0 ? null : ofSource.get(low - 1);
    }

    /** The warnings, less the slips in entries of other releases than these. */
    public List<Warning> warningsAbout(List<Release> wanted) {
        Set<String> places = new HashSet<>();
        wanted.forEach(
                release -> release.entries().forEach(entry -> places.add(release.source() + ":" + entry.line())));
        List<Warning> kept = warnings();
        kept.removeIf(warning -> HARMLESS_ELSEWHERE.contains(warning.rule()) && !places.contains(warning.place()));
        return kept;
    }
}
