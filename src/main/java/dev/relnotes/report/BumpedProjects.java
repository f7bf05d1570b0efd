package dev.relnotes.report;

import dev.relnotes.model.RelnotesException;
import dev.relnotes.model.Update;
import dev.relnotes.upgrades.Manifest;
import dev.relnotes.upgrades.bots.Lookup;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Makes a project of each update in a bot's description. One that cannot be checked is a gap, and is never left out. */
final class BumpedProjects {
    private final Manifest manifest;
    private final ProjectRunner runner;
    private final Set<String> names = new HashSet<>();

    BumpedProjects(Manifest manifest, ProjectRunner runner) {
        this.manifest = manifest;
        this.runner = runner;
    }

    void run(List<Update> updates) {
        if (updates.isEmpty()) {
            runner.unchecked(
                    unlisted("pull request", null),
                    new Update("its description", null, null, null),
                    "it names no update as Renovate or Dependabot would");
        }
        // The packages that one repository releases together are one project.
        Set<Lookup> covered = new HashSet<>();
        for (Update update : updates) {
            Lookup lookup = Lookup.of(update);
            List<Manifest.Project> listed = manifest.projects().stream()
                    .filter(project -> project.bump().equals(update.name()))
                    .toList();
            listed.forEach(project -> run(project.named(unique(project.name(), update)), update, lookup));
            if (listed.isEmpty()
                    && !covered.contains(lookup)
                    && run(unlisted(unique(update.name(), update), lookup.source()), update, lookup)) {
                covered.add(lookup);
            }
        }
    }

    private Manifest.Project unlisted(String name, @Nullable String source) {
        return Manifest.Project.of(name, Stream.ofNullable(source).toList(), manifest.defaults(), List.of());
    }

    private String unique(String name, Update update) {
        return names.add(name) ? name : name + " (" + update.from() + " to " + update.to() + ")";
    }

    /** Whether the notes that were read are the whole repository's, and so its other packages' too. */
    private boolean run(Manifest.Project project, Update update, Lookup lookup) {
        String from = lookup.from();
        if (from == null || lookup.to() == null) {
            runner.unchecked(project, update, "a digest, a commit or a range has no release notes");
        } else if (from.equals(lookup.to())) {
            runner.unchanged(project.name(), from);
        } else if (project.sources().isEmpty()) {
            runner.unchecked(
                    project,
                    update,
                    "the description links to no repository on GitHub or GitLab; a manifest can name its source");
        } else {
            try {
                return !runner.run(project, from, lookup.to(), Lookup.tagNames(update.name()))
                        .isOneOfSeveral();
            } catch (RelnotesException e) {
                runner.unchecked(project, update, String.valueOf(e.getMessage()));
            }
        }
        return false;
    }
}
