package dev.relnotes.load;

import dev.relnotes.model.ReadOptions;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Asks for the notes of one upgrade, such as those of {@code github:acme/rocket} from 1.3.1 to 2.0.0.
 *
 * @param to the new version, or null for the latest stable release
 * @param packages the names that the package's tags may start with: "fins" finds the tag {@code fins-2.0.0}
 */
public record DiffRequest(
        List<String> sources, String from, @Nullable String to, ReadOptions options, List<String> packages) {}
