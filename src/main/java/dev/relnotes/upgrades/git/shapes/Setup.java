package dev.relnotes.upgrades.git.shapes;

import dev.relnotes.tree.Value;
import dev.relnotes.upgrades.Usage;
import dev.relnotes.upgrades.git.repo.RepoFile;
import dev.relnotes.upgrades.git.repo.RepoPaths;
import dev.relnotes.upgrades.git.repo.Revision;
import dev.relnotes.util.Region;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Collects what configures an upgraded package: the lines of the user's files to search and, for a Helm chart, the
 * user's values.
 */
public final class Setup {
    /**
     * A folder with at least this many Helm releases or Argo CD applications is taken to be shared, so its files are
     * not all counted as the configuration of one of them.
     */
    private static final int RELEASES_OF_A_SHARED_FOLDER = 5;

    /**
     * A folder with at least this many files, and no file such as a Chart.yaml that ties them together, is taken to be
     * shared by several applications.
     */
    private static final int FILES_OF_A_FLAT_FOLDER = 15;

    /**
     * When a values file is named after its application, as {@code config/rocket.yaml} is, this many files in its
     * folder are enough to take the folder for one that several applications share.
     */
    private static final int FILES_BESIDE_NAMED_VALUES = 4;

    private static final Pattern TIES_A_FOLDER =
            Pattern.compile("(?i)(?:kustomization|chart|(?:docker-)?compose|dockerfile)\\b.*");
    private static final Pattern WORKFLOW = Pattern.compile("(?:.*/)?\\.(?:github|gitea|forgejo)/.*");
    private static final Set<String> RELEASE_KINDS = Set.of("HelmRelease", "Application", "ApplicationSet");

    private final Revision revision;
    private final Pinned pinned;
    private final List<Region> included = new ArrayList<>();
    private final List<Region> excluded = new ArrayList<>();
    private final List<Installation> installations = new ArrayList<>();

    private Setup(Revision revision, Pinned pinned) {
        this.revision = revision;
        this.pinned = pinned;
    }

    /**
     * Works out which of the user's files and Helm values configure a package, given the places that pin its version.
     */
    public static Usage usage(List<Pinned> places, Revision revision) {
        List<Region> scope = new ArrayList<>();
        List<Installation> installations = new ArrayList<>();
        for (Pinned pinned : places) {
            Setup setup = new Setup(revision, pinned);
            pinned.setup().accept(setup);
            List<Region> own = setup.included;
            for (Region hole : setup.excluded) {
                own = Regions.without(own, hole);
            }
            scope.addAll(own);
            scope.add(new Region(pinned.file(), pinned.line(), pinned.line()));
            installations.addAll(setup.installations);
        }
        return new Usage(
                Regions.joined(scope),
                installations.stream()
                        .flatMap(installation -> installation.variants().stream())
                        .distinct()
                        .toList(),
                installations.stream()
                        .flatMap(installation -> installation.unread().stream())
                        .distinct()
                        .toList(),
                installations.stream()
                        .flatMap(installation -> installation.broken().stream())
                        .distinct()
                        .toList());
    }

    Revision revision() {
        return revision;
    }

    List<String> includedFiles() {
        return included.stream().map(Region::file).distinct().toList();
    }

    void include(String path) {
        included.add(Region.whole(path));
    }

    void include(Value part) {
        included.add(Regions.of(part));
    }

    /**
     * Leaves a part of a file out of the package's configuration because it belongs to another application, even if the
     * rest of the file is included.
     */
    void exclude(Value part) {
        excluded.add(Regions.of(part));
    }

    void exclude(String path) {
        excluded.add(Region.whole(path));
    }

    /** Starts collecting the Helm values for one more place where the chart is installed, such as another cluster. */
    Installation installation() {
        Installation installation = new Installation(this);
        installations.add(installation);
        return installation;
    }

