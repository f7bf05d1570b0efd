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

/**
 * Collects all lines of a changelog that could be a release's heading, so that a doubtful line such as "Go 1.22" can be
 * compared with how the file heads its other releases.
 */
final class Candidates {
    private static final int LEVELS = 7;
    private static final int BLOCKS_WORTH_THREADS = 4096;
    private static final Pattern MAJOR = Pattern.compile("[vV]\\d++");

    private final List<@Nullable ReleaseHeading> headings;
    private final Map<String, Set<Version>> families = new HashMap<>();

    /** Holds, for each heading level, the positions in the changelog of the lines that clearly name a version. */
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

    /**
     * Reads a heading that is only a major version, such as "v9". This is a last resort, because in a changelog that
     * also has full versions such a heading names a series of releases or an API.
     */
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

    /**
     * Counts the versions in the changelog whose headings have the same level and the same product name as this
     * heading.
     */
    int likeThis(Block block, ReleaseHeading heading) {
        return families.getOrDefault(family(block, heading), Set.of()).size();
    }

    /**
     * Returns the version in the changelog's next version heading after this position, ignoring headings deeper than
     * {@code level}. A level of 0 ignores none.
     */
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
