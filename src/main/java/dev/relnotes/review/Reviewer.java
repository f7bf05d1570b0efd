package dev.relnotes.review;

import dev.relnotes.diff.ProjectDiff;
import dev.relnotes.load.Sources;
import dev.relnotes.model.Diff;
import dev.relnotes.model.Filter;
import dev.relnotes.model.Gate;
import dev.relnotes.model.ReadOptions;
import dev.relnotes.model.ReleaseNotes;
import dev.relnotes.model.RelnotesException;
import dev.relnotes.model.Result;
import dev.relnotes.model.Review;
import dev.relnotes.review.Baseline.Reviewed;
import dev.relnotes.review.scan.ConfigSearch;
import dev.relnotes.source.LocalFiles;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Takes each project's diff through the user's review: their files, their baseline, their filters and their gate. */
public final class Reviewer {
    private final Filter filter;
    private final boolean updating;
    private final BaselineFiles baselines;
    private final Set<Path> own = new HashSet<>();

    public Reviewer(Filter filter, boolean updating, ReadOptions options) {
        this.filter = filter;
        this.updating = updating;
        this.baselines = new BaselineFiles(options, updating);
    }

    /** Keeps files that quote the notes out of the search of the user's configuration. */
    public void leaveOut(Stream<String> names) {
        names.filter(name -> !Sources.isRemote(name)).forEach(name -> own.add(absolute(name)));
    }

    private static Path absolute(String name) {
        return LocalFiles.path(name).toAbsolutePath().normalize();
    }

    /** Refuses a gate or a filter that could never trip or keep anything. */
    public void check(Review review, Gate gate) {
        if (review.against().isEmpty() && (filter.mentioned() || gate.failOn().contains("mentioned"))) {
            throw new RelnotesException("'mentioned' needs your files: give --against PATH");
        }
        if (updating && (review.baseline() == null || gate.failOn().isEmpty())) {
            throw new RelnotesException(
                    "--update-baseline adds what trips the gate to a file, so it needs --baseline FILE and --fail-on");
        }
    }

    /** Judges a document that holds one project's diff. */
    public Result judge(ReleaseNotes unfiltered, Review review, Gate gate) {
        leaveOut(Stream.ofNullable(review.baseline()));
        ProjectDiff project =
                new ProjectDiff(unfiltered.releases(), unfiltered.diffs().get(0));
        ConfigSearch.Searched searched = ConfigSearch.run(
                        List.of(new ConfigSearch.Request(project, review.against())), own)
                .get(0);
        if (searched.error() != null) {
            throw new RelnotesException(searched.error());
        }
        String name = review.baseline();
        ProjectDiff marked = name == null ? searched.project() : baselines.marked(name, searched.project());
        Result result = Gatekeeper.judge(marked.document(), filter, gate);
        if (updating && name != null) {
            marked = baselines.markedAfterAdding(name, searched.project(), tripping(result.notes(), gate));
            result = Gatekeeper.judge(marked.document(), filter, gate);
        }
        return result.after(searched.warnings());
    }

    private static List<Reviewed> tripping(ReleaseNotes notes, Gate gate) {
        Diff diff = notes.diffs().get(0);
        Stream<Reviewed> gaps = diff.gaps().stream()
                .filter(gap -> !gap.accepted() && !gate.allowGaps())
                .map(gap -> Reviewed.of(diff.project(), gap));
        Stream<Reviewed> items = notes.releases().stream()
                .flatMap(release -> release.items().stream()
                        .filter(item -> !item.accepted()
                                && !Gatekeeper.reasons(item, gate).isEmpty())
                        .map(item -> Reviewed.of(diff.project(), release.version(), item)));
        return Stream.concat(gaps, items).toList();
    }

    /** Writes the baselines that were to be updated. */
    public void save() {
        baselines.save();
    }
}
