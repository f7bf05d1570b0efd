package dev.relnotes.upgrades;

import dev.relnotes.model.RelnotesException;
import dev.relnotes.model.Update;
import dev.relnotes.model.Version;
import dev.relnotes.source.LocalFiles;
import dev.relnotes.upgrades.bots.Described;
import dev.relnotes.upgrades.bots.Description;
import dev.relnotes.upgrades.bots.Lookup;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Collects a row of the report for each package that a pull request changes. A package that cannot be checked is listed
 * as not checked, and is never left out.
 */
public final class Findings {
    private final Manifest manifest;
    private final List<Finding> all = new ArrayList<>();
    private final Set<String> takenNames = new HashSet<>();

    /**
     * Reads the user's relnotes.yaml, if one is named. That file says where the notes of some packages are, and which
     * packages to ignore.
     */
    public Findings(@Nullable String manifestName, LocalFiles files) {
        manifest =
                manifestName == null ? Manifest.NONE : Manifest.read(manifestName, files, Manifest.Use.LOCATES_NOTES);
    }

    /**
     * Whether the user's relnotes.yaml has a project with a {@code pin}, which says where in a file its version stands.
     * Such a relnotes.yaml lists the upgrades itself.
     */
    public boolean manifestHasPins() {
        return manifest.projects().stream().anyMatch(listed -> listed.pin() != null);
    }

    public void add(Candidate candidate) {
        addEach(
                candidate.update(),
                candidate.names(),
                onPublicHost(candidate.lookup().source()),
                project -> finding(project, candidate));
    }

    /**
     * Turns {@code github:acme/web} into {@code https://github.com/acme/web}, and likewise for GitLab. A pull request
     * links to the public site, whereas the short form would be read from the private server that GITHUB_API_URL may
     * name, with that server's token.
     */
    private static @Nullable String onPublicHost(@Nullable String source) {
        return source == null ? null : source.replaceFirst("^(github|gitlab):", "https://$1.com/");
    }

    /** Adds a package that is known only from a pull request's description, and not from its git diff. */
    public void add(Described described, Description description, Usage usage) {
        Update update = described.update();
        List<String> names = List.of(update.name());
        if (described.isReplacement()) {
            addGap(update, names, "one package is replaced by another, and the notes of neither say what that changes");
        } else if (update.to() == null) {
            Update marked = withoutVersions(update.name(), description.fingerprint());
            addEach(
                    update,
                    names,
                    null,
                    project -> new Finding.Unchecked(project, marked, "the description gives no versions for it"));
        } else {
            String why = "the description links to no repository on GitHub or GitLab";
            add(new Candidate(update, names, Lookup.of(described), described.folder(), why, usage));
        }
    }

    /**
     * Reports the pull request as not fully checked if the list of updates in its description is empty or incomplete.
     */
    public void addDoubtAbout(Description description) {
        String doubt = description.doubt();
        if (doubt != null) {
            Project project = Project.of("pull request", List.of(), manifest.defaults(), List.of());
            all.add(new Finding.Unchecked(
                    project, withoutVersions("its description", description.fingerprint()), doubt));
        }
    }

    /**
     * Reports a changed file that relnotes did not understand as not checked. The user can silence this by listing the
     * file's path under "ignore" in relnotes.yaml.
     */
    public void addGapIn(String path, String fingerprint, String why) {
        Update marked = withoutVersions(path, fingerprint);
        addEach(
                new Update(path, null, null, null),
                List.of(path),
                null,
                project -> new Finding.Unchecked(project, marked, why));
    }

    /**
     * Puts a hash of the content into the name of something unchecked that has no versions. Ids are made from the name
     * and versions, so without the hash, accepting one such warning would accept all later ones too.
     */
    private static Update withoutVersions(String name, String fingerprint) {
        return new Update(name + " (" + fingerprint + ")", null, null, null);
    }

    private void addGap(Update update, List<String> names, String why) {
        addEach(update, names, null, project -> new Finding.Unchecked(project, update, why));
    }

    /**
     * Adds a package whose digest changed while its tag stayed the same. Under a full version such as 1.2.3 that is a
     * harmless rebuild. Under a moving tag such as "latest" or "1.2", it is reported as not checked.
     */
    public void addRebuild(Update update, List<String> names) {
        Version version = Version.inTag(String.valueOf(update.to()));
        if (version == null || version.size() < 3) {
            addGap(update, names, "its digest changed under a tag that moves, so the two versions are not known");
            return;
        }
        addEach(
                update,
                names,
                null,
                project -> new Finding.Noted(
                        project.name(), update.from(), update.to(), "a rebuild: only its digest changed"));
    }

    public void addFailure(String name, String error) {
        all.add(new Finding.Failed(name, null, null, error));
    }

    private void addEach(
            Update update, List<String> names, @Nullable String source, Function<Project, Finding> finding) {
        if (manifest.ignores(names)) {
            all.add(Finding.Noted.ignored(unique(update.name(), update), update.from(), update.to()));
            return;
        }
        for (Project project : manifest.projectsFor(names, source)) {
            all.add(finding.apply(project.named(unique(project.name(), update))));
        }
    }

    /**
     * Returns a name that no earlier project of the report has: "web", or else "web (1.0 to 2.0)", or else "web (1.0 to
     * 2.0, 2)".
     */
    private String unique(String name, Update update) {
        String unique = takenNames.contains(name) ? name + " (" + update.from() + " to " + update.to() + ")" : name;
        for (int number = 2; !takenNames.add(unique); number++) {
            unique = name + " (" + update.from() + " to " + update.to() + ", " + number + ")";
        }
        return unique;
    }

    private Finding finding(Project project, Candidate candidate) {
        Update update = candidate.update();
        String from = candidate.lookup().from();
        String to = candidate.lookup().to();
        if (from == null || to == null) {
            String why = update.from() == null
                    ? "its old version is not given"
                    : "a digest, a commit or a branch has no release notes";
            return new Finding.Unchecked(project, update, why);
        }
        if (from.equals(to)) {
            return new Finding.Unchanged(project.name(), from);
        }
        if (project.sources().isEmpty()) {
            return new Finding.Unchecked(project, update, candidate.whyNoSource() + "; a manifest can name its source");
        }
        try {
            Project resolved = manifest.paths().resolve(project);
            return new Finding.Upgrade(
                    resolved, from, to, Lookup.tagNames(update.name()), update, candidate.folder(), candidate.usage());
        } catch (RelnotesException e) {
            return new Finding.Unchecked(project, update, String.valueOf(e.getMessage()));
        }
    }

    /**
     * Returns all the upgrades that were collected. {@code root} is the repository's folder, or null if it is not known
     * which of the user's files configure each package.
     */
    public UpgradeFinder.Found found(@Nullable Description description, @Nullable Path root, List<String> notices) {
        Stream<Settings> listed =
                manifest.projects().stream().map(each -> each.project().settings());
        List<Settings> settings =
                Stream.concat(Stream.of(manifest.defaults()), listed).toList();
        List<String> ownFiles = Stream.concat(
                        Stream.of(manifest.paths().manifest().toString()),
                        Stream.ofNullable(description).map(Description::name))
                .toList();
        return new UpgradeFinder.Found(
                List.copyOf(all),
                settings,
                ownFiles,
                manifest.warnings(),
                Objects.requireNonNullElse(root, Path.of("")),
                root != null,
                notices);
    }
}
