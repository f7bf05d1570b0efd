package dev.relnotes.parse.release;

import dev.relnotes.model.Version;
import dev.relnotes.outline.Block;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** All the lines of a file that could start a release. One in doubt is judged by the company that it keeps. */
final class Candidates {
    private static final int LEVELS = 7;
    private static final int BLOCKS_WORTH_THREADS = 4096;

    private final List<@Nullable ReleaseHeading> headings;
    private final Map<String, Set<Version>> families;

    /** For each level, the indexes of the candidates with a version that no deeper heading can hide. */
    private final List<NavigableSet<Integer>> byLevel;

    private Candidates(
            List<@Nullable ReleaseHeading> headings,
            Map<String, Set<Version>> families,
            List<NavigableSet<Integer>> byLevel) {
        this.headings = headings;
        this.families = families;
        this.byLevel = byLevel;
    }

    static Candidates in(List<Block> blocks, ReleaseStyle style) {
        List<@Nullable ReleaseHeading> headings = (blocks.size() < BLOCKS_WORTH_THREADS
                        ? blocks.stream()
                        : blocks.parallelStream())
                .<@Nullable ReleaseHeading>map(block -> block.standsAlone() ? style.releaseHeading(block) : null)
                .toList();
        Map<String, Set<Version>> families = new HashMap<>();
        List<NavigableSet<Integer>> byLevel = Stream.<NavigableSet<Integer>>generate(TreeSet::new)
                .limit(LEVELS)
                .toList();
        for (int at = 0; at < blocks.size(); at++) {
            Block block = blocks.get(at);
            ReleaseHeading heading = headings.get(at);
            Version version = heading == null ? null : heading.version();
            if (heading != null && version != null) {
                families.computeIfAbsent(family(block, heading), key -> new HashSet<>())
                        .add(version);
                if (heading.wording() != ReleaseHeading.Wording.DOUBTFUL) {
                    byLevel.get(block.headingLevel()).add(at);
                }
            }
        }
        return new Candidates(headings, families, byLevel);
    }

    /** The key of headings that are written alike. A record's generated hashCode would cost every run 20 ms to link. */
    private static String family(Block block, ReleaseHeading heading) {
        return block.headingLevel() + heading.product();
    }

    @Nullable
    ReleaseHeading at(int index) {
        return headings.get(index);
    }

    /** How many versions are headed at this level with this product's name. */
    int likeThis(Block block, ReleaseHeading heading) {
        return families.getOrDefault(family(block, heading), Set.of()).size();
    }

    /** The next version after an index that is headed at this level or a higher one; for level 0, at any. */
    @Nullable
    Version nextVersion(int index, int level) {
        int nearest = Integer.MAX_VALUE;
        for (NavigableSet<Integer> indexes : level == 0 ? byLevel : byLevel.subList(1, level + 1)) {
            nearest = Math.min(nearest, Objects.requireNonNullElse(indexes.higher(index), nearest));
        }
        return nearest == Integer.MAX_VALUE
                ? null
                : Objects.requireNonNull(headings.get(nearest)).version();
    }
}
