package dev.relnotes.upgrades;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The settings that relnotes.yaml may give at its top or for one project: the file of reviewed changes, the user's
 * files to search, and what fails the check. Paths are relative to the working directory.
 */
public record Settings(@Nullable String baseline, List<String> against, List<String> failOn) {}
