package dev.relnotes.upgrades.git;

import dev.relnotes.upgrades.git.shapes.Pinned;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Matches each version that the user's files pinned before a pull request with the version that replaces it. */
final class Pairing {
    /**
     * The rules for matching a pinned version from before a pull request with one from after it, strictest first. Each
     * rule lists what the two must have in common. The third rule finds a package that moved to another registry, and
     * the last two find an application that moved to another file.
     */
    private static final List<Function<Pinned, List<Object>>> RULES = List.of(
            pinned -> List.of(
                    pinned.file(),
                    pinned.owner(),
                    pinned.upstream().type(),
                    pinned.upstream().address()),
            pinned -> List.of(
                    pinned.file(), pinned.upstream().type(), pinned.upstream().address()),
            pinned -> List.of(
                    pinned.file(),
                    pinned.owner(),
                    pinned.upstream().type(),
                    pinned.upstream().shortName()),
            pinned -> List.of(
                    pinned.owner(), pinned.upstream().type(), pinned.upstream().address()),
            pinned -> List.of(
                    pinned.owner(), pinned.upstream().type(), pinned.upstream().shortName()));

    private final List<Move> pairs = new ArrayList<>();
    private List<Pinned> before;
    private List<Pinned> after;

    Pairing(List<Pinned> before, List<Pinned> after) {
        this.before = before;
        this.after = after;
        RULES.forEach(this::pairBy);
    }

    /** Returns every old pinned version with its successor, including those whose version did not change. */
    List<Move> pairs() {
        return pairs;
    }

    /** Returns the versions that were pinned before the pull request and have no counterpart after it. */
    List<Pinned> orphans() {
        return before;
    }

    /**
     * Finds what may have taken the place of a removed package. That is another package in the same Helm release or
     * Kubernetes resource, as when valkey replaces redis, or the same package in another version under a new name.
     */
    Optional<Pinned> replacementOf(Pinned orphan) {
        List<Pinned> ofItsType = after.stream()
                .filter(pinned -> pinned.upstream().type() == orphan.upstream().type())
                .toList();
        Stream<Pinned> inItsPlace = ofItsType.stream()
                .filter(pinned ->
                        pinned.file().equals(orphan.file()) && pinned.owner().equals(orphan.owner()));
        Stream<Pinned> renamed = ofItsType.stream()
                .filter(pinned ->
                        pinned.upstream().address().equals(orphan.upstream().address()))
                .filter(pinned -> !new Move(orphan, pinned).isRebuild());
        return Stream.concat(inItsPlace, renamed).findFirst();
    }

    /** Whether the file from which a pinned version was removed still pins the same package on another line. */
    boolean isStillPinned(Pinned orphan) {
        return pairs.stream()
                .map(Move::after)
                .anyMatch(pinned ->
                        pinned.file().equals(orphan.file()) && pinned.upstream().equals(orphan.upstream()));
    }

    private void pairBy(Function<Pinned, List<Object>> rule) {
        Map<List<Object>, List<Pinned>> old = grouped(before, rule);
        Map<List<Object>, List<Pinned>> current = grouped(after, rule);
        current.forEach((key, group) -> pairOff(old.getOrDefault(key, new ArrayList<>()), group));
        before = old.values().stream().flatMap(List::stream).toList();
        after = current.values().stream().flatMap(List::stream).toList();
    }

    private static Map<List<Object>, List<Pinned>> grouped(List<Pinned> all, Function<Pinned, List<Object>> rule) {
        return all.stream()
                .collect(Collectors.groupingBy(rule, LinkedHashMap::new, Collectors.toCollection(ArrayList::new)));
    }

    /**
     * Pairs a package's old pinned versions with its new ones, in the order of the file. If some were added, removed or
     * only reordered, the order says nothing, so equal versions are paired first.
     */
    private void pairOff(List<Pinned> old, List<Pinned> current) {
        if (old.size() != current.size() || sortedVersions(old).equals(sortedVersions(current))) {
            for (Pinned pinned : List.copyOf(current)) {
                Optional<Pinned> same = old.stream()
                        .filter(each -> versionOf(each).equals(versionOf(pinned)))
                        .findFirst();
                if (same.isPresent()) {
                    pairs.add(new Move(same.get(), pinned));
                    old.remove(same.get());
                    current.remove(pinned);
                }
            }
        }
        while (!old.isEmpty() && !current.isEmpty()) {
            pairs.add(new Move(old.remove(0), current.remove(0)));
        }
    }

    private static List<String> sortedVersions(List<Pinned> all) {
        return all.stream().map(Pairing::versionOf).sorted().toList();
    }

    private static String versionOf(Pinned pinned) {
        return pinned.version() + "@" + pinned.digest();
    }
}
