package dev.relnotes.parse.release;

import dev.relnotes.model.Version;
import dev.relnotes.outline.Block;
import java.util.ArrayList;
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

    /** Headings that are written alike. */
    private record Family(int level, String product) {}

    private final List<@Nullable ReleaseHeading> headings;
    private final Map<Family, Set<Version>> families;

    /** For each level, the indexes of the candidates with a version that no deeper heading can hide. */
    private final List<NavigableSet<Integer>> byLevel;

    private Candidates(
            List<@Nullable ReleaseHeading> headings,
            Map<Family, Set<Version>> families,
            List<NavigableSet<Integer>> byLevel) {
        this.headings = headings;
        this.families = families;
        this.byLevel = byLevel;
    }

    static Candidates in(List<Block> blocks, ReleaseStyle style) {
        List<@Nullable ReleaseHeading> headings = new ArrayList<>(blocks.size());
        Map<Family, Set<Version>> families = new HashMap<>();
        List<NavigableSet<Integer>> byLevel = Stream.<NavigableSet<Integer>>generate(TreeSet::new)
                .limit(LEVELS)
                .toList();
        for (Block block : blocks) {
            ReleaseHeading heading = block.standsAlone() ? style.releaseHeading(block) : null;
            Version version = heading == null ? null : heading.version();
            if (heading != null && version != null) {
                families.computeIfAbsent(new Family(block.headingLevel(), heading.product()), key -> new HashSet<>())
                        .add(version);
                if (heading.wording() != ReleaseHeading.Wording.DOUBTFUL) {
                    byLevel.get(block.headingLevel()).add(headings.size());
                }
            }
            headings.add(heading);
        }
        return new Candidates(headings, families, byLevel);
    }

    @Nullable
    ReleaseHeading at(int index) {
        return headings.get(index);
    }

    /** How many versions are headed at this level with this product's name. */
    int likeThis(Block block, ReleaseHeading heading) {
        return families.getOrDefault(new Family(block.headingLevel(), heading.product()), Set.of())
                .size();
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
