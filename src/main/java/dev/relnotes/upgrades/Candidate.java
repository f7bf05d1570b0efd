package dev.relnotes.upgrades;

import dev.relnotes.model.Update;
import dev.relnotes.upgrades.bots.Lookup;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A package that a change upgrades, before the manifest has had its say.
 *
 * @param names what a manifest may call it, under the keys "name", "bump" or "ignore"
 * @param folder the package's folder in its repository, or null
 * @param whyNoSource what to tell the user if neither the look-up nor the manifest has a source
 */
public record Candidate(
        Update update,
        List<String> names,
        Lookup lookup,
        @Nullable String folder,
        String whyNoSource,
        Usage usage) {}
