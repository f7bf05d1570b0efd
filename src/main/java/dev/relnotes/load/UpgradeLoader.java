package dev.relnotes.load;

import dev.relnotes.diff.InputComparison;
import dev.relnotes.diff.Products;
import dev.relnotes.diff.Upgrade;
import dev.relnotes.model.Diff;
import dev.relnotes.model.ReadOptions;
import dev.relnotes.model.Release;
import dev.relnotes.model.ReleaseNotes;
import dev.relnotes.model.RelnotesException;
import dev.relnotes.model.Version;
import dev.relnotes.model.Warning;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads as much of a project's notes as an upgrade needs, and compares its versions. */
public final class UpgradeLoader {
    private static final Set<Warning.Rule> SLIPS =
            EnumSet.of(Warning.Rule.ATTRIBUTION, Warning.Rule.LINK_MISMATCH, Warning.Rule.DUPLICATE_VERSION);
    private static final Set<Warning.Rule> DOUBTS = EnumSet.of(Warning.Rule.STRUCTURE, Warning.Rule.SYNTAX);

    /**
     * @param notes the unfiltered diff
     * @param inputs every release of the sources, in the range or not
     * @param product those of the product that was compared
     * @param pointers the texts of the releases that may only point to their notes
     */
    public record Loaded(
            ReleaseNotes notes,
            List<Warning> warnings,
            List<Input> inputs,
            List<Release> product,
            List<String> pointers) {
        Loaded withNotice(String notice) {
            return new Loaded(
                    new ReleaseNotes(
                            notes.releases(), List.of(notes.diffs().get(0).withNotices(List.of(notice)))),
                    Stream.concat(warnings.stream(), Stream.of(Warning.usage(notice)))
                            .toList(),
                    inputs,
                    product,
                    pointers);
        }

        /** Whether the tags that were compared carry a product's name. */
        public boolean isOneOfSeveral() {
            return notes.releases().stream()
                    .map(release -> Products.ofTag(release.tag()))
                    .anyMatch(name -> name != null && !name.isEmpty());
        }

        /** A chart's software before and after, or nothing if it stays. */
        public List<String> appVersions() {
            Diff diff = notes.diffs().get(0);
            List<String> ends = Stream.of(diff.from(), diff.to())
                    .flatMap(end -> product.stream()
                            .filter(release -> end != null && end.equals(release.version()))
                            .limit(1))
                    .flatMap(release -> Stream.ofNullable(release.appVersion()))
                    .distinct()
                    .toList();
            return ends.size() == 2 ? ends : List.of();
        }

        public Loaded withAppUnchecked() {
            List<String> app = appVersions();
            return app.isEmpty()
                    ? this
                    : withNotice("the chart's software moves from " + app.get(0) + " to " + app.get(1)
                            + " and was not checked; 'app' in a manifest names its notes");
        }
    }

    private UpgradeLoader() {}

    /** @param packages names that the tags may start with, where the options give no prefix */
    static Loaded diff(
            List<String> sources, String from, @Nullable String to, ReadOptions options, List<String> packages) {
        UnaryOperator<List<Release>> product = releases -> Products.withPrefix(
                releases, options.tagPrefix() != null ? options.tagPrefix() : Products.among(releases, packages, to));
        Input input = Input.open(
                sources,
                options,
                releases -> holds(() -> to != null
                        && Upgrade.between(product.apply(releases), from, to).isClosed()),
                releases -> holds(
                        () -> to != null && has(product.apply(releases), from) && has(product.apply(releases), to)));
        Upgrade upgrade = Reach.upgrade(input, releases -> unreviewed(product.apply(releases)), from, to);
        List<Release> compared = Products.one(
                product.apply(input.releases()),
                Stream.of(from, to).filter(Objects::nonNull).toList(),
                new ArrayList<>());
        ReleaseNotes notes = upgrade.diff(input.warnings().stream()
                .filter(warning -> warning.rule() == Warning.Rule.CUT_SHORT)
                .map(Warning::place)
                .collect(Collectors.toSet()))
                .document();
        List<Warning> inRange = input.warningsIn(upgrade.versionsRead(), upgrade.from());
        Diff diff = notes.diffs().get(0);

        List<Warning> warnings = new ArrayList<>(withSlipsCounted(inRange));
        warnings.addAll(upgrade.warnings());
        diff.notices().forEach(notice -> warnings.add(Warning.usage(notice)));
        diff.gaps().forEach(gap -> warnings.add(Warning.usage(gap.text() + ", so the diff is incomplete")));
        // Nobody reads standard error in CI, so what casts doubt on the answer goes into it.
        List<String> doubts = Stream.concat(inRange.stream(), upgrade.warnings().stream())
                .filter(warning -> DOUBTS.contains(warning.rule()))
                .map(warning -> warning.place() + ": " + warning.message())
                .toList();
        return new Loaded(
                new ReleaseNotes(notes.releases(), List.of(diff.withNotices(doubts))),
                warnings,
                List.of(input),
                compared,
                compared.stream()
                        .filter(release -> release.entries().isEmpty() && release.tag() != null)
                        .filter(release -> upgrade.versionsRead().contains(Version.parse(release.version()))
                                || upgrade.from().equals(Version.parse(release.version())))
                        .map(input::textOrNothing)
                        .toList());
    }

    public static Loaded compare(String oldSource, String newSource, ReadOptions options) {
        Input before = Input.whole(List.of(oldSource), options);
        Input after = Input.whole(List.of(newSource), options);
        List<Warning> warnings = new ArrayList<>();
        ReleaseNotes changes = InputComparison.compare(before.product(), unreviewed(after.product()), warnings)
                .document();
        warnings.addAll(after.warningsAbout(changes.releases()));
        return new Loaded(changes, warnings, List.of(before, after), List.of(), List.of());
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

    private static boolean has(List<Release> releases, String version) {
        return releases.stream()
                .map(release -> Version.parse(release.version()))
                .anyMatch(own -> own != null && own.equals(Version.inTag(version)));
    }

    /** GitHub promises no order, so with no {@code to} only the last page can show which release is the latest. */
    private static boolean holds(Supplier<Boolean> question) {
        try {
            return question.get();
        } catch (RelnotesException e) {
            // A version that is unknown so far may be on the next page; the last page settles it.
            return false;
        }
    }
}
