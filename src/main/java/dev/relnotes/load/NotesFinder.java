package dev.relnotes.load;

import dev.relnotes.model.Diff;
import dev.relnotes.model.Gap;
import dev.relnotes.model.ReadOptions;
import dev.relnotes.model.RelnotesException;
import dev.relnotes.source.Repository;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** When a repository's releases say nothing, looks for the changelog file that does. */
final class NotesFinder {
    private static final List<String> USUAL_PATHS = List.of(
            "CHANGELOG.md", "CHANGELOG", "CHANGES.md", "CHANGES.rst", "CHANGELOG.rst", "History.md", "docs/CHANGELOG");

    private NotesFinder() {}

    static LoadedDiff diff(DiffRequest request) {
        List<String> sources = request.sources();
        if (sources.size() != 1
                || !(Sources.named(sources.get(0), request.options()) instanceof Repository repository)) {
            return new DiffReader(request).diff();
        }
        List<List<String>> usual = USUAL_PATHS.stream()
                .map(path -> List.of(repository.sourceOf(path)))
                .toList();
        DiffReader releases;
        try {
            releases = new DiffReader(request);
        } catch (NoNotesException e) {
            return firstBetter(usual, request, Integer.MAX_VALUE, "the repository has no releases")
                    .orElseThrow(() -> e);
        }
        LoadedDiff hosted = releases.diff();
        Diff diff = hosted.upgrade().diff();
        if (diff.gaps().stream().noneMatch(gap -> gap.reason() == Gap.Reason.EMPTY)) {
            return hosted;
        }
        List<String> linked = releases.textsWithoutEntries().stream()
                .flatMap(repository::pathsLinkedIn)
                .filter(path -> path.matches("(?i).*(?:change|history|news|release).*") && !path.contains(".."))
                .distinct()
                .map(repository::sourceOf)
                .toList();
        List<List<String>> candidates = new ArrayList<>();
        if (!linked.isEmpty()) {
            candidates.add(linked);
        }
        // In a repository with several products, the changelog at the root may be another product's.
        if (!hosted.isOneOfSeveral()) {
            candidates.addAll(usual);
        }
        DiffRequest resolved =
                new DiffRequest(sources, String.valueOf(diff.from()), diff.to(), request.options(), List.of());
        return firstBetter(candidates, resolved, diff.gaps().size(), "releases are empty or point elsewhere")
                .orElse(hosted);
    }

    /** The diff from the first list of files that leaves fewer gaps than the releases did. */
    private static Optional<LoadedDiff> firstBetter(
            List<List<String>> candidates, DiffRequest request, int gaps, String why) {
        ReadOptions options = request.options().toBuilder().tagPrefix(null).build();
        for (List<String> files : candidates) {
            try {
                LoadedDiff loaded =
                        new DiffReader(new DiffRequest(files, request.from(), request.to(), options, List.of())).diff();
                if (loaded.upgrade().diff().gaps().size() < gaps) {
                    return Optional.of(loaded.withNotice(why + ", so the notes are from " + String.join(", ", files)));
                }
            } catch (RelnotesException e) {
                // The file is not there, or lacks these versions. If none will do, the first gap or error stands.
                options.progress().accept(String.valueOf(e.getMessage()));
            }
        }
        return Optional.empty();
    }
}
