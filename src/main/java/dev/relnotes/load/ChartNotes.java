package dev.relnotes.load;

import dev.relnotes.diff.Products;
import dev.relnotes.model.Gap;
import dev.relnotes.model.Release;
import dev.relnotes.model.RelnotesException;
import dev.relnotes.model.Version;
import dev.relnotes.source.Batch;
import dev.relnotes.source.Document;
import dev.relnotes.source.helm.Chart;
import dev.relnotes.source.helm.NoArchiveException;
import dev.relnotes.source.http.Network;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Finds the notes of a chart's upgrade: the {@code artifacthub.io/changes} of each version, the files in its archive,
 * and what its repository has. A version for which none of them says anything is a gap, and never an error.
 */
final class ChartNotes {
    /**
     * The published versions that an upgrade goes between.
     *
     * @param before null if the old version is no longer published
     * @param passed the versions from the lower end to the higher, with both ends
     */
    record Span(@Nullable ChartVersion before, ChartVersion after, List<ChartVersion> passed, Question.Ends ends) {
        /** Resolves a request's two ends among all that the charts' sources publish. */
        static Span of(List<Chart> charts, DiffRequest request) {
            NavigableMap<Version, ChartVersion> published = new TreeMap<>();
            for (ChartVersion one : ChartVersion.allOf(charts)) {
                Optional.ofNullable(Version.parse(one.version()))
                        .ifPresent(version -> published.putIfAbsent(version, one));
            }
            Question.Ends ends = new Question(request).endsAmong(List.copyOf(published.keySet()));
            Version from = Version.inTag(ends.from());
            Version to = ends.to() == null ? latestStable(published) : Version.inTag(ends.to());
            ChartVersion after = to == null ? null : published.get(to);
            if (from == null || to == null || after == null) {
                String unknown = from == null ? ends.from() : Objects.requireNonNullElse(ends.to(), "that is stable");
                String newest = published.descendingKeySet().stream()
                        .limit(3)
                        .map(Version::toString)
                        .collect(Collectors.joining(", "));
                throw new RelnotesException(charts.get(0).origin() + ": the chart "
                        + charts.get(0).name() + " has no version " + unknown + "; the newest are: " + newest);
            }
            List<Version> both = Stream.of(from, to).sorted().toList();
            List<ChartVersion> passed = List.copyOf(published
                    .subMap(both.get(0), true, both.get(1), true)
                    .descendingMap()
                    .values());
            return new Span(
                    published.get(from),
                    after,
                    passed,
                    new Question.Ends(from.toString(), after.version(), ends.notices()));
        }

        /** The upgrade from one local chart to another. */
        static Span between(ChartVersion before, ChartVersion after) {
            return new Span(
                    before,
                    after,
                    List.of(after, before),
                    new Question.Ends(before.version(), after.version(), List.of()));
        }

        private static @Nullable Version latestStable(NavigableMap<Version, ChartVersion> published) {
            return published.descendingKeySet().stream()
                    .filter(version -> !version.prerelease())
                    .findFirst()
                    .orElse(null);
        }
    }

    private final Span span;
    private final Network network;
    private final Question question;
    private final InputReader reader;
    private final FoundNotes found;

    ChartNotes(Span span, DiffRequest request, Network network) {
        this.span = span;
        this.network = network;
        this.question = new Question(request.between(span.ends.from(), span.after.version()));
        this.reader = InputReader.ofEveryPage(request.options());
        this.found = new FoundNotes(reader, question, request.options());
    }

    /** The other sources are those that the user named beside the chart, such as a changelog. */
    LoadedDiff diff(List<Sources.Opened> others) {
        addChanges();
        others.forEach(other -> reader.add(other.name(), other.source()));
        ChartVersion newest = span.passed.get(0);
        ChartPair pair = archives();
        Set<String> inArchive = addFiles(newest, pair);
        if (!newest.chart().isLocal()) {
            new ChartRepository(newest, question, found, network).addNotes(reader, span.passed, inArchive);
        }
        LoadedDiff loaded = DiffReader.diff(reader.input(), this::asOneProduct, span.ends);
        if (span.before == null) {
            loaded = loaded.withNotice(unpublished());
            String oldest = span.passed.get(span.passed.size() - 1).version();
            if (span.after.chart().versions().stream().noneMatch(this::isBelowOldVersion)) {
                loaded = loaded.withGap(new Gap(span.ends.from(), oldest));
            }
        }
        return found.recordIn(loaded).withCharts(pair);
    }

