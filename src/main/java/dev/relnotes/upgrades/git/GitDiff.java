package dev.relnotes.upgrades.git;

import dev.relnotes.model.ReadOptions;
import dev.relnotes.model.Updates;
import dev.relnotes.tree.Templates;
import dev.relnotes.upgrades.git.repo.Checkout;
import dev.relnotes.upgrades.git.repo.RepoFile;
import dev.relnotes.upgrades.git.repo.RepoPaths;
import dev.relnotes.upgrades.git.repo.Revision;
import dev.relnotes.upgrades.git.shapes.Overrides;
import dev.relnotes.upgrades.git.shapes.Pinned;
import dev.relnotes.upgrades.git.shapes.Shapes;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * What the git diff of a pull request changes: the upgrades that were recognised, and the changed version numbers that
 * could not be tied to a package.
 */
public final class GitDiff {
    private static final int LINES_IN_A_NOTICE = 5;
    private static final Pattern KEY = Pattern.compile("[\\s-]*+(?:export )?[\"']?(\\w{1,100}+)[\"']?\\s*+[:=]");
    private static final String IN_A_TEMPLATE = ": the version is in a template, which relnotes does not evaluate";

    private final Checkout checkout;
    private final List<Bump> bumps;
    private final Map<String, String> problems = new TreeMap<>();
    private final Map<String, Set<Integer>> unexplained = new TreeMap<>();
    private final Map<String, String> placesWithNewAddress = new TreeMap<>();

    GitDiff(Checkout checkout) {
        this.checkout = checkout;
        List<String> changed = checkout.changed().stream()
                .filter(path -> !RepoFile.isProse(path))
                .toList();
        Pairing pairing = pairing(changed);
        List<Move> pairs = pairing.pairs();
        List<Move> moves = new ArrayList<>();
        for (Move move : pairs.stream().filter(Move::counts).toList()) {
            if (move.isTemplate()) {
                problems.putIfAbsent(move.after().file(), move.after().place() + IN_A_TEMPLATE);
            } else {
                moves.add(move);
            }
        }
        bumps = Bump.of(
                moves.stream().filter(move -> !isRepeatedByLock(move, moves)).toList(), checkout.after());
        pairs.stream()
                .filter(Move::changesOnlyAddress)
                .map(Move::after)
                .forEach(pinned ->
                        placesWithNewAddress.putIfAbsent(pinned.upstream().shortName(), pinned.place()));
        Set<String> explainedBefore =
                pairs.stream().map(move -> move.before().place()).collect(Collectors.toSet());
        Set<String> explainedAfter =
                pairs.stream().map(move -> move.after().place()).collect(Collectors.toSet());
        List<String> digests = pairs.stream()
                .map(move -> move.after().digest())
                .filter(digest -> !digest.isEmpty())
                .toList();
        for (String path :
                changed.stream().filter(checkout.after().paths()::contains).toList()) {
            RepoFile before = checkout.before().file(path);
            RepoFile after = checkout.after().file(path);
            List<Integer> lines = ChangedVersions.lines(before, after, explainedBefore, explainedAfter).stream()
                    .filter(line -> digests.stream().noneMatch(after.line(line)::contains))
                    .toList();
            noteTheRest(before, after, lines);
        }
        ChangedVersions.inFileNames(checkout)
                .filter(path -> bumps.stream()
                        .noneMatch(bump -> path.contains(bump.first().after().version())))
                .forEach(path -> noteLine(path, 1));
        pairing.orphans().forEach(orphan -> noteOrphan(orphan, pairing));
        Stream.concat(changed.stream(), checkout.added().stream())
                .filter(RepoFile::hasYamlName)
                .forEach(path -> noteOverrides(path, explainedAfter));
    }

    /**
     * Returns the upgrades that {@code relnotes bumps --base} lists, for the git repository that holds the given
     * folder.
     */
    public static Updates updates(Path folder, String base, ReadOptions options) {
        try (Checkout checkout = new Checkout(folder, base, options)) {
            GitDiff diff = new GitDiff(checkout);
            return new Updates(
                    diff.bumps.stream().map(bump -> bump.update(null)).toList(),
                    diff.notices(),
                    List.copyOf(diff.problems.values()));
        }
    }

