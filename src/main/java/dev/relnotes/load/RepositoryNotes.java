package dev.relnotes.load;

import dev.relnotes.diff.Products;
import dev.relnotes.model.Diff;
import dev.relnotes.model.Gap;
import dev.relnotes.model.Release;
import dev.relnotes.model.RelnotesException;
import dev.relnotes.model.Version;
import dev.relnotes.source.Repository;
import dev.relnotes.source.Source;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Finds the notes for an upgrade in a git repository: its GitHub or GitLab releases, its changelog, its upgrade guide,
 * and the files that the releases link to.
 */
final class RepositoryNotes {
    /** The usual names of changelogs, which are tried one by one if the server will not list a repository's files. */
    private static final List<String> USUAL_CHANGELOGS = List.of(
            "CHANGELOG.md", "CHANGELOG", "CHANGES.md", "CHANGES.rst", "CHANGELOG.rst", "History.md", "docs/CHANGELOG");

    private final String name;
    private final Repository repository;
    private final DiffRequest request;
    private final Question question;
    private final InputReader reader;
    private final FoundNotes found;
    private Set<String> linked = Set.of();

    RepositoryNotes(String name, Repository repository, DiffRequest request) {
        this.name = name;
        this.repository = repository;
        this.request = request;
        this.question = new Question(request);
        this.reader = new InputReader(request.options(), question::isClosed, question::hasBothEnds);
        this.found = new FoundNotes(reader, question, request.options());
    }

    LoadedDiff diff() {
        boolean hasReleases = reader.addIfAny(name, repository);
        Input hosted = reader.input();
        List<Release> all = hosted.shelf().standIns();
        List<Release> own = ownAmong(all);
        List<Release> inRange = own.stream().filter(question::passes).toList();
        linked = new LinkedFiles(repository, found).follow(hosted, inRange);

        List<String> folders = Stream.of(request.folder(), "")
                .distinct()
                .flatMap(NoteFiles::foldersAround)
                .toList();
        List<String> paths = found.attempt("the files of " + repository.project(), () -> repository.paths(folders));
        boolean sharesRepository =
                countProducts(own) < countProducts(all) && own.stream().allMatch(DiffReader::isTaggedWithName);
        boolean ownChangelog = addFiles(paths, sharesRepository);
        if (paths.isEmpty() && !sharesRepository && linked.isEmpty() && !saysEnough(hosted, inRange)) {
            tryUsualChangelogs();
        }
        // If the package has its own changelog and the repository's releases lack the upgrade's old or new version,
        // those releases belong to another package in the same repository, and are dropped.
        if (ownChangelog && !question.hasBothEnds(all)) {
            reader.drop(all);
        } else {
            found.count(inRange.size(), "release");
        }
        if (reader.isEmpty()) {
            found.throwIfFailed();
            throw new RelnotesException(name + ": " + repository.whyEmpty());
        }
        LoadedDiff loaded = found.recordIn(withGapIfOnlyGuides(compare(hasReleases && !ownChangelog)));
        return ownChangelog ? loaded.asOneOfSeveral() : loaded;
    }

    /**
     * Works out what the upgrade changes from the notes that were found. If they all come from files such as a
     * changelog, which have no git tags, the {@code --tag-prefix} is ignored.
     */
    private LoadedDiff compare(boolean hasTags) {
        Input input = reader.input();
        Question asked = hasTags || !ownAmong(input.shelf().standIns()).isEmpty()
                ? question
                : new Question(request.withoutTagPrefix());
        try {
            return DiffReader.diff(input, asked);
        } catch (RelnotesException unknownVersion) {
            found.throwIfFailed();
            throw unknownVersion;
        }
    }

    private List<Release> ownAmong(List<Release> releases) {
        try {
            return question.compared(releases);
        } catch (RelnotesException noneIsThePackages) {
            // None of the repository's releases is this package's, but its folder may still have a changelog. If it has
            // none, the same error is raised again when the two versions are compared.
            return List.of();
        }
    }

