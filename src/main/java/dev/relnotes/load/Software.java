package dev.relnotes.load;

import dev.relnotes.diff.Products;
import dev.relnotes.diff.ProjectDiff;
import dev.relnotes.model.Diff;
import dev.relnotes.model.Gap;
import dev.relnotes.model.ReadOptions;
import dev.relnotes.model.Release;
import dev.relnotes.model.RelnotesException;
import dev.relnotes.model.Version;
import dev.relnotes.source.http.FetchException;
import dev.relnotes.source.http.Host;
import dev.relnotes.source.http.Network;
import dev.relnotes.source.http.Refusal;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Adds to a Helm chart's upgrade the upgrade of the software that the chart installs, from the old chart's {@code
 * appVersion} to the new one's.
 */
record Software(DiffRequest chartRequest, Function<DiffRequest, LoadedDiff> loader, Network network) {
    private static final int MAX_CANDIDATES = 3;

    /**
     * Adds the release notes of the software that a Helm chart installs. The {@code sources} in the chart's Chart.yaml
     * may name the software's repository.
     */
    LoadedDiff addTo(LoadedDiff chart, ChartNotes.Span span) {
        ChartVersion before = span.before();
        if (before == null) {
            return chart;
        }
        List<String> versions = Stream.of(before, span.after())
                .flatMap(end -> Stream.ofNullable(end.metadata().find("appVersion")))
                .toList();
        List<String> repositories = span.after()
                .addresses("sources", "home")
                .filter(address -> !span.after().chart().isLocal())
                .flatMap(address -> Sources.repositoryAt(address, network).stream())
                .filter(link -> !ChartRepository.holdsOnlyCharts(link))
                .map(Host.Link::source)
                .distinct()
                .limit(MAX_CANDIDATES)
                .toList();
        return addTo(chart, versions, repositories, span.after().metadata().find("description"));
    }

    /**
     * Adds the release notes of the software that a Helm chart installs, when the chart's own notes were not read from
     * a {@code helm:} source. A saved index.yaml, for example, states each {@code appVersion} too.
     */
    LoadedDiff addTo(LoadedDiff loaded, Question question) {
        Diff diff = loaded.upgrade().diff();
        List<Release> releases =
                question.compared(loaded.inputs().get(0).shelf().standIns());
        List<String> versions = Stream.of(diff.from(), diff.to())
                .flatMap(end -> releases.stream()
                        .filter(release -> end != null && end.equals(release.version()))
                        .limit(1))
                .flatMap(release -> Stream.ofNullable(release.appVersion()))
                .toList();
        return addTo(loaded, versions, List.of(), null);
    }

    private LoadedDiff addTo(
            LoadedDiff chart, List<String> versions, List<String> repositories, @Nullable String description) {
        if (versions.size() < 2 || versions.get(0).equals(versions.get(1))) {
            return chart;
        }
        String from = versions.get(0);
        String to = versions.get(1);
        if (!chartRequest.software().isEmpty()) {
            return chart.withSoftware(named(request(chartRequest.software(), from, to, List.of())));
        }
        LoadedDiff result = chart;
        boolean areVersions = Version.inTag(from) != null && Version.inTag(to) != null;
        for (String repository : areVersions ? repositories : List.<String>of()) {
            try {
                Optional<LoadedDiff> software = ifItHasBoth(repository, from, to);
                if (software.isPresent() && !saysOnly(description, software.get())) {
                    return releasedTogether(chart, software.get()).withSoftware(software.get());
                }
            } catch (RelnotesException e) {
                result = result.withUnchecked("the software in " + repository, String.valueOf(e.getMessage()));
            }
        }
        return result.withNotice("the chart's software moves from " + from + " to " + to
                + " and was not checked; 'app' in a manifest names its notes");
    }

    private DiffRequest request(List<String> sources, String from, String to, List<String> products) {
        ReadOptions options = chartRequest.options().toBuilder()
                .tagPrefix(null)
                .project(null)
                .asVersion(null)
                .format(null)
                .build();
        return new DiffRequest(sources, from, to, options, products);
    }

    /**
     * Loads the notes of a Helm chart's software from sources that the user named. If they cannot be read, the
     * software's upgrade is marked as failed, and the chart's is not.
     */
    private LoadedDiff named(DiffRequest request) {
        try {
            return loader.apply(request);
        } catch (RelnotesException e) {
            return LoadedDiff.of(ProjectDiff.empty(null, request.from(), request.to(), e.getMessage()), List.of());
        }
    }

    /**
     * Loads an upgrade's notes from a repository that may be that of a Helm chart's software. The result is empty if
     * the repository is gone or lacks one of the two versions. Throws if it cannot be reached.
     */
    private Optional<LoadedDiff> ifItHasBoth(String repository, String from, String to) {
        try {
            DiffRequest request = request(List.of(repository), from, to, productsIn(repository))
                    .withShortTags();
            Question question = new Question(request);
            return Optional.of(loader.apply(request))
                    .filter(loaded ->
                            question.hasBothEnds(loaded.inputs().get(0).shelf().standIns()));
        } catch (RelnotesException e) {
            if (e instanceof FetchException && !Refusal.isNotFound(e)) {
                throw e;
            }
            return Optional.empty();
        }
    }

    /**
     * Lists the prefixes that the git tags of a Helm chart's software may have in a repository: a plain "v" first, and
     * then each name in its tags that is not a chart's.
     */
    private List<String> productsIn(String repository) {
        Stream<String> named = Sources.named(repository, network).read().documents().stream()
                .flatMap(release -> Stream.ofNullable(release.envelope()))
                .flatMap(envelope -> Stream.ofNullable(Products.ofTag(envelope.tag())))
                .filter(product -> !ChartRepository.namesChart(product));
        return Stream.concat(Stream.of("v"), named).distinct().toList();
    }

    /**
     * Whether the notes that were found for a Helm chart's software only repeat the chart's description. Such a release
     * was made for the chart, and says nothing about the software.
     */
    private static boolean saysOnly(@Nullable String description, LoadedDiff software) {
        List<String> texts = software.upgrade()
                .items()
                .map(item -> item.text().strip())
                .distinct()
                .toList();
        return description != null && texts.equals(List.of(description));
    }

    /**
     * If a Helm chart has the same version numbers as the software that it installs, the two are released together. The
     * software's notes then count as the chart's, and the chart's empty notes are not reported as missing.
     */
    private static LoadedDiff releasedTogether(LoadedDiff chart, LoadedDiff software) {
        Diff own = chart.upgrade().diff();
        Diff other = software.upgrade().diff();
        boolean sameFrom = Objects.equals(Version.parse(own.from()), Version.parse(other.from()));
        boolean sameTo = Objects.equals(Version.parse(own.to()), Version.parse(other.to()));
        if (!sameFrom || !sameTo || own.gaps().stream().noneMatch(gap -> gap.reason() == Gap.Reason.EMPTY)) {
            return chart;
        }
        return chart.withoutGaps(Gap.Reason.EMPTY)
                .withNotice("the chart is released with its software, whose notes are taken for its own");
    }
}