    List<Bump> bumps() {
        return bumps;
    }

    /** Maps the path of each changed file in which an upgrade may have been missed to a sentence that says why. */
    Map<String, String> problems() {
        return problems;
    }

    /**
     * Returns a sentence for each file in which a version number changed that relnotes cannot tie to a package, and for
     * each package that keeps its version but is taken from another address.
     */
    List<String> notices() {
        Stream<String> versions = unexplained.entrySet().stream()
                .filter(file -> !file.getValue().isEmpty())
                .map(file -> notice(file.getKey(), file.getValue()));
        Stream<String> addresses = placesWithNewAddress.entrySet().stream()
                .map(moved -> "the same version of " + moved.getKey() + " comes from another address at "
                        + moved.getValue() + ", and was not checked");
        return Stream.concat(versions, addresses).toList();
    }

    private static String notice(String path, Set<Integer> lines) {
        String places = lines.stream()
                .limit(LINES_IN_A_NOTICE)
                .map(line -> path + ":" + line)
                .collect(Collectors.joining(", "));
        String more =
                lines.size() > LINES_IN_A_NOTICE ? " and " + (lines.size() - LINES_IN_A_NOTICE) + " more lines" : "";
        return "a version changed at " + places + more
                + ", and was not checked: it is no upgrade that relnotes can read";
    }

    /**
     * Stops reporting a changed version as unrecognised if its line names the given package, or follows a line that
     * does, as in a pom.xml.
     */
    void explainLinesNaming(String packageName) {
        unexplained.forEach((path, lines) -> {
            RepoFile file = checkout.after().file(path);
            lines.removeIf(line -> file.line(line).contains(packageName) || followsName(file, line, packageName));
        });
    }

    private static boolean followsName(RepoFile file, int line, String packageName) {
        return line > 1
                && file.line(line).matches("\\W*+version\\W.*")
                && file.line(line - 1).contains(packageName);
    }

    private Pairing pairing(List<String> changed) {
        Set<String> paths = new TreeSet<>(changed);
        changed.forEach(path -> paths.addAll(Shapes.dependingOn(checkout.after().file(path), checkout.after())));
        List<Pinned> before = pinned(paths, checkout.before());
        Pairing pairing = new Pairing(before, pinned(paths, checkout.after()));
        if (pairing.orphans().isEmpty()) {
            return pairing;
        }
        // A pinned package has vanished from the changed files. It may have moved to a newly added file and been
        // upgraded on the way, so the added files are read too.
        checkout.added().stream().filter(path -> !RepoFile.isProse(path)).forEach(paths::add);
        return new Pairing(before, pinned(paths, checkout.after()));
    }

    private static List<Pinned> pinned(Set<String> paths, Revision revision) {
        return paths.stream()
                .flatMap(path -> Shapes.in(revision.file(path), revision).stream())
                .toList();
    }

    /**
     * Whether a changed version in a lock file only repeats a change to the same package in a file that the user
     * writes, such as Chart.yaml. The upgrade is then not counted twice.
     */
    private static boolean isRepeatedByLock(Move move, List<Move> all) {
        Pinned locked = move.after();
        return RepoFile.isLock(locked.file())
                && all.stream()
                        .map(Move::after)
                        .anyMatch(written -> !RepoFile.isLock(written.file())
                                && written.upstream()
                                        .shortName()
                                        .equals(locked.upstream().shortName())
                                && RepoPaths.isUnder(written.file(), RepoPaths.folder(locked.file())));
    }

