package dev.relnotes.upgrades.git;

import dev.relnotes.model.Update;
import dev.relnotes.upgrades.Usage;
import dev.relnotes.upgrades.git.repo.RepoPaths;
import dev.relnotes.upgrades.git.repo.Revision;
import dev.relnotes.upgrades.git.shapes.Pinned;
import dev.relnotes.upgrades.git.shapes.Setup;
import dev.relnotes.upgrades.git.shapes.Upstream;
import dev.relnotes.util.Region;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One upgrade of one package, with every place in the user's files where the git diff changes its version. */
record Bump(List<Move> moves, Usage usage) {
    /**
     * Groups the changed versions of a git diff into upgrades: those with the same package, the same old version and
     * the same new version make one upgrade.
     */
    static List<Bump> of(List<Move> moves, Revision workTree) {
        Map<List<Object>, List<Move>> groups = new LinkedHashMap<>();
        for (Move move : moves) {
            Upstream upstream = move.after().upstream();
            List<Object> key = List.of(
                    upstream.type(),
                    upstream.address(),
                    move.before().version(),
                    move.after().version());
            groups.computeIfAbsent(key, any -> new ArrayList<>()).add(move);
        }
        return groups.values().stream()
                .map(group -> new Bump(
                        group, Setup.usage(group.stream().map(Move::after).toList(), workTree)))
                .toList();
    }

    Move first() {
        return moves.get(0);
    }

    Upstream upstream() {
        return first().after().upstream();
    }

    /**
     * The names by which relnotes.yaml, Renovate or Dependabot may refer to the package, such as "web" and
     * "ghcr.io/acme/web".
     */
    List<String> names() {
        return Stream.of(
                        upstream().name(),
                        upstream().address(),
                        upstream().address().replaceFirst("^docker\\.io/(?:library/)?", ""))
                .distinct()
                .toList();
    }

    /**
     * Returns the upgrade as the command {@code relnotes bumps} lists it. {@code linked} is the package's repository
     * according to the pull request's description, or null.
     */
    Update update(@Nullable String linked) {
        Pinned after = first().after();
        String source = upstream().source();
        String repo = linked;
        if (source != null && source.matches("git(?:hub|lab):.*")) {
            repo = source.replaceFirst("^github:", "");
        }
        List<String> files = usage.scope().stream().map(Region::file).distinct().toList();
        return new Update(
                upstream().name(),
                first().before().version(),
                after.version(),
                repo,
                upstream().type(),
                source,
                after.file(),
                after.line(),
                files);
    }

    /**
     * Whether an update in a pull request's description is this upgrade from the git diff. Besides the name, the old or
     * the new version must agree, because npm's "redis" is not the image "redis". One version is enough, because a
     * description may be older than the last push.
     */
    boolean isDescribedBy(Update described) {
        boolean sameName =
                RepoPaths.name(described.name()).equalsIgnoreCase(upstream().shortName());
        boolean sameRepository = upstream().address().equalsIgnoreCase(described.repo());
        boolean sameAction = described.name().startsWith(upstream().name() + "/");
        return (sameName || sameRepository || sameAction)
                && moves.stream()
                        .anyMatch(
                                move -> agree(move.before(), described.from()) || agree(move.after(), described.to()));
    }

    /**
     * Whether a version in a file is the one that a pull request's description names. The match is loose, because
     * descriptions drop a range's operator and shorten a digest or a commit id.
     */
    private static boolean agree(Pinned pinned, @Nullable String described) {
        if (described == null) {
            return false;
        }
        String version = Move.plain(pinned.version().replaceFirst("^[~^>= ]++", ""));
        boolean isDigest =
                described.matches("[0-9a-f]{7,}") && (pinned.version() + pinned.digest()).contains(described);
        return isDigest || version.equals(Move.plain(described));
    }
}
