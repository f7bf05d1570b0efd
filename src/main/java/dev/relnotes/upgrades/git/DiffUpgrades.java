package dev.relnotes.upgrades.git;

import dev.relnotes.model.ReadOptions;
import dev.relnotes.model.RelnotesException;
import dev.relnotes.model.Update;
import dev.relnotes.source.LocalFiles;
import dev.relnotes.upgrades.Candidate;
import dev.relnotes.upgrades.Finding;
import dev.relnotes.upgrades.Findings;
import dev.relnotes.upgrades.ManifestUpgrades;
import dev.relnotes.upgrades.UpgradeFinder;
import dev.relnotes.upgrades.Usage;
import dev.relnotes.upgrades.bots.Described;
import dev.relnotes.upgrades.bots.Description;
import dev.relnotes.upgrades.bots.Lookup;
import dev.relnotes.upgrades.git.repo.Checkout;
import dev.relnotes.upgrades.git.repo.Git;
import dev.relnotes.upgrades.git.repo.RepoFile;
import dev.relnotes.util.Fingerprints;
import dev.relnotes.util.Region;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Finds the upgrades in the git diff between the work tree and its merge base with a revision.
 *
 * @param description the pull request's description, which adds links to repositories and the packages that were not
 *     recognised in the diff
 * @param manifestName the path of a relnotes.yaml, or null. The git repository is the one that holds this file, or else
 *     the working directory's. If the file has a {@code pin} and there is no description, its own projects are the
 *     upgrades.
 */
public record DiffUpgrades(
        String base,
        @Nullable Description description,
        @Nullable String manifestName,
        ReadOptions options) implements UpgradeFinder {
    /**
     * Returns the path of a file such as relnotes.yaml at the root of the git repository that holds the given folder,
     * or null if there is none. A review that starts in a subfolder covers the whole repository, so it needs the gate
     * and the other settings from that file.
     */
    public static @Nullable String fileAtRoot(Path folder, String name) {
        Git.Answer wayUp = new Git(folder).run(List.of("rev-parse", "--show-cdup"));
        Path file = folder.resolve(wayUp.text().strip()).resolve(name);
        return wayUp.status() == 0 && Files.exists(file) ? file.toString() : null;
    }

    @Override
    public Found find() {
        LocalFiles files = new LocalFiles(options);
        Findings findings = new Findings(manifestName, files);
        if (manifestName != null && description == null && findings.manifestHasPins()) {
            return namingTheUnpinned(new ManifestUpgrades(manifestName, base, files).find());
        }
        try (Checkout checkout = new Checkout(folder(), base, options)) {
            GitDiff diff = new GitDiff(checkout);
            diff.bumps().forEach(bump -> add(bump, new Addresses(checkout, options), findings));
            diff.problems()
                    .forEach((path, why) -> findings.addGapIn(
                            path, Fingerprints.of(checkout.after().file(path).text()), why));
            if (description != null) {
                addTheRest(description, diff, checkout, findings);
            }
            return findings.found(description, checkout.root(), diff.notices());
        } catch (RelnotesException e) {
            findings.addFailure("the changes since " + base, String.valueOf(e.getMessage()));
            return findings.found(description, Path.of(""), List.of());
        }
    }

    /**
     * Returns a folder of the git repository to compare. That is the folder of relnotes.yaml, or the working directory
     * if there is no such file or it lies outside any repository, as when CI generates it.
     */
    private Path folder() {
        if (manifestName == null) {
            return Path.of("");
        }
        Path own = LocalFiles.path(manifestName).resolveSibling("");
        return new Git(own).run(List.of("rev-parse", "--show-toplevel")).status() == 0 ? own : Path.of("");
    }

    /**
     * A relnotes.yaml with pins reviews only its own projects. This adds a notice for each other upgrade in the git
     * diff, so that the report does not call a pull request clear when it has looked at only a part of it.
     */
    private Found namingTheUnpinned(Found pinned) {
        List<String> notices;
        try {
            notices = GitDiff.updates(folder(), base, options).updates().stream()
                    .filter(update -> pinned.findings().stream().noneMatch(finding -> movesTo(finding, update)))
                    .map(update -> "%s:%d: %s %s was not checked, since the manifest has pins and none is for it"
                            .formatted(update.file(), update.line(), update.name(), update.to()))
                    .toList();
        } catch (RelnotesException noSuchBase) {
            // Each pinned project already has this error.
            return pinned;
        }
        return new Found(
                pinned.findings(),
                pinned.settings(),
                pinned.ownFiles(),
                pinned.warnings(),
                pinned.root(),
                pinned.scoped(),
                notices);
    }

    /** Whether a pinned project goes to the version of this upgrade, which may be written as v1.2 or 1.2-alpine. */
    private static boolean movesTo(Finding finding, Update update) {
        return finding instanceof Finding.Upgrade upgrade
                && String.valueOf(update.to()).contains(String.valueOf(upgrade.to()));
    }

    private void add(Bump bump, Addresses addresses, Findings findings) {
        Optional<Described> link = Stream.ofNullable(description)
                .flatMap(given -> given.described().stream())
                .filter(described -> bump.isDescribedBy(described.update())
                        && described.update().repo() != null)
                .findFirst();
        Update update =
                bump.update(link.map(described -> described.update().repo()).orElse(null));
        if (bump.first().isRebuild()) {
            findings.addRebuild(update, bump.names());
            return;
        }
        String objection = addresses.objection(bump);
        String source = objection == null ? update.source() : null;
        String folder = null;
        // For a Helm chart, Renovate or Dependabot often links to the repository of the software that the chart
        // installs, whose versions are not the chart's.
        boolean linkIsBetter = update.source() == null || (objection == null && update.type() != Update.Type.CHART);
        if (link.isPresent() && linkIsBetter) {
            source = Lookup.of(link.get()).source();
            folder = link.get().folder();
        }
        Lookup lookup = Lookup.of(source, update.from(), update.to());
        findings.add(new Candidate(update, bump.names(), lookup, folder, String.valueOf(objection), bump.usage()));
    }

    /**
     * Adds the packages that the pull request's description names but that were not recognised in the git diff. The
     * files that are searched for each package are the tracked files that contain its name.
     */
    private static void addTheRest(Description description, GitDiff diff, Checkout checkout, Findings findings) {
        for (Described described : description.described()) {
            Update update = described.update();
            if (diff.bumps().stream().noneMatch(bump -> bump.isDescribedBy(update))) {
                // A pom.xml writes the group and the artifact of "org.acme:ferry" on separate lines, so only "ferry" is
                // sought.
                String word = update.name().replaceFirst(".*:(?=.)", "");
                diff.explainLinesNaming(word);
                List<Region> scope = checkout.filesNaming(word).stream()
                        .filter(path -> !RepoFile.isProse(path) && !RepoFile.isLock(path))
                        .map(Region::whole)
                        .toList();
                findings.add(described, description, new Usage(scope, List.of(), List.of(), List.of()));
            }
        }
        // A description that a person wrote lists no updates, which is fine. Renovate's lists none when it renews a
        // lock file, and then it is unknown which packages changed, so the user is told.
        boolean unexplainedLock = description.fromRenovate() && diff.bumps().isEmpty();
        if (description.shortfall() != null || unexplainedLock) {
            findings.addDoubtAbout(description);
        }
    }
}
