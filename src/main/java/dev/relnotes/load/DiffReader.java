package dev.relnotes.load;

import dev.relnotes.diff.Products;
import dev.relnotes.diff.ProjectDiff;
import dev.relnotes.diff.Upgrade;
import dev.relnotes.model.Diff;
import dev.relnotes.model.Release;
import dev.relnotes.model.RelnotesException;
import dev.relnotes.model.Version;
import dev.relnotes.model.Warning;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Reads as much of a request's sources as its upgrade needs, and compares the two versions. */
final class DiffReader {
    private final DiffRequest request;
    private final Input input;
    private final Upgrade upgrade;

    DiffReader(DiffRequest request) {
        this.request = request;
        this.input = new InputReader(request.options(), this::isClosed, this::hasBothEnds).read(request.sources());
        this.upgrade = Reach.upgrade(
                input.shelf(), releases -> StoredNotes.unreviewed(productIn(releases)), request.from(), request.to());
    }

    LoadedDiff diff() {
        ProjectDiff notes = upgrade.diff(input.warnings().stream()
                .filter(warning -> warning.rule() == Warning.Rule.CUT_SHORT)
                .map(Warning::place)
                .collect(Collectors.toSet()));
        Diff diff = notes.diff();
        List<Warning> inRange = RangeWarnings.of(input, upgrade);
        List<Warning> warnings = RangeWarnings.withSlipsCounted(inRange);
        warnings.addAll(upgrade.warnings());
        diff.notices().forEach(notice -> warnings.add(Warning.usage(notice)));
        diff.gaps().forEach(gap -> warnings.add(Warning.usage(gap.text() + ", so the diff is incomplete")));
        // Nobody reads standard error in CI, so a warning that casts doubt on the diff becomes one of its notices.
        List<String> doubts = Stream.concat(inRange.stream(), upgrade.warnings().stream())
                .filter(warning -> warning.rule() == Warning.Rule.STRUCTURE || warning.rule() == Warning.Rule.SYNTAX)
                .map(warning -> warning.place() + ": " + warning.message())
                .toList();
        return new LoadedDiff(notes.withNotices(doubts), warnings, List.of(input), appVersions(diff));
    }

    /** The texts of the upgrade's hosted releases that list no changes. They may link to a changelog file. */
    List<String> textsWithoutEntries() {
        Set<Version> passed = new HashSet<>(upgrade.versionsRead());
        passed.add(upgrade.from());
        return compared().stream()
                .filter(release -> passed.contains(Version.parse(release.version())))
                .filter(release -> release.entries().isEmpty() && release.tag() != null)
                .flatMap(release -> input.shelf().textOf(release).stream())
                .toList();
    }

    private List<String> appVersions(Diff diff) {
        List<Release> compared = compared();
        List<String> ends = Stream.of(diff.from(), diff.to())
                .flatMap(end -> compared.stream()
                        .filter(release -> end != null && end.equals(release.version()))
                        .limit(1))
                .flatMap(release -> Stream.ofNullable(release.appVersion()))
                .distinct()
                .toList();
        return ends.size() == 2 ? ends : List.of();
    }

    private List<Release> compared() {
        List<String> ends =
                Stream.of(request.from(), request.to()).filter(Objects::nonNull).toList();
        return Products.one(productIn(input.shelf().standIns()), ends, new ArrayList<>());
    }

    private List<Release> productIn(List<Release> releases) {
        String prefix = request.options().tagPrefix();
        if (prefix == null) {
            prefix = Products.among(releases, request.packages(), request.to());
        }
        return Products.withPrefix(releases, prefix);
    }

    /** Hosts promise no order of releases, so without a target version every page is needed to find the latest. */
    private boolean isClosed(List<Release> soFar) {
        try {
            return request.to() != null
                    && Upgrade.between(productIn(soFar), request.from(), request.to())
                            .isClosed();
        } catch (RelnotesException unknownVersion) {
            // The version may be on the next page. If it is on none, the comparison fails again after the last.
            return false;
        }
    }

    private boolean hasBothEnds(List<Release> soFar) {
        Set<Version> versions = Reach.versionsOf(productIn(soFar).stream()).collect(Collectors.toSet());
        return Stream.of(request.from(), request.to())
                .allMatch(end -> end != null && versions.contains(Version.inTag(end)));
    }
}
