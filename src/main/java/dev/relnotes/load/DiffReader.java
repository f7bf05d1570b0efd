package dev.relnotes.load;

import dev.relnotes.diff.Products;
import dev.relnotes.diff.ProjectDiff;
import dev.relnotes.diff.Upgrade;
import dev.relnotes.model.Diff;
import dev.relnotes.model.Release;
import dev.relnotes.model.Warning;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Works out what changes between an upgrade's old and new version, from release notes that are already fetched, and
 * gathers the warnings about those notes.
 */
final class DiffReader {
    private DiffReader() {}

    static LoadedDiff diff(Input input, Question question) {
        return diff(input, question::productIn, question.endsIn(input.shelf().standIns()));
    }

    /**
     * Works out what an upgrade changes. If the notes cover several products, the function {@code product} picks the
     * releases of the one that is upgraded.
     */
    static LoadedDiff diff(Input input, UnaryOperator<List<Release>> product, Question.Ends ends) {
        Upgrade upgrade = Reach.upgrade(
                input.shelf(), releases -> StoredNotes.unreviewed(product.apply(releases)), ends.from(), ends.to());
        ProjectDiff notes = upgrade.diff(input.warnings().stream()
                        .filter(warning -> warning.rule() == Warning.Rule.CUT_SHORT)
                        .map(Warning::place)
                        .collect(Collectors.toSet()))
                .withNotices(ends.notices());
        Diff diff = notes.diff();
        List<Warning> inRange = RangeWarnings.of(input, upgrade);
        List<Warning> warnings = RangeWarnings.withSlipsCounted(inRange);
        warnings.addAll(upgrade.warnings());
        diff.notices().forEach(notice -> warnings.add(Warning.usage(notice)));
        diff.gaps().forEach(gap -> warnings.add(LoadedDiff.warningOf(gap)));
        // Nobody reads standard error in CI, so a warning that the notes may have been misread also goes into the
        // report.
        List<String> doubts = Stream.concat(inRange.stream(), upgrade.warnings().stream())
                .filter(warning -> warning.rule() == Warning.Rule.STRUCTURE || warning.rule() == Warning.Rule.SYNTAX)
                .map(warning -> warning.place() + ": " + warning.message())
                .toList();
        boolean ownTags = upgrade.versionsRead().stream()
                .flatMap(version -> Stream.ofNullable(upgrade.range().history().get(version)))
                .anyMatch(DiffReader::isTaggedWithName);
        return new LoadedDiff(notes.withNotices(doubts), warnings, List.of(input), null, null, ownTags);
    }

    /** Whether a release's tag carries a product's name, as fins-2.0.0 does and v2.0.0 does not. */
    static boolean isTaggedWithName(Release release) {
        String product = Products.ofTag(release.tag());
        return product != null && !product.isEmpty();
    }
}
