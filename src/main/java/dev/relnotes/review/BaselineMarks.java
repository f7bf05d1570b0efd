package dev.relnotes.review;

import dev.relnotes.diff.ProjectDiff;
import dev.relnotes.model.Entry;
import dev.relnotes.model.Item;
import dev.relnotes.model.Release;
import dev.relnotes.review.Baseline.Reviewed;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Marks as accepted the changes and the missing notes that the user's baseline file lists as reviewed. One item of the
 * baseline accepts at most one change, so a review of "Update Go" in 1.1.0 does not also accept a second "Update Go".
 */
final class BaselineMarks {
    /**
     * A change, or a gap in the notes, that the user has not accepted yet, together with the form in which the baseline
     * file would store it.
     */
    private record Candidate(Object original, Reviewed stored, boolean hasPr) {}

    /**
     * Matches a source such as "github:acme/rocket" or "github:acme/charts/web/CHANGELOG.md". The group "name" holds
     * the repository and any folder, but not the file's name.
     */
    private static final Pattern HOSTED =
            Pattern.compile("git(?:hub|lab):(?<name>[^/]++/[^/@]++[^@]*?)(?:/[^/@]++)?(?:@.*)?");

    private final List<Candidate> open = new ArrayList<>();
    private final Set<Reviewed> used = Collections.newSetFromMap(new IdentityHashMap<>());
    private final Set<Object> accepted = Collections.newSetFromMap(new IdentityHashMap<>());
    private final List<Reviewed> reviewed;

    private BaselineMarks(List<Reviewed> baseline, ProjectDiff project) {
        String name = project.diff().project();
        String repository = repositoryOf(project);
        // A baseline item that names no components can match a change in any component, so the items that do name
        // components are matched first.
        reviewed = baseline.stream()
                .filter(item -> item.isAbout(name, repository))
                .sorted(Comparator.comparing(item -> item.components() == null))
                .toList();
        project.diff().gapsAndMajor().forEach(gap -> open.add(new Candidate(gap, Reviewed.of(name, gap), false)));
        for (Release release : project.releases()) {
            for (Item item : release.items()) {
                boolean hasPr = item instanceof Entry entry && !entry.prs().isEmpty();
                open.add(new Candidate(item, Reviewed.of(name, release.version(), item), hasPr));
            }
        }
        // If two changes have the same text and the baseline lists only one, the one in the older release is taken as
        // reviewed.
        Collections.reverse(open);
    }

    static ProjectDiff apply(List<Reviewed> baseline, ProjectDiff project) {
        BaselineMarks marks = new BaselineMarks(baseline, project);
        // Baseline items are matched by their text as well as their id, so that reviews still hold if a later relnotes
        // computes ids differently.
        marks.match(Reviewed::id, BaselineMarks::inSameRelease);
        marks.match(Reviewed::words, BaselineMarks::inSameRelease);
        // A change's id includes its pull request's number. So if it has a pull request, a baseline item with the same
        // id accepts it even in another release.
        marks.match(Reviewed::id, (item, candidate) -> item.release().isEmpty() || candidate.hasPr());
        marks.match(Reviewed::words, (item, candidate) -> item.release().isEmpty());
        marks.match(Reviewed::release, BaselineMarks::hasItsCreditInTheText);
        return new ProjectDiff(
                project.releases().stream().map(marks::marked).toList(),
                project.diff().accepting(marks.accepted::contains));
    }

    /**
     * The repository that the notes come from, such as "acme/rocket", or "" if that is not known. A product that has
     * its own tags or its own folder in a repository has its own notes, so it is named too: "acme/charts/rocket".
     */
    static String repositoryOf(ProjectDiff project) {
        for (Release release : project.releases()) {
            Matcher hosted = HOSTED.matcher(release.source());
            if (hosted.matches()) {
                String product =
                        Objects.toString(release.tag(), "").replaceFirst("(?:^|[-_/@])v?\\d++\\..*|^v?\\d.*", "");
                return hosted.group("name") + (product.isEmpty() ? "" : "/" + product);
            }
        }
        // The pull requests in a Helm chart's notes often belong to a repository of many charts, so they are not used
        // to identify the project.
        List<String> linked = project.releases().stream()
                .filter(release ->
                        release.appVersion() == null && !release.source().startsWith("helm:"))
                .flatMap(release -> release.entries().stream())
                .flatMap(entry -> entry.prs().stream())
                .flatMap(pr -> Stream.ofNullable(pr.repo()))
                .distinct()
                .toList();
        return linked.size() == 1 ? linked.get(0) : "";
    }

    private static boolean inSameRelease(Reviewed item, Candidate candidate) {
        return item.release().equals(candidate.stored().release());
    }

    /**
     * Whether a baseline item is this change as an older relnotes stored it, with the author's credit still in the
     * text. For example, "Fix a leak. @ada 1a2b3c4" matches the change "Fix a leak." by ada.
     */
    private static boolean hasItsCreditInTheText(Reviewed item, Candidate candidate) {
        return item.components() == null
                && candidate.original() instanceof Entry entry
                && !entry.text().isEmpty()
                && item.text().contains(entry.text())
                && entry.details().stream().allMatch(item.text()::contains)
                && entry.authors().stream().anyMatch(item.text().replace(entry.text(), "")::contains);
    }

    /**
     * Accepts each unaccepted change for which the baseline file has an unused item with the same key, such as the same
     * id, if the pair also passes the test {@code holds}.
     */
    private void match(Function<Reviewed, String> key, BiPredicate<Reviewed, Candidate> holds) {
        Map<String, List<Reviewed>> byKey = reviewed.stream().collect(Collectors.groupingBy(key));
        for (Candidate candidate : open) {
            for (Reviewed item : byKey.getOrDefault(key.apply(candidate.stored()), List.of())) {
                if (!used.contains(item) && holds.test(item, candidate) && item.agreesWith(candidate.stored())) {
                    used.add(item);
                    accepted.add(candidate.original());
                    break;
                }
            }
        }
        open.removeIf(candidate -> accepted.contains(candidate.original()));
    }

    private Release marked(Release release) {
        return release.withContent(
                release.entries().stream()
                        .map(entry -> accepted.contains(entry)
                                ? entry.toBuilder().accepted(true).build()
                                : entry)
                        .toList(),
                release.notes().stream()
                        .map(note -> note.reviewed(note.hits(), note.accepted() || accepted.contains(note)))
                        .toList());
    }
}
