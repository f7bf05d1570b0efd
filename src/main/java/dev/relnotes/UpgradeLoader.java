package dev.relnotes;

import dev.relnotes.model.Diff;
import dev.relnotes.model.ReadOptions;
import dev.relnotes.model.Release;
import dev.relnotes.model.ReleaseNotes;
import dev.relnotes.model.RelnotesException;
import dev.relnotes.model.Warning;
import dev.relnotes.query.InputComparison;
import dev.relnotes.query.Products;
import dev.relnotes.query.Upgrade;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads as much of a project's notes as an upgrade needs, and compares its versions. */
final class UpgradeLoader {
    private static final Set<Warning.Rule> SLIPS =
            EnumSet.of(Warning.Rule.ATTRIBUTION, Warning.Rule.LINK_MISMATCH, Warning.Rule.DUPLICATE_VERSION);
    private static final Set<Warning.Rule> DOUBTS = EnumSet.of(Warning.Rule.STRUCTURE, Warning.Rule.SYNTAX);

    /**
     * @param notes the unfiltered diff
     * @param input every release that was read, in the range or not
     */
    record Loaded(ReleaseNotes notes, List<Warning> warnings, List<Release> input) {}

    private UpgradeLoader() {}

    static Loaded diff(List<String> sources, String from, @Nullable String to, ReadOptions options) {
        Input input = Input.read(sources, options, releases -> isAnswered(releases, from, to, options));
        Upgrade upgrade = Upgrade.between(unreviewed(input.product()), from, to);
        ReleaseNotes notes = upgrade.diff(input.warnings.stream()
                .filter(warning -> warning.rule() == Warning.Rule.CUT_SHORT)
                .map(Warning::place)
                .collect(Collectors.toSet()));
        List<Warning> inRange = input.warningsIn(upgrade.versionsRead(), upgrade.from());
        Diff diff = notes.diffs().get(0);

        List<Warning> warnings = new ArrayList<>(withSlipsCounted(inRange));
        warnings.addAll(upgrade.warnings());
        diff.notices().forEach(notice -> warnings.add(Warning.usage(notice)));
        diff.gaps().forEach(gap -> warnings.add(Warning.usage(gap.text() + ", so the diff is incomplete")));
        // Nobody reads standard error in CI, so what casts doubt on the answer goes into it.
        List<String> doubts = inRange.stream()
                .filter(warning -> DOUBTS.contains(warning.rule()))
                .map(warning -> warning.place() + ": " + warning.message())
                .toList();
        return new Loaded(
                new ReleaseNotes(notes.releases(), List.of(diff.withNotices(doubts))), warnings, input.releases);
    }

    static Loaded compare(String oldSource, String newSource, ReadOptions options) {
        Input before = Input.read(List.of(oldSource), options);
        Input after = Input.read(List.of(newSource), options);
        List<Warning> warnings = new ArrayList<>();
        ReleaseNotes changes = InputComparison.compare(before.product(), unreviewed(after.product()), warnings);
        warnings.addAll(after.warningsAbout(changes.releases()));
        return new Loaded(
                changes,
                warnings,
                Stream.concat(before.releases.stream(), after.releases.stream()).toList());
    }

    /** What stored input says was accepted, or found in someone's files, was another review's finding. */
    static List<Release> unreviewed(List<Release> releases) {
        return releases.stream()
                .map(release -> release.items().stream()
                                .noneMatch(
                                        item -> item.accepted() || !item.hits().isEmpty())
                        ? release
                        : release.withContent(
                                release.entries().stream()
                                        .map(entry -> entry.toBuilder()
                                                .accepted(false)
                                                .hits(List.of())
                                                .build())
                                        .toList(),
                                release.notes().stream()
                                        .map(note -> note.reviewed(List.of(), false))
                                        .toList()))
                .toList();
    }

    static List<Warning> withSlipsCounted(List<Warning> warnings) {
        List<Warning> kept = new ArrayList<>(warnings);
        kept.removeIf(warning -> SLIPS.contains(warning.rule()));
        int slips = warnings.size() - kept.size();
        if (slips > 0) {
            kept.add(Warning.usage("these notes have " + slips + (slips == 1 ? " slip" : " slips")
                    + " of form; `relnotes check` lists them"));
        }
        return kept;
    }

    private static boolean isAnswered(List<Release> releases, String from, @Nullable String to, ReadOptions options) {
        try {
            // GitHub promises no order, so only the last page can show which release is the latest.
            return to != null
                    && Upgrade.between(Products.withPrefix(releases, options.tagPrefix()), from, to)
                            .isClosed();
        } catch (RelnotesException e) {
            // A version that is unknown so far may be on the next page; the last page settles it.
            return false;
        }
    }
}