    /**
     * Counts the file that pins a version, and the rest of that file's folder, as the package's configuration. For a
     * Terraform file, a workflow, a helmfile or an Argo CD application the folder is left out, because the files beside
     * them configure other applications.
     */
    void around(String path, int line) {
        RepoFile file = revision.file(path);
        Value document = file.documents().stream()
                .filter(each -> each.line() <= line && line <= each.lastLine())
                .findFirst()
                .orElse(new Value(path, line, "", null));
        String kind = Trees.text(document, "kind");
        if (kind.startsWith("Application")) {
            include(document);
        } else if (file.isHcl()) {
            TerraformBlocks.blockAt(document, line).ifPresentOrElse(this::include, () -> include(path));
        } else if (WORKFLOW.matcher(path).matches() || document.has("releases")) {
            include(path);
        } else if (kind.equals("HelmRelease")) {
            aroundReleases(path, List.of(document));
        } else {
            folderOf(path);
        }
    }

    /**
     * Counts a file and its folder as the package's configuration, except for the Helm releases in that folder that are
     * not among the given ones.
     */
    void aroundReleases(String path, List<Value> releases) {
        List<String> files = folderOf(path);
        Set<String> names = releases.stream().map(Trees::nameOf).collect(Collectors.toSet());
        for (String each : withReleases(files).toList()) {
            List<Value> documents = revision.file(each).documents();
            List<Value> others = documents.stream()
                    .filter(document -> isRelease(document) && !names.contains(Trees.nameOf(document)))
                    .toList();
            boolean hasOwn = each.equals(path)
                    || documents.stream().filter(Setup::isRelease).count() > others.size();
            if (hasOwn) {
                others.forEach(this::exclude);
            } else if (!others.isEmpty()) {
                exclude(each);
            }
        }
    }

    private static boolean isRelease(Value document) {
        return RELEASE_KINDS.contains(Trees.text(document, "kind"));
    }

    /** Returns those of the files that hold a Helm release or an Argo CD application. */
    private Stream<String> withReleases(List<String> files) {
        return files.stream()
                .filter(RepoFile::hasYamlName)
                .filter(path -> RELEASE_KINDS.stream().anyMatch(revision.file(path)::hasName))
                .filter(path -> revision.file(path).documents().stream().anyMatch(Setup::isRelease));
    }

    /**
     * Counts a file and everything under its folder as the package's configuration, and returns their paths. If many
     * applications share the folder, only the files named after the package count, such as {@code traefik/dynamic.yaml}
     * for Traefik.
     */
    List<String> folderOf(String path) {
        String folder = RepoPaths.folder(path);
        List<String> files = revision.pathsUnder(folder);
        if (isShared(path, files)) {
            Pattern named = Pattern.compile(
                    "(?i)(?:^|/)" + Pattern.quote(pinned.upstream().shortName()) + "\\b");
            files = files.stream()
                    .filter(each -> each.equals(path)
                            || named.matcher(each.substring(folder.length())).find())
                    .toList();
        }
        files.forEach(this::include);
        return files;
    }

    private boolean isShared(String path, List<String> files) {
        String folder = RepoPaths.folder(path);
        if (folder.isEmpty()) {
            return !RepoPaths.name(path).equals("Chart.yaml");
        }
        if (folder.toLowerCase(Locale.ROOT).contains(pinned.upstream().shortName())) {
            return false;
        }
        List<String> names = files.stream()
                .filter(each -> RepoPaths.folder(each).equals(folder))
                .map(RepoPaths::name)
                .toList();
        RepoFile file = revision.file(path);
        boolean isNamedValues = file.isYaml()
                && !file.name().contains("values")
                && file.documents().stream().noneMatch(document -> document.has("kind"));
        int many = isNamedValues ? FILES_BESIDE_NAMED_VALUES : FILES_OF_A_FLAT_FOLDER;
        boolean isFlat = names.size() >= many && names.stream().noneMatch(TIES_A_FOLDER.asMatchPredicate());
        return isFlat || withReleases(files).limit(RELEASES_OF_A_SHARED_FOLDER).count() == RELEASES_OF_A_SHARED_FOLDER;
    }
}
