package dev.relnotes.load;

import dev.relnotes.model.ReadOptions;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Asks for the release notes of one upgrade, such as those of {@code github:acme/rocket} from 1.3.1 to 2.0.0.
 *
 * @param from the old version as it was written: a version, a tag, or a range such as "^1.3"
 * @param to the new version, written likewise, or null for the latest stable release
 * @param packages the names that the package's tags may start with: "fins" finds the tag {@code fins-2.0.0}
 * @param folder the package's folder in its repository, or the empty string if that is unknown
 * @param software the sources for a chart's software, where the user has named them
 * @param shortTags whether "v5" and "1.2-alpine" are tags that move to each new release of their series
 */
public record DiffRequest(
        List<String> sources,
        String from,
        @Nullable String to,
        ReadOptions options,
        List<String> packages,
        String folder,
        List<String> software,
        boolean shortTags) {
    public DiffRequest(
            List<String> sources, String from, @Nullable String to, ReadOptions options, List<String> packages) {
        this(sources, from, to, options, packages, "", List.of(), false);
    }

    /**
     * Returns a copy of this request that looks for the package's notes in the given folder of its repository. For null
     * or the empty string, the request stays as it is.
     */
    public DiffRequest inFolder(@Nullable String path) {
        if (path == null || path.isEmpty()) {
            return this;
        }
        return new DiffRequest(
                sources, from, to, options, packages, path.replaceAll("^/++|/++$", ""), software, shortTags);
    }

    public DiffRequest withSoftware(List<String> others) {
        return new DiffRequest(sources, from, to, options, packages, folder, others, shortTags);
    }

    public DiffRequest withShortTags() {
        return new DiffRequest(sources, from, to, options, packages, folder, software, true);
    }

    DiffRequest withoutTagPrefix() {
        ReadOptions anyTag = options.toBuilder().tagPrefix(null).build();
        return new DiffRequest(sources, from, to, anyTag, packages, folder, software, shortTags);
    }

    DiffRequest between(String oldVersion, String newVersion) {
        return new DiffRequest(sources, oldVersion, newVersion, options, packages, folder, software, false);
    }
}
