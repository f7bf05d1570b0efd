package dev.relnotes.upgrades;

import dev.relnotes.model.RelnotesException;
import dev.relnotes.source.LocalFiles;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Finds the upgrades that the user's relnotes.yaml lists.
 *
 * @param base a git revision, or null. If it is given, a project whose version is pinned in a file is upgraded from the
 *     version at that revision to the version in the work tree.
 */
public record ManifestUpgrades(
        String manifestName, @Nullable String base, LocalFiles files) implements UpgradeFinder {
    @Override
    public Found find() {
        Manifest manifest = Manifest.read(manifestName, files, Manifest.Use.LISTS_UPGRADES);
        List<Manifest.Listed> projects = manifest.projects();
        return new Found(
                projects.stream().map(listed -> finding(listed, manifest)).toList(),
                projects.stream().map(listed -> listed.project().settings()).toList(),
                List.of(manifestName),
                manifest.warnings(),
                Path.of(""),
                /* scoped= */ false,
                List.of());
    }

    private Finding finding(Manifest.Listed listed, Manifest manifest) {
        ManifestPaths paths = manifest.paths();
        String name = listed.project().name();
        if (manifest.ignores(List.of(name, listed.bump()))) {
            return Finding.Noted.ignored(name, listed.from(), listed.to());
        }
        Pin pin = listed.pin();
        try {
            String current = pin == null ? listed.from() : pin.inWorkTree(files);
            if (current == null) {
                throw new RelnotesException("it has neither 'from' nor 'pin', so it needs --bumps");
            }
            if (pin == null || base == null) {
                return new Finding.Upgrade(paths.resolve(listed.project()), current, listed.to(), List.of(), null);
            }
            String before = pin.at(base);
            if (before.equals(current)) {
                return new Finding.Unchanged(name, current);
            }
            return new Finding.Upgrade(paths.resolve(listed.project()), before, current, List.of(), null);
        } catch (RelnotesException e) {
            return new Finding.Failed(name, listed.from(), listed.to(), String.valueOf(e.getMessage()));
        }
    }
}
