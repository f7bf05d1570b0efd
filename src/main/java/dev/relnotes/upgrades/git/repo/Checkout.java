package dev.relnotes.upgrades.git.repo;

import dev.relnotes.model.ReadOptions;
import dev.relnotes.model.RelnotesException;
import dev.relnotes.source.LocalFiles;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Pattern;

/** A git work tree, and how it differs from its merge base with another revision. It uses no network. */
public final class Checkout implements AutoCloseable {
    private final Path root;
    private final WorkTree workTree;
    private final BaseRevision base;
    private final Blobs blobs;
    private final Map<String, String> oldBlobIds = new TreeMap<>();
    private final Set<String> added = new TreeSet<>();

    /**
     * Opens the repository that a folder is in.
     *
     * @param revision what {@code --base} names, such as {@code origin/main}
     */
    public Checkout(Path folder, String revision, ReadOptions options) {
        Git.Answer top = new Git(folder).run(List.of("rev-parse", "--show-toplevel"));
        if (top.status() != 0) {
            throw new RelnotesException("--base needs a git work tree: " + top.complaint());
        }
        root = LocalFiles.path(top.text().stripTrailing());
        Git git = new Git(root);
        String mergeBase = mergeBase(git, revision);
        workTree = new WorkTree(git, options);
        added.addAll(workTree.untracked());
        List<String> diff = git.fields(
                List.of("diff", "--raw", "-z", "--no-abbrev", "--no-renames", "--ignore-submodules", mergeBase, "--"));
        for (int i = 0; i + 1 < diff.size(); i += 2) {
            // git diff prints two fields for each changed file: ":OLD-MODE NEW-MODE OLD-ID NEW-ID STATUS", and the
            // path.
            String[] change = diff.get(i).split(" ", -1);
            String path = diff.get(i + 1);
            if (change[0].startsWith(":100")) {
                oldBlobIds.put(path, change[2]);
            } else {
                added.add(path);
            }
            if (change[4].equals("D") && !added.contains(path)) {
                workTree.paths().remove(path);
            }
        }
        blobs = new Blobs(git);
        base = new BaseRevision(workTree, oldBlobIds, added, blobs, options.maxInputBytes());
    }

    private static String mergeBase(Git git, String revision) {
        if (revision.contains("..")) {
            throw new RelnotesException("--base takes one revision, such as origin/main, and not the range " + revision
                    + "; the other end is always the work tree");
        }
        Git.Answer answer = git.run(List.of("merge-base", "--end-of-options", revision, "HEAD"));
        if (answer.status() == 1) {
            throw new RelnotesException("this clone has no commit that " + revision
                    + " and HEAD share; if it is shallow, run `git fetch --unshallow`");
        }
        if (answer.status() != 0) {
            throw new RelnotesException("this clone lacks the base " + revision
                    + "; fetch it first, since a shallow clone has only one branch and no history");
        }
        return answer.text().strip();
    }

    public Path root() {
        return root;
    }

    public Revision before() {
        return base;
    }

    public Revision after() {
        return workTree;
    }

    /** The paths of the files that the pull request changes or deletes. */
    public Set<String> changed() {
        return oldBlobIds.keySet();
    }

    /** The paths of the files that the pull request adds. */
    public Set<String> added() {
        return added;
    }

    /** The tracked files of the work tree that contain a text as a whole word. */
    public List<String> filesNaming(String word) {
        return workTree.grep("-w", "-F", "-e", word);
    }

    /**
     * Whether any file had an address, such as {@code ghcr.io/acme/web}, before the pull request. Part of a longer name
     * does not count, so {@code charts.example.co} is not found in {@code charts.example.com}.
     */
    public boolean baseHas(String address) {
        Pattern whole = Pattern.compile(
                "(?<![\\w.-])(?<![\\w-]/)" + Pattern.quote(address) + "(?:\\.git)?(?![\\w.-])",
                Pattern.CASE_INSENSITIVE);
        return base.withChanged(workTree.grep("-i", "-F", "-e", address)).stream()
                .anyMatch(path -> whole.matcher(base.file(path).text()).find());
    }

    @Override
    public void close() {
        blobs.close();
    }
}
