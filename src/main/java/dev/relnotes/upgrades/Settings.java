package dev.relnotes.upgrades;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** The keys that a manifest may set at its top or for one project. Paths are relative to the working directory. */
public record Settings(@Nullable String baseline, List<String> against, List<String> failOn) {}
