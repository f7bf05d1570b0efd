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
 * Marks the entries, notes and gaps that a baseline lists as accepted. One item of the baseline accepts at most one of
 * them, so a review of "Update Go" in 1.1.0 does not pass a second "Update Go".
 */
final class BaselineMarks {
    /** An entry, note or gap that is not accepted yet, and what the baseline would store for it. */
    private record Candidate(Object original, Reviewed stored, boolean hasPr) {}

    /** A repository's releases, or a file in it. The file's folder is part of the name, and the file's own is not. */
    private static final Pattern HOSTED =
            Pattern.compile("git(?:hub|lab):(?<name>[^/]++/[^/@]++[^@]*?)(?:/[^/@]++)?(?:@.*)?");

    private final List<Candidate> open = new ArrayList<>();
    private final Set<Reviewed> used = Collections.newSetFromMap(new IdentityHashMap<>());
    private final Set<Object> accepted = Collections.newSetFromMap(new IdentityHashMap<>());
    private final List<Reviewed> reviewed;

    private BaselineMarks(List<Reviewed> baseline, ProjectDiff project) {
        String name = project.diff().project();
        String repository = repositoryOf(project);
        // An item without components may accept any component's entry, so those that have them choose first.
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
        // Of two entries with the same words, the one in the older release is the one that was reviewed.
        Collections.reverse(open);
    }

    static ProjectDiff apply(List<Reviewed> baseline, ProjectDiff project) {
        BaselineMarks marks = new BaselineMarks(baseline, project);
        // Words count as well as ids, so that nothing is reopened if a later relnotes works out other ids.
        marks.match(Reviewed::id, BaselineMarks::inSameRelease);
        marks.match(Reviewed::words, BaselineMarks::inSameRelease);
        // An entry's id depends on its PR's number, so an entry that has a PR is the same change in any release.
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
        // A chart's pull requests are those of a repository of many charts, so they do not say which one it is.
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
     * Whether the item is this entry as an older relnotes read it, with a credit that was not understood left in the
     * text: "Fix a leak. @ada 1a2b3c4" for the entry "Fix a leak." by ada.
     */
    private static boolean hasItsCreditInTheText(Reviewed item, Candidate candidate) {
        return item.components() == null
                && candidate.original() instanceof Entry entry
                && !entry.text().isEmpty()
                && item.text().contains(entry.text())
                && entry.details().stream().allMatch(item.text()::contains)
                && entry.authors().stream().anyMatch(item.text().replace(entry.text(), "")::contains);
    }

    /** Accepts each open candidate for which the baseline has an unused item that has the same key and holds for it. */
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
