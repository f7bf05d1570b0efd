package dev.relnotes.report;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * Makes one project of the packages that a repository releases together. If a pull request upgrades both
 * {@code @acme/core} and {@code @acme/cli}, and both turn out to have the same notes, those are listed once. A package
 * with tags or a changelog of its own has other notes, and so stays apart, as does every project of a manifest.
 */
final class SharedNotes {
    private SharedNotes() {}

    static List<LoadedProject> merged(List<LoadedProject> projects) {
        Map<Object, List<LoadedProject>> groups = projects.stream()
                .collect(Collectors.groupingBy(SharedNotes::key, LinkedHashMap::new, Collectors.toList()));
        return groups.values().stream().map(SharedNotes::asOne).toList();
    }

    /**
     * Returns the key by which packages with the same release notes are merged into one project. A project that must
     * not be merged gets a key that equals no other.
     */
    private static Object key(LoadedProject each) {
        if (each.project().listed() || each.loaded().inputs().isEmpty()) {
            return new Object();
        }
        return List.of(each.project().sources(), each.loaded().upgrade());
    }

    private static LoadedProject asOne(List<LoadedProject> group) {
        LoadedProject first = group.get(0);
        if (group.size() == 1) {
            return first;
        }
        String others =
                group.stream().skip(1).map(each -> each.project().name()).collect(Collectors.joining(", "));
        return new LoadedProject(
                first.project(),
                group.stream().flatMap(each -> each.scope().stream()).distinct().toList(),
                first.loaded().withNotice("these notes also cover " + others));
    }
}
