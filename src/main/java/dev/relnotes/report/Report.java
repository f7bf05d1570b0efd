package dev.relnotes.report;

import dev.relnotes.model.Filter;
import dev.relnotes.model.Gate;
import dev.relnotes.model.ReadOptions;
import dev.relnotes.model.RelnotesException;
import dev.relnotes.model.Result;
import dev.relnotes.model.Review;
import dev.relnotes.model.Update;
import dev.relnotes.source.LocalFiles;
import dev.relnotes.upgrades.DescribedUpgrades;
import dev.relnotes.upgrades.Finding;
import dev.relnotes.upgrades.ManifestUpgrades;
import dev.relnotes.upgrades.UpgradeFinder;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Makes one report on the upgrades that an {@link UpgradeFinder} finds. */
public final class Report {
    private final LocalFiles files;
    private final ProjectRunner runner;

    /** The notes that were read for a whole repository, so that its other packages need not repeat them. */
    private final Set<List<Object>> covered = new HashSet<>();

    public Report(ReadOptions options, Review review, Filter filter, Gate gate) {
        this.files = new LocalFiles(options);
        this.runner = new ProjectRunner(options, review, filter, gate);
    }

    public Result of(String manifestName, @Nullable String base) {
        return of(new ManifestUpgrades(manifestName, base, files));
    }

    public Result ofBumps(List<Update> updates, String description, @Nullable String manifestName) {
        return of(new DescribedUpgrades(updates, description, manifestName, files));
    }

    private Result of(UpgradeFinder finder) {
        UpgradeFinder.Found found = finder.find();
        runner.prepare(found.settings(), found.ownFiles());
        for (Finding finding : found.findings()) {
            if (finding instanceof Finding.Upgrade upgrade) {
                run(upgrade);
            } else if (finding instanceof Finding.Unchanged same) {
                runner.unchanged(same.name(), same.version());
            } else if (finding instanceof Finding.Unchecked gap) {
                runner.unchecked(gap.project(), gap.update(), gap.why());
            } else if (finding instanceof Finding.Failed failed) {
                runner.failed(failed.name(), failed.from(), failed.to(), failed.error());
            }
        }
        return runner.result().after(found.warnings());
    }

    private void run(Finding.Upgrade upgrade) {
        List<Object> notes = Arrays.asList(upgrade.project().sources(), upgrade.from(), upgrade.to());
        boolean mergeable = !upgrade.project().listed();
        if (mergeable && covered.contains(notes)) {
            return;
        }
        try {
            boolean oneOfSeveral = runner.run(upgrade.project(), upgrade.from(), upgrade.to(), upgrade.tagNames())
                    .isOneOfSeveral();
            if (mergeable && !oneOfSeveral) {
                covered.add(notes);
            }
        } catch (RelnotesException e) {
            String error = String.valueOf(e.getMessage());
            if (upgrade.update() == null) {
                runner.failed(upgrade.project().name(), upgrade.from(), upgrade.to(), error);
            } else {
                runner.unchecked(upgrade.project(), upgrade.update(), error);
            }
        }
    }
}
