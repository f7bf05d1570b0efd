package dev.relnotes;

import dev.relnotes.model.ReadOptions;
import dev.relnotes.model.Release;
import dev.relnotes.model.ReleaseNotes;
import dev.relnotes.model.RelnotesException;
import dev.relnotes.model.Warning;
import dev.relnotes.query.Filters;
import dev.relnotes.query.Products;
import dev.relnotes.query.Upgrade;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Reads as much of a project's notes as an upgrade needs, and compares its versions. */
final class UpgradeLoader {
    private UpgradeLoader() {}

    /** The unfiltered diff. */
    static ReleaseNotes diff(
            List<String> sources,
            String from,
            @Nullable String to,
            ReadOptions options,
            Filters filters,
            List<Warning> warnings) {
        Input input = Input.read(sources, options, releases -> isAnswered(releases, from, to, options));
        Upgrade upgrade = Upgrade.between(input.product(), from, to);
        ReleaseNotes diff = upgrade.diff(input.warnings.stream()
                .filter(warning -> warning.rule() == Warning.Rule.CUT_SHORT)
                .map(Warning::place)
                .collect(Collectors.toSet()));
        warnings.addAll(input.warningsAbout(upgrade.releasesRead()));
        warnings.addAll(upgrade.warnings());
        warnings.addAll(filters.unknownComponents(input.releases));
        return diff;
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
