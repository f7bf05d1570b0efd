package dev.relnotes.upgrades;

import dev.relnotes.model.RelnotesException;
import dev.relnotes.model.Update;
import dev.relnotes.source.LocalFiles;
import dev.relnotes.upgrades.bots.Lookup;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The upgrades in a bot's description. An update that cannot be checked is a gap, and is never left out.
 *
 * @param description the name of the file that the updates were read from
 * @param manifestName a manifest that says where the notes of some packages are, or null
 */
public record DescribedUpgrades(
        List<Update> updates, String description, @Nullable String manifestName, LocalFiles files)
        implements UpgradeFinder {
    @Override
    public Found find() {
        Manifest manifest =
                manifestName == null ? Manifest.NONE : Manifest.read(manifestName, files, Manifest.Use.LOCATES_NOTES);
        List<Finding> findings = new ArrayList<>();
        Set<String> names = new HashSet<>();
        for (Update update : updates) {
            Lookup lookup = Lookup.of(update);
            for (Project project : manifest.projectsFor(update.name(), lookup.source())) {
                String name = project.name();
                String unique = names.add(name) ? name : name + " (" + update.from() + " to " + update.to() + ")";
                findings.add(finding(project.named(unique), update, lookup, manifest.paths()));
            }
        }
        if (updates.isEmpty()) {
            findings.add(new Finding.Unchecked(
                    Project.of("pull request", List.of(), manifest.defaults(), List.of()),
                    new Update("its description", null, null, null),
                    "it names no update as Renovate or Dependabot would"));
        }
        Stream<Settings> listed =
                manifest.projects().stream().map(each -> each.project().settings());
        List<Settings> settings =
                Stream.concat(Stream.of(manifest.defaults()), listed).toList();
        return new Found(findings, settings, List.of(manifest.paths().manifest().toString(), description), List.of());
    }

    private static Finding finding(Project project, Update update, Lookup lookup, ManifestPaths paths) {
        String from = lookup.from();
        if (from == null || lookup.to() == null) {
            return new Finding.Unchecked(project, update, "a digest, a commit or a range has no release notes");
        }
        if (from.equals(lookup.to())) {
            return new Finding.Unchanged(project.name(), from);
        }
        if (project.sources().isEmpty()) {
            String why = "the description links to no repository on GitHub or GitLab; a manifest can name its source";
            return new Finding.Unchecked(project, update, why);
        }
        try {
            return new Finding.Upgrade(
                    paths.resolve(project), from, lookup.to(), Lookup.tagNames(update.name()), update);
        } catch (RelnotesException e) {
            return new Finding.Unchecked(project, update, String.valueOf(e.getMessage()));
        }
    }
}
