package dev.relnotes.review;

import dev.relnotes.diff.ProjectDiff;
import dev.relnotes.model.Diff;
import dev.relnotes.model.Entry;
import dev.relnotes.model.Filter;
import dev.relnotes.model.Gap;
import dev.relnotes.model.Gate;
import dev.relnotes.model.Item;
import dev.relnotes.model.Release;
import dev.relnotes.model.ReleaseNotes;
import dev.relnotes.model.Result;
import dev.relnotes.model.Risk;
import dev.relnotes.model.Trip;
import dev.relnotes.model.Warning;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Decides whether one project's upgrade passes the check that {@code --fail-on} sets, the {@link Gate}, and lists the
 * changes that fail it.
 */
public final class Gatekeeper {
    private Gatekeeper() {}

    /** Applies the user's filter to an upgrade, and checks the remaining changes against {@code --fail-on}. */
    public static Result judge(ProjectDiff unfiltered, Filter filter, Gate gate) {
        ProjectDiff upgrade = new Filters(filter)
                .applyAndSay(unfiltered.withDiff(
                        unfiltered.diff().toBuilder().gate(gate).build()));
        List<String> errors = errors(upgrade.diff(), gate);
        if (gate.failOn().isEmpty()) {
            return new Result(upgrade.document(), List.of(), List.of(), errors);
        }
        List<Trip> trips = trips(upgrade.releases(), gate);
        List<Warning> hidden = hidden(unfiltered, filter, gate, trips);
        long reviewed = upgrade.items()
                .filter(item -> item.accepted() && !reasons(item, gate).isEmpty())
                .count();
        Gap major = gatedMajor(upgrade.diff(), gate);
        if (major != null && major.accepted()) {
            reviewed++;
        } else if (major != null) {
            trips.add(trip(major, upgrade.diff()));
        }
        return new Result(upgrade.document(), hidden, trips, errors, (int) reviewed);
    }

    /**
     * If {@code --fail-on major} is set and this is a major upgrade whose notes name no breaking change, returns the
     * record of that, even if the user has accepted it. Otherwise returns null.
     */
    public static @Nullable Gap gatedMajor(Diff diff, Gate gate) {
        return gate.failOn().contains("major") ? diff.major() : null;
    }

    private static Trip trip(Gap major, Diff diff) {
        Release release = Release.builder()
                .project(diff.project())
                .version(diff.to())
                .source(Objects.requireNonNullElse(diff.project(), "relnotes"))
                .build();
        return new Trip(release, 0, major.text(), List.of(), List.of("major"), major.id());
    }

    /**
     * Lists why an upgrade's result cannot be relied on: the project could not be loaded, or {@code --fail-on} is set
     * and some release notes are missing.
     */
    private static List<String> errors(Diff diff, Gate gate) {
        List<String> errors = new ArrayList<>();
        String who = diff.project() == null ? "" : diff.project() + ": ";
        if (diff.error() != null) {
            errors.add(who + diff.error());
        }
        List<String> unseen =
                diff.gaps().stream().filter(gap -> !gap.accepted()).map(Gap::id).toList();
        if (!unseen.isEmpty() && !gate.allowGaps() && !gate.failOn().isEmpty()) {
            errors.add(who + "the gate cannot pass on what was not checked; mend the cause of each gap,"
                    + " pass --allow-gaps, or --accept " + String.join(",", unseen));
        }
        return errors;
    }

    /**
     * Warns when a filter hid a change that would have failed the {@code --fail-on} check. For example, {@code
     * --component agent} hides a breaking change that names no component, though it may affect the agent. Most filters
     * hide urgent upgrade notes too.
     */
    private static List<Warning> hidden(ProjectDiff unfiltered, Filter filter, Gate gate, List<Trip> shown) {
        Filters withGeneral = new Filters(filter.toBuilder().keepGeneral(true).build());
        Filters acceptingOnly =
                new Filters(Filter.builder().acceptedIds(filter.acceptedIds()).build());
        ReleaseNotes notesAlone = ReleaseNotes.of(unfiltered.releases().stream()
                .map(release -> release.withContent(List.of(), release.notes()))
                .toList());
        List<Trip> hidden = trips(withGeneral.apply(unfiltered.document()).releases(), gate);
        hidden.addAll(trips(acceptingOnly.apply(notesAlone).releases(), gate));

        String cause = filter.components().isEmpty()
                ? "a filter hid this, which"
                : "--component hid this, which names no component and";
        Set<String> seen = new HashSet<>();
        shown.forEach(trip -> seen.add(key(trip)));
        List<Warning> warnings = new ArrayList<>();
        for (Trip trip : hidden) {
            if (seen.add(key(trip))) {
                String message = "%s would have tripped the gate (%s): %s"
                        .formatted(cause, String.join(", ", trip.reasons()), trip.text());
                warnings.add(new Warning(trip.release().source(), trip.line(), Warning.Rule.USAGE, message));
            }
        }
        return warnings;
    }

    private static String key(Trip trip) {
        return trip.release().source() + ":" + trip.line() + ":" + trip.text();
    }

    private static List<Trip> trips(List<Release> releases, Gate gate) {
        List<Trip> trips = new ArrayList<>();
        for (Release release : releases) {
            for (Item item : release.items()) {
                List<String> reasons = reasons(item, gate);
                if (!reasons.isEmpty() && !item.accepted()) {
                    trips.add(new Trip(
                            item.placedIn(release),
                            item.line(),
                            item.text(),
                            item instanceof Entry entry ? entry.prs() : List.of(),
                            reasons,
                            item.id()));
                }
            }
        }
        return trips;
    }

    /**
     * Lists why a change matches {@code --fail-on}, such as "breaking", whether or not the user has accepted it. The
     * list is empty if it does not match.
     */
    public static List<String> reasons(Item item, Gate gate) {
        return gate.failOn().stream()
                .flatMap(word -> reasons(word, item).stream())
                .distinct()
                .toList();
    }

    private static List<String> reasons(String word, Item item) {
        return switch (word) {
            case "any" -> anyReasons(item);
            case "risky" -> item.risky() ? dangers(item) : List.of();
            case "breaking" -> breakingReasons(item);
            case "mentioned" -> wordIf(word, !item.hits().isEmpty());
            case "security" -> wordIf(word, item.security());
            default -> wordIf(word, dangers(item).contains(word) || isOfKind(item, word));
        };
    }

    /**
     * Lists why an item matches {@code --fail-on any}. Every listed change matches. A paragraph of prose matches only
     * if it is flagged in some way, for example as breaking.
     */
    private static List<String> anyReasons(Item item) {
        if (item instanceof Entry entry) {
            return List.of(entry.kind().id());
        }
        return item.risky() ? dangers(item) : wordIf("security", item.security());
    }

    private static List<String> dangers(Item item) {
        return Stream.concat(
                        breakingReasons(item).stream(), item.risks().stream().map(Risk::id))
                .toList();
    }

    private static List<String> breakingReasons(Item item) {
        return wordIf(item instanceof Entry ? "breaking" : "urgent note", item.breaking());
    }

    private static boolean isOfKind(Item item, String kind) {
        return item instanceof Entry entry && entry.kind().id().equals(kind);
    }

    private static List<String> wordIf(String word, boolean holds) {
        return holds ? List.of(word) : List.of();
    }
}
