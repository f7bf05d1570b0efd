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

/** One upgrade of one package, with all the places where the diff makes it. */
record Bump(List<Move> moves, Usage usage) {
    /** Joins the moves that have one package and the same two versions. */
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

    /** What a manifest or a bot may call the package: "web", or with its address, "ghcr.io/acme/web". */
    List<String> names() {
        return Stream.of(
                        upstream().name(),
                        upstream().address(),
                        upstream().address().replaceFirst("^docker\\.io/(?:library/)?", ""))
                .distinct()
                .toList();
    }

    /** The bump as {@code relnotes bumps} lists it. {@code linked} is the repository that a description gives it. */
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
     * Whether a bot's update is this one. One of the two versions must agree as well as the name, because npm's
     * "redis" is not the image. One is enough, because a description may be older than the last push.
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

    /** Descriptions drop a range's operator, and shorten a digest or a commit. */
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
