package dev.relnotes.upgrades;

import dev.relnotes.model.Update;
import dev.relnotes.upgrades.bots.Lookup;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A package that a pull request upgrades, before the user's relnotes.yaml is asked whether to ignore the package or
 * where its notes are.
 *
 * @param names the names by which relnotes.yaml may refer to the package, under the keys "name", "bump" or "ignore"
 * @param folder the package's folder in its repository, or null
 * @param whyNoSource what to tell the user if no source of release notes is found for the package
 */
public record Candidate(
        Update update,
        List<String> names,
        Lookup lookup,
        @Nullable String folder,
        String whyNoSource,
        Usage usage) {}