    private static long countProducts(List<Release> releases) {
        return releases.stream()
                .map(release -> Products.ofTag(release.tag()))
                .filter(Objects::nonNull)
                .distinct()
                .count();
    }

    private static boolean saysEnough(Input hosted, List<Release> inRange) {
        return !inRange.isEmpty()
                && hosted.shelf().read(inRange).stream()
                        .noneMatch(release -> release.entries().isEmpty());
    }

    /**
     * Reads the changelog and the upgrade guide in the package's folder, and falls back to the repository's root for
     * whichever is missing. There is no such fallback for one of several packages with tags of its own, because the
     * root's files are then about another product.
     *
     * @return whether the package's folder has a changelog of this upgrade
     */
    private boolean addFiles(List<String> paths, boolean sharesRepository) {
        String folder = request.folder();
        if (folder.isEmpty() && sharesRepository) {
            folder = folderByName(paths);
        }
        boolean ownChangelog = !folder.isEmpty() && addFiles(NoteFiles.CHANGELOG, paths, folder);
        boolean ownGuide = !folder.isEmpty() && addFiles(NoteFiles.GUIDE, paths, folder);
        if (!sharesRepository && !ownChangelog) {
            addFiles(NoteFiles.CHANGELOG, paths, "");
        }
        if (!sharesRepository && !ownGuide) {
            addFiles(NoteFiles.GUIDE, paths, "");
        }
        return ownChangelog;
    }

    private boolean addFiles(NoteFiles kind, List<String> paths, String folder) {
        boolean used = false;
        for (String path : kind.among(paths, folder, question)) {
            used |= linked.contains(path) || found.add(kind, path, open(path)) == FoundNotes.Outcome.USED;
        }
        return used;
    }

    /** The shallowest folder that has the package's name and a changelog, such as packages/fins for "@acme/fins". */
    private String folderByName(List<String> paths) {
        List<String> names = Stream.concat(
                        request.packages().stream(),
                        Stream.of(request.options().tagPrefix(), Products.ofTag(request.from())))
                .filter(Objects::nonNull)
                .map(product -> "/" + product.replaceAll(".*/(?=..)|[-_/@]v?$", ""))
                .toList();
        return paths.stream()
                .filter(path -> path.contains("/") && !path.matches("(?:.*/)?(?:node_modules|vendor)/.*"))
                .map(path -> path.substring(0, path.lastIndexOf('/')))
                .distinct()
                .filter(folder -> names.stream().anyMatch(("/" + folder)::endsWith))
                .filter(folder ->
                        !NoteFiles.CHANGELOG.among(paths, folder, question).isEmpty())
                .min(Comparator.comparingInt(String::length))
                .orElse("");
    }

    private void tryUsualChangelogs() {
        for (String path : USUAL_CHANGELOGS) {
            FoundNotes.Outcome outcome = found.add(path, open(path), null);
            if (outcome == FoundNotes.Outcome.USED || outcome == FoundNotes.Outcome.FAILED) {
                return;
            }
        }
    }

    private Source open(String path) {
        return repository.open(new Repository.File(path, null));
    }

    /**
     * Marks the upgrade's notes as incomplete if only an upgrade guide covers the new version. A guide lists only what
     * breaks, so the other changes were not seen.
     */
    private LoadedDiff withGapIfOnlyGuides(LoadedDiff loaded) {
        Diff diff = loaded.upgrade().diff();
        Version to = Version.parse(diff.to());
        Stream<Release> published = reader.input().shelf().standIns().stream()
                .filter(release -> release.format().listsEveryRelease());
        if (to == null || Reach.versionsOf(published).anyMatch(to::equals)) {
            return loaded;
        }
        return loaded.withGap(new Gap(String.valueOf(diff.from()), to.toString()));
    }
}
