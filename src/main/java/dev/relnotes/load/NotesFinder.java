package dev.relnotes.load;

import dev.relnotes.model.Diff;
import dev.relnotes.model.Gap;
import dev.relnotes.model.ReadOptions;
import dev.relnotes.model.RelnotesException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Where a repository's releases say nothing, finds the changelog file that does. */
public final class NotesFinder {
    private static final Pattern REPOSITORY =
            Pattern.compile("(?:github:|(?:https://)?github\\.com/)([\\w.-]++/[\\w.-]++)(?:/releases)?/?");
    private static final List<String> USUAL_PATHS = List.of(
            "CHANGELOG.md", "CHANGELOG", "CHANGES.md", "CHANGES.rst", "CHANGELOG.rst", "History.md", "docs/CHANGELOG");

    private NotesFinder() {}

    /** @param packages names that the tags may start with */
    public static UpgradeLoader.Loaded diff(
            List<String> sources, String from, @Nullable String to, ReadOptions options, List<String> packages) {
        Matcher repository = REPOSITORY.matcher(sources.size() == 1 ? sources.get(0) : "");
        if (!repository.matches()) {
            return UpgradeLoader.diff(sources, from, to, options, packages);
        }
        String root = sources.get(0).replaceFirst("(?:/releases)?/?$", "")
                + (sources.get(0).startsWith("github:") ? "/" : "/blob/HEAD/");
        List<List<String>> usual =
                USUAL_PATHS.stream().map(path -> List.of(root + path)).toList();
        UpgradeLoader.Loaded hosted;
        try {
            hosted = UpgradeLoader.diff(sources, from, to, options, packages);
        } catch (NoNotesException e) {
            return firstBetter(usual, from, to, options, Integer.MAX_VALUE, "the repository has no releases")
                    .orElseThrow(() -> e);
        }
        Diff diff = hosted.notes().diffs().get(0);
        if (diff.gaps().stream().noneMatch(gap -> gap.reason() == Gap.Reason.EMPTY)) {
            return hosted;
        }
        Pattern link = Pattern.compile(
                "(?i)/" + Pattern.quote(repository.group(1)) + "/(?:blob|tree)/[^/\\s]++/([\\w./-]*\\w)");
        List<String> pointedTo = hosted.pointers().stream()
                .flatMap(text -> link.matcher(text).results())
                .map(found -> found.group(1))
                .filter(path -> path.matches("(?i).*(?:change|history|news|release).*") && !path.contains(".."))
                .distinct()
                .map(path -> root + path)
                .toList();
        List<List<String>> candidates = new ArrayList<>(pointedTo.isEmpty() ? List.of() : List.of(pointedTo));
        // The usual changelog of a repository with several products may be another product's.
        candidates.addAll(hosted.isOneOfSeveral() ? List.of() : usual);
        return firstBetter(
                        candidates,
                        String.valueOf(diff.from()),
                        diff.to(),
                        options,
                        diff.gaps().size(),
                        "releases are empty or point elsewhere")
                .orElse(hosted);
    }

    private static Optional<UpgradeLoader.Loaded> firstBetter(
            List<List<String>> candidates,
            String from,
            @Nullable String to,
            ReadOptions options,
            int gaps,
            String why) {
        for (List<String> files : candidates) {
            try {
                UpgradeLoader.Loaded loaded = UpgradeLoader.diff(
                        files, from, to, options.toBuilder().tagPrefix(null).build(), List.of());
                if (loaded.notes().diffs().get(0).gaps().size() < gaps) {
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
