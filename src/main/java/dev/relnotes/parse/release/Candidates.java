package dev.relnotes.parse.release;

import dev.relnotes.model.Version;
import dev.relnotes.outline.Block;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** All the lines of a file that could start a release. A doubtful one is judged by how the others are written. */
final class Candidates {
    private static final int LEVELS = 7;
    private static final int BLOCKS_WORTH_THREADS = 4096;
    private static final Pattern MAJOR = Pattern.compile("[vV]\\d++");

    private final List<@Nullable ReleaseHeading> headings;
    private final Map<String, Set<Version>> families = new HashMap<>();

    /** For each heading level, the indexes of the blocks that name a version and are not doubtful. */
    private final List<NavigableSet<Integer>> byLevel =
            Stream.<NavigableSet<Integer>>generate(TreeSet::new).limit(LEVELS).toList();

    Candidates(List<Block> blocks, ReleaseStyle style) {
        Stream<Block> all = blocks.size() < BLOCKS_WORTH_THREADS ? blocks.stream() : blocks.parallelStream();
        List<@Nullable ReleaseHeading> found = all.<@Nullable ReleaseHeading>map(
                        block -> block.standsAlone() ? style.releaseHeading(block) : null)
                .toList();
        headings = found.stream().anyMatch(Objects::nonNull)
                ? found
                : blocks.stream()
                        .<@Nullable ReleaseHeading>map(Candidates::major)
                        .toList();
        for (int at = 0; at < blocks.size(); at++) {
            Block block = blocks.get(at);
            ReleaseHeading heading = headings.get(at);
            if (heading != null && heading.version() != null) {
                families.computeIfAbsent(family(block, heading), key -> new HashSet<>())
                        .add(heading.version());
                if (heading.wording() != ReleaseHeading.Wording.DOUBTFUL) {
                    byLevel.get(block.headingLevel()).add(at);
                }
            }
        }
    }

    /** Reads a heading such as "v9". Beside fuller versions it names a series or an API, so it is the last resort. */
    private static @Nullable ReleaseHeading major(Block block) {
        Version version =
                block.isHeading() && MAJOR.matcher(block.text().plain()).matches()
                        ? Version.parse(block.text().plain())
                        : null;
        return version == null ? null : ReleaseHeading.of(version);
    }

    /** A key that is equal for headings with the same level and the same product name. */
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

    /** The version of the next heading after this index, at this level or a higher one. Level 0 means any level. */
    @Nullable
    Version nextVersion(int index, int level) {
        List<NavigableSet<Integer>> levels = level == 0 ? byLevel : byLevel.subList(1, level + 1);
        return levels.stream()
                .flatMap(indexes -> Stream.ofNullable(indexes.higher(index)))
                .min(Comparator.naturalOrder())
                .map(headings::get)
                .map(ReleaseHeading::version)
                .orElse(null);
    }
}
