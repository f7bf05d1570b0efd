package dev.relnotes;

import dev.relnotes.data.StoredNotes;
import dev.relnotes.model.Diff;
import dev.relnotes.model.ReadOptions;
import dev.relnotes.model.Release;
import dev.relnotes.model.ReleaseNotes;
import dev.relnotes.model.RelnotesException;
import dev.relnotes.model.Version;
import dev.relnotes.model.Warning;
import dev.relnotes.parse.FileNames;
import dev.relnotes.parse.NotesReader;
import dev.relnotes.parse.RawText;
import dev.relnotes.parse.ReadNotes;
import dev.relnotes.parse.StructuredNotes;
import dev.relnotes.query.Products;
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
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The releases of some sources, read one document at a time. */
final class Input {
    private static final Set<Warning.Rule> HARMLESS_ELSEWHERE =
            EnumSet.of(Warning.Rule.ATTRIBUTION, Warning.Rule.LINK_MISMATCH, Warning.Rule.DUPLICATE_VERSION);

    private static final int LIST_CUT_SHORT = 422;

    final List<Release> releases = new ArrayList<>();
    final List<Diff> diffs = new ArrayList<>();
    final List<Warning> warnings = new ArrayList<>();

    private final Map<Release, RawText> texts = new IdentityHashMap<>();
    private final ReadOptions options;

    private Input(ReadOptions options) {
        this.options = options;
    }

    static Input read(List<String> names, ReadOptions options) {
        return read(names, options, releases -> false);
    }

    /** @param enough whether the releases so far answer the question, so that no further page need be fetched */
    static Input read(List<String> names, ReadOptions options, Predicate<List<Release>> enough) {
        return read(names, options, enough, enough);
    }

    /** @param usable whether they will do, with a warning, when the host lists no more */
    static Input read(
            List<String> names, ReadOptions options, Predicate<List<Release>> enough, Predicate<List<Release>> usable) {
        Input input = new Input(options);
        for (String name : names.isEmpty() ? List.of("-") : names) {
            try {
                input.add(name, names.size() > 1, enough);
            } catch (Refusal e) {
                if (e.status != LIST_CUT_SHORT || !usable.test(input.releases)) {
                    throw e;
                }
                input.warnings.add(new Warning(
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
            warnings.addAll(batch.warnings());
            for (Document document : batch.documents()) {
                holdsNotes |= add(document, amongOthers || document.optional());
            }
            source = batch.rest() == null || enough.test(releases) ? null : batch.rest();
        }
        List<Release> own = releases.subList(first, releases.size());
        List<Release> chart = List.copyOf(Products.withPrefix(own, WebSource.chartOf(name)));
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
            releases.addAll(stored.releases());
            diffs.addAll(stored.diffs());
            return true;
        }
        ReadNotes read = new NotesReader(options).read(document);
        if (amongOthers
                && document.envelope() == null
                && read.releases().stream().allMatch(found -> found.release().version() == null)) {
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
            warnings.add(new Warning(document.origin(), 0, Warning.Rule.USAGE, "skipped: no release notes found"));
            return false;
        }
        warnings.addAll(read.warnings());
        for (ReadNotes.Found found : read.releases()) {
            releases.add(found.release());
            if (found.raw() != null) {
                texts.put(found.release(), found.raw());
            }
        }
        return true;
    }

    /** The releases with the tag prefix that the options ask for. */
    List<Release> product() {
        return Products.withPrefix(releases, options.tagPrefix());
    }

    String textOf(Release release) {
        RawText raw = texts.get(release);
        if (raw == null) {
            throw new RelnotesException("JSON and YAML do not hold a release's own text; use the notes themselves");
        }
        return raw.text();
    }

    String textOrNothing(Release release) {
        return texts.containsKey(release) ? textOf(release) : "";
    }

    int lineOf(Release release) {
        RawText raw = texts.get(release);
        return raw == null ? 0 : Math.max(1, raw.firstLine() - 1);
    }

    /**
     * The warnings about these versions, and about the sources as a whole.
     *
     * @param neighbour a version next to them, whose text may hold one of them under a heading that was not understood
     */
    List<Warning> warningsIn(Set<Version> versions, Version neighbour) {
        Map<String, List<Release>> bySource = releases.stream().collect(Collectors.groupingBy(Release::source));
        List<Warning> kept = new ArrayList<>();
        for (Warning warning : warnings) {
            List<Release> own = bySource.getOrDefault(warning.source(), List.of());
            Release holder = holderOf(warning, own);
            Version version = holder == null ? null : Version.parse(holder.version());
            boolean structure =
                    warning.rule() == Warning.Rule.STRUCTURE && (version == null || version.equals(neighbour));
            if (warning.rule() == Warning.Rule.USAGE || structure || versions.contains(version)) {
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
    List<Warning> warningsAbout(List<Release> wanted) {
        Set<String> places = new HashSet<>();
        wanted.forEach(
                release -> release.entries().forEach(entry -> places.add(release.source() + ":" + entry.line())));
        List<Warning> kept = new ArrayList<>(warnings);
        kept.removeIf(warning -> HARMLESS_ELSEWHERE.contains(warning.rule()) && !places.contains(warning.place()));
        return kept;
    }
}
