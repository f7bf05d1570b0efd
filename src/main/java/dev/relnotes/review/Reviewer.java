package dev.relnotes.review;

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
import dev.relnotes.util.AtomicFiles;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Takes each project's diff through the user's review: their files, their baseline, their filters and their gate. */
public final class Reviewer {
    private final Filter filter;
    private final boolean updating;
    private final LocalFiles files;
    private final Set<Path> own = new HashSet<>();
    private final Map<Path, Baseline> baselines = new HashMap<>();
    private final Map<Path, List<Reviewed>> additions = new LinkedHashMap<>();

    public Reviewer(Filter filter, boolean updating, ReadOptions options) {
        this.filter = filter;
        this.updating = updating;
        this.files = new LocalFiles(options);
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

    /** @param unfiltered one project's diff */
    public Result judge(ReleaseNotes unfiltered, Review review, Gate gate) {
        leaveOut(Stream.ofNullable(review.baseline()));
        ConfigSearch.Searched searched = ConfigSearch.in(review.against(), own, unfiltered);
        String name = review.baseline();
        if (name == null) {
            return Gatekeeper.judge(searched.notes(), filter, gate).after(searched.warnings());
        }
        ReleaseNotes marked = BaselineMarks.apply(
                baselines.computeIfAbsent(absolute(name), unused -> baseline(name)), searched.notes());
        Result result = Gatekeeper.judge(marked, filter, gate);
        if (updating) {
            List<Reviewed> added = tripping(result.notes(), gate);
            additions
                    .computeIfAbsent(absolute(name), unused -> new ArrayList<>())
                    .addAll(added);
            ReleaseNotes accepted = BaselineMarks.apply(
                    Baseline.read(
                            name,
                            baselines
                                    .getOrDefault(absolute(name), Baseline.empty())
                                    .textWith(added)),
                    searched.notes());
            result = Gatekeeper.judge(accepted, filter, gate);
        }
        return result.after(searched.warnings());
    }

    private Baseline baseline(String name) {
        Path path = LocalFiles.path(name);
        if (!Files.exists(path) && !updating) {
            throw new RelnotesException(name + ": there is no such baseline; --update-baseline makes it");
        }
        return path.toFile().length() == 0
                ? Baseline.empty()
                : Baseline.read(name, files.text(name).text());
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
        additions.forEach((path, added) -> {
            byte[] text = baselines
                    .getOrDefault(path, Baseline.empty())
                    .textWith(added)
                    .getBytes(StandardCharsets.UTF_8);
            try {
                AtomicFiles.replace(path, out -> out.write(text));
            } catch (IOException e) {
                throw new RelnotesException("cannot write " + path + ": " + LocalFiles.cause(e), e);
            }
        });
    }
}
