package dev.relnotes.review;

import dev.relnotes.diff.ProjectDiff;
import dev.relnotes.load.Sources;
import dev.relnotes.model.Diff;
import dev.relnotes.model.Filter;
import dev.relnotes.model.Gap;
import dev.relnotes.model.Gate;
import dev.relnotes.model.ReadOptions;
import dev.relnotes.model.RelnotesException;
import dev.relnotes.model.Result;
import dev.relnotes.model.Review;
import dev.relnotes.review.Baseline.Reviewed;
import dev.relnotes.review.scan.ConfigSearch;
import dev.relnotes.source.LocalFiles;
import dev.relnotes.util.Region;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Reviews the upgrades of one run. It searches the user's files once for all of them, marks the changes that the
 * baseline file lists as reviewed, applies the filter, and checks the rest against {@code --fail-on}.
 */
public final class Reviewer {
    /**
     * One upgrade to review, with the user's files to search, the baseline file of reviewed changes, and the {@code
     * --fail-on} rules that apply to it.
     *
     * @param scope the parts of the repository that configure the upgraded package, which are searched as well as the
     *     paths of {@code --against}
     */
    public record Case(ProjectDiff upgrade, List<Region> scope, Review review, Gate gate) {}

    private final Filter filter;
    private final boolean updating;
    private final BaselineFiles baselines;
    private final InputStream standardInput;
    private final Set<Path> notSearched = new HashSet<>();

    public Reviewer(Filter filter, Review review, ReadOptions options) {
        this.filter = filter;
        this.updating = review.updateBaseline();
        this.baselines = new BaselineFiles(options, updating);
        this.standardInput = options.standardInput();
    }

    /**
     * Excludes release notes, relnotes.yaml and baseline files from the search of the user's configuration. They
     * mention the changed flags and keys, but do not use them.
     */
    public void leaveOut(Stream<String> names) {
        names.filter(name -> !Sources.isRemote(name))
                .forEach(name ->
                        notSearched.add(LocalFiles.path(name).toAbsolutePath().normalize()));
    }

    /**
     * Throws if the user filters or fails on "mentioned", which means changes that name something in their files, but
     * has given no files to search.
     */
    public void requireFilesIfNeeded(Review review, Gate gate) {
        if (review.against().isEmpty() && (filter.mentioned() || gate.failOn().contains("mentioned"))) {
            throw new RelnotesException("'mentioned' needs your files: give --against PATH");
        }
    }

    /**
     * Throws if {@code --update-baseline} is given without a baseline file to write, or without a {@code --fail-on}
     * that says which changes go into it.
     */
    public void requireBaselineIfNeeded(Review review, Gate gate) {
        if (updating && (review.baseline() == null || gate.failOn().isEmpty())) {
            throw new RelnotesException(
                    "--update-baseline adds what trips the gate to a file, so it needs --baseline FILE and --fail-on");
        }
    }

    /**
     * Reviews each upgrade in order, and then writes the baseline files if {@code --update-baseline} was given.
     *
     * @param root the folder that the paths of each upgrade's configuration are relative to
     */
    public List<Result> judge(List<Case> cases, Path root) {
        leaveOut(cases.stream().flatMap(each -> Stream.ofNullable(each.review().baseline())));
        List<ConfigSearch.Searched> searches = ConfigSearch.run(
                cases.stream()
                        .map(each -> new ConfigSearch.Request(
                                each.upgrade(), each.review().against(), root, each.scope()))
                        .toList(),
                notSearched,
                standardInput);
        List<Result> results = new ArrayList<>();
        for (int i = 0; i < cases.size(); i++) {
            results.add(judgeOrFail(cases.get(i), searches.get(i)));
        }
        baselines.save();
        return results;
    }

    /**
     * Reviews one upgrade. In a report on several projects, a missing folder or a broken baseline file fails only the
     * projects that use it.
     */
    private Result judgeOrFail(Case each, ConfigSearch.Searched searched) {
        try {
            if (searched.error() != null) {
                throw new RelnotesException(searched.error());
            }
            return judge(
                            withUnsearchedGaps(searched, each.gate()),
                            each.review().baseline(),
                            each.gate())
                    .after(searched.warnings());
        } catch (RelnotesException e) {
            Diff diff = each.upgrade().diff();
            if (!diff.reported()) {
                throw e;
            }
            return Gatekeeper.judge(
                    ProjectDiff.empty(diff.project(), diff.from(), diff.to(), e.getMessage()), filter, each.gate());
        }
    }

    /**
     * Reports the user's files that could not be searched. They get a notice, and also count as unchecked if {@code
     * --fail-on} depends on the search.
     */
    private static ProjectDiff withUnsearchedGaps(ConfigSearch.Searched searched, Gate gate) {
        ProjectDiff upgrade = searched.project()
                .withNotices(searched.unsearched().stream()
                        .map(file -> file.file() + " was not searched: " + file.cause())
                        .toList());
        if (!gate.failOn().contains("mentioned")) {
            return upgrade;
        }
        for (ConfigSearch.Unsearched file : searched.unsearched()) {
            upgrade = upgrade.withGap(Gap.Reason.UNSEARCHED, file.file());
        }
        return upgrade;
    }

    private Result judge(ProjectDiff searched, @Nullable String baseline, Gate gate) {
        if (baseline == null) {
            return Gatekeeper.judge(searched, filter, gate);
        }
        ProjectDiff marked = baselines.marked(baseline, searched);
        if (updating) {
            marked = baselines.markedAfterAdding(baseline, searched, tripping(marked, gate));
        }
        return Gatekeeper.judge(marked, filter, gate);
    }

    /**
     * Lists the changes and the missing notes that fail the {@code --fail-on} check, in the form in which a baseline
     * file stores them.
     */
    private List<Reviewed> tripping(ProjectDiff unfiltered, Gate gate) {
        ProjectDiff upgrade = new Filters(filter).applyAndSay(unfiltered);
        String project = upgrade.diff().project();
        Stream<Reviewed> gaps = Stream.concat(
                        upgrade.diff().gaps().stream().filter(gap -> !gate.allowGaps()),
                        Stream.ofNullable(Gatekeeper.gatedMajor(upgrade.diff(), gate)))
                .filter(gap -> !gap.accepted())
                .map(gap -> Reviewed.of(project, gap));
        Stream<Reviewed> items = upgrade.releases().stream()
                .flatMap(release -> release.items().stream()
                        .filter(item -> !item.accepted()
                                && !Gatekeeper.reasons(item, gate).isEmpty())
                        .map(item -> Reviewed.of(project, release.version(), item)));
        return Stream.concat(gaps, items).toList();
    }
}
