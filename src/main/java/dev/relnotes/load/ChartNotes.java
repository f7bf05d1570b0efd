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
 * Finds the release notes of a Helm chart's upgrade: in the {@code artifacthub.io/changes} annotation of each version,
 * in the chart's archive, and in its git repository. A version with no notes in any of these is reported as a gap in
 * the notes, and never as an error.
 */
final class ChartNotes {
    /**
     * The published versions of a Helm chart that an upgrade goes between.
     *
     * @param before the old version, or null if it is no longer published
     * @param passed every published version in the upgrade's range, including both ends
     */
    record Span(@Nullable ChartVersion before, ChartVersion after, List<ChartVersion> passed, Question.Ends ends) {
        /**
         * Looks up the old and the new version of an upgrade, which may be ranges, among the published versions of a
         * Helm chart.
         */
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

        /** Makes the upgrade from one Helm chart on the local disk to another. */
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

    /**
     * Reads the Helm chart's release notes and works out what the upgrade changes. {@code others} are further sources
     * of notes that the user named beside the chart, such as a changelog.
     */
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
            // The chart's old version is no longer published, so an empty release is made up for the comparison to
            // start from.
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

    /**
     * Reads the changelogs and guides in a Helm chart's archive, and returns the paths of those that cover the upgrade.
     */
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

    /**
     * Gives all the releases that were found the Helm chart's name in their tags, so that rocket-2.0.0,
     * helm-chart-2.0.0 and v2.0.0 are not taken for releases of different products.
     */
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