    /**
     * Reports what was not understood in a changed file. A file that does not parse, or a version that changed in a
     * template, is a problem. Any other unrecognised change of a version gets a notice.
     */
    private void noteTheRest(RepoFile before, RepoFile after, List<Integer> lines) {
        String path = after.path();
        boolean hasGrammar = after.isYaml() || after.isHcl();
        if (hasGrammar && after.problem() != null && !after.isTemplate()) {
            problems.put(path, after.problem());
            return;
        }
        boolean oldTextIsUnknown = before.text().isEmpty();
        if (hasGrammar && before.problem() != null && !before.isTemplate() && (oldTextIsUnknown || !lines.isEmpty())) {
            problems.put(path, "at the base, " + before.problem());
            return;
        }
        // The packages in Terraform's and Helm's lock files have been read already. Other changed lines in those files
        // only repeat what the user wrote elsewhere.
        if (lines.isEmpty() || after.name().matches("\\.terraform\\.lock\\.hcl|(?:Chart|requirements)\\.lock")) {
            return;
        }
        Optional<Integer> templated =
                lines.stream().filter(line -> isTemplated(before, after, line)).findFirst();
        Set<Integer> others = new TreeSet<>(lines);
        if (templated.isPresent() && !problems.containsKey(path)) {
            problems.put(path, path + ":" + templated.get() + IN_A_TEMPLATE);
            others.remove(templated.get());
        }
        unexplained.put(path, others);
    }

    /** Adds a notice for each line of a file that starts to override a version, unless it is a known upgrade. */
    private void noteOverrides(String path, Set<String> explained) {
        Overrides.addedTo(checkout.before().file(path), checkout.after().file(path)).stream()
                .filter(line -> !explained.contains(path + ":" + line))
                .forEach(line -> noteLine(path, line));
    }

    /**
     * Adds a notice for a pinned version that the pull request removes, if another package took its place or if the
     * package is still used but without a version.
     */
    private void noteOrphan(Pinned orphan, Pairing pairing) {
        RepoFile file = checkout.after().file(orphan.file());
        if (file.problem() != null && problems.containsKey(file.path())) {
            // The version only seems to be gone, because the file does not parse.
            return;
        }
        Pattern unpinned = Pattern.compile("[^#]*\\b(?:image|repository|chart|source|FROM)[\\s:=\"']++"
                + Pattern.quote(orphan.upstream().name()) + "[\"'\\s]*+");
        Stream<Integer> withoutVersion = IntStream.rangeClosed(1, file.lines().size())
                .boxed()
                .filter(line -> unpinned.matcher(file.line(line)).matches() && !pairing.isStillPinned(orphan));
        pairing.replacementOf(orphan)
                .ifPresentOrElse(
                        successor -> noteLine(successor.file(), successor.line()),
                        () -> withoutVersion.findFirst().ifPresent(line -> noteLine(file.path(), line)));
    }

    private void noteLine(String path, int line) {
        unexplained.computeIfAbsent(path, unused -> new TreeSet<>()).add(line);
    }

    /**
     * Whether a changed line involves a template: the file is a template that does not parse, the line holds a template
     * expression, or the line sets a variable that a template uses as a version.
     */
    private boolean isTemplated(RepoFile before, RepoFile after, int line) {
        if (!after.isYaml() && !after.name().endsWith(".env")) {
            return false;
        }
        if (after.problem() != null || before.problem() != null || Templates.isIn(after.line(line))) {
            return true;
        }
        Matcher key = KEY.matcher(after.line(line));
        return key.lookingAt() && fillsAVersion(key.group(1), after);
    }

    /**
     * Whether a variable is used as a version, in a line such as {@code version: ${KEY}}. A Flux variable may be used
     * in any file. A template's parameter, as in {@code targetRevision: "{{ key }}"}, is sought only in the same file.
     */
    private boolean fillsAVersion(String key, RepoFile file) {
        String versionKey = "(version|tag|targetRevision|image): .*";
        return Pattern.compile(versionKey + "\\{\\{[ .]*" + key + "\\b")
                        .matcher(file.text())
                        .find()
                || checkout.after().yamlMatching(versionKey + "[$][{]").stream()
                        .anyMatch(path -> Pattern.compile(versionKey + "\\$\\{" + key + "\\b")
                                .matcher(checkout.after().file(path).text())
                                .find());
    }
}
