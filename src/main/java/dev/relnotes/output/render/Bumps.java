package dev.relnotes.output.render;

import dev.relnotes.model.Dependency;
import dev.relnotes.model.Entry;
import dev.relnotes.model.Kind;
import dev.relnotes.model.Row;
import dev.relnotes.model.Version;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Merges the changes that update the same dependency, so that 1.0 to 1.1 and 1.1 to 1.2 become "from 1.0 to 1.2, in 2
 * steps".
 */
final class Bumps {
    private static final Comparator<String> ORDER =
            Comparator.comparing(version -> Objects.requireNonNullElse(Version.parse(version), Version.UNRELEASED));

    private Bumps() {}

    /**
     * Merges successive updates of the same dependency into one row, which takes the place of the newest update. The
     * rows must come newest release first.
     */
    static List<Row> fold(List<Row> rows) {
        Map<Object, List<Row>> runs = new LinkedHashMap<>();
        for (Row row : rows) {
            runs.computeIfAbsent(key(row), unused -> new ArrayList<>(1)).add(row);
        }
        return runs.values().stream().map(Bumps::merged).toList();
    }

    private static Object key(Row row) {
        Entry entry = row.entry();
        Dependency bump = entry.dependency();
        // A dependency update that has details or fixes a vulnerability must not be merged with others, so it gets a
        // grouping key that equals no other.
        if (bump == null
                || bump.from() == null
                || bump.to() == null
                || entry.kind() != Kind.DEPENDENCY
                || !entry.details().isEmpty()
                || entry.security()) {
            return new Object();
        }
        return List.of(Table.orEmpty(row.project()), bump.name(), entry.components(), remark(entry), entry.accepted());
    }

    /**
     * Returns the text after the versions in a dependency update, such as " in /tools". Updates of the same package in
     * different folders are not merged.
     */
    private static String remark(Entry entry) {
        String to = Table.orEmpty(Objects.requireNonNull(entry.dependency()).to());
        int at = entry.text().indexOf(" " + to, Math.max(0, entry.text().indexOf(" to ")));
        String rest = at < 0 ? "" : entry.text().substring(at + 1 + to.length());
        return rest.replaceFirst("(?: in the \\S+ group)?(?: across \\d+ director(?:y|ies))?\\.?$", "");
    }

    private static Row merged(List<Row> run) {
        Row newest = run.get(0);
        if (run.size() == 1) {
            return newest;
        }
        String oldestVersion = run.get(run.size() - 1).version();
        String from = end(run, oldestVersion, Dependency::from, Dependency::to, ORDER);
        String to = end(run, newest.version(), Dependency::to, Dependency::from, ORDER.reversed());
        String name = Objects.requireNonNull(newest.entry().dependency()).name();
        Entry entry = newest.entry().toBuilder()
                .text("Bump " + name + " from " + from + " to " + to + remark(newest.entry()) + ", in " + run.size()
                        + " steps")
                .markdown("")
                .prs(run.stream()
                        .flatMap(row -> row.entry().prs().stream())
                        .distinct()
                        .toList())
                .authors(run.stream()
                        .flatMap(row -> row.entry().authors().stream())
                        .distinct()
                        .toList())
                .build();
        return new Row(newest.project(), newest.version(), entry);
    }

    /**
     * Finds the first or the last version in a chain of updates of one dependency. Within a release the updates come in
     * any order, so the first is the lowest "from" that is no other update's "to", and the last is the highest "to"
     * that is no other update's "from".
     */
    private static String end(
            List<Row> run,
            @Nullable String release,
            Function<Dependency, @Nullable String> side,
            Function<Dependency, @Nullable String> opposite,
            Comparator<String> outermostFirst) {
        List<Dependency> bumps = run.stream()
                .filter(row -> Objects.equals(row.version(), release))
                .map(row -> Objects.requireNonNull(row.entry().dependency()))
                .toList();
        Set<String> continued =
                bumps.stream().map(bump -> Table.orEmpty(opposite.apply(bump))).collect(Collectors.toSet());
        List<String> all =
                bumps.stream().map(bump -> Table.orEmpty(side.apply(bump))).toList();
        return all.stream()
                .filter(version -> !continued.contains(version))
                .min(outermostFirst)
                .orElse(all.get(0));
    }
}