    private boolean isBelowOldVersion(String published) {
        Version version = Version.parse(published);
        Version from = Version.parse(span.ends.from());
        return version != null && from != null && version.compareTo(from) < 0;
    }

    private String unpublished() {
        return span.after.chart().origin() + " does not have the version " + span.ends.from();
    }

    private void addChanges() {
        for (Chart chart :
                span.passed.stream().map(ChartVersion::chart).distinct().toList()) {
            List<String> versions = span.passed.stream()
                    .filter(one -> one.chart().equals(chart))
                    .map(ChartVersion::version)
                    .toList();
            reader.add(chart.origin(), () -> chart.changes(versions));
        }
        found.count(
                reader.input().allReleases().stream()
                        .filter(release -> !release.entries().isEmpty() && question.passes(release))
                        .count(),
                "artifacthub.io/changes list");
        if (span.before == null) {
            // The old version needs a release, if only an empty one, for the diff to start from.
            String chartYaml = "{apiVersion: v2, name: '%s', version: '%s'}"
                    .formatted(span.after.chart().name(), span.ends.from());
            Document stub = Document.of(span.after.chart().origin(), chartYaml, Document.Syntax.YAML);
            reader.add(stub.origin(), () -> new Batch(List.of(stub), List.of(), null));
        }
    }

    private ChartPair archives() {
        try {
            Map<String, byte[]> after = span.after.files();
            return span.before == null
                    ? new ChartPair.Missing(unpublished())
                    : new ChartPair.Both(span.after.chart().name(), span.before.files(), after);
        } catch (RelnotesException e) {
            return new ChartPair.Missing(String.valueOf(e.getMessage()));
        }
    }

    /** Reads the notes in an archive, and returns the paths of those that were about the upgrade. */
    private Set<String> addFiles(ChartVersion newest, ChartPair pair) {
        Map<String, byte[]> files = filesOf(newest, pair);
        Chart chart = newest.chart();
        String archive = chart.isLocal() ? chart.origin() : chart.name() + "-" + newest.version() + ".tgz";
        Set<String> used = new HashSet<>();
        for (NoteFiles kind : NoteFiles.values()) {
            for (String path : kind.among(List.copyOf(files.keySet()), "", question)) {
                String origin = archive + "/" + path;
                byte[] content = Objects.requireNonNull(files.get(path));
                if (found.add(kind, path, () -> Batch.ofFile(origin, content)) == FoundNotes.Outcome.USED) {
                    used.add(path);
                }
            }
        }
        return used;
    }

    private Map<String, byte[]> filesOf(ChartVersion newest, ChartPair pair) {
        if (pair instanceof ChartPair.Both both) {
            return newest.equals(span.after) ? both.after() : both.before();
        }
        try {
            return newest.files();
        } catch (NoArchiveException nothingToRead) {
            return Map.of();
        } catch (RelnotesException e) {
            found.failed("the archive of " + newest.chart().name(), String.valueOf(e.getMessage()));
            return Map.of();
        }
    }

    /** All that was found is about this chart, whether its tag is rocket-2.0.0, helm-chart-2.0.0 or v2.0.0. */
    private List<Release> asOneProduct(List<Release> releases) {
        String name = span.after.chart().name();
        return releases.stream().map(release -> withChartTag(release, name)).toList();
    }

    private static Release withChartTag(Release release, String name) {
        String tag = name + "-" + release.version();
        if (release.tag() == null || Objects.equals(Products.ofTag(release.tag()), Products.ofTag(tag))) {
            return release;
        }
        return release.toBuilder().tag(tag).build();
    }
}
