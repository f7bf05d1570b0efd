package dev.relnotes.parse.release;

import dev.relnotes.parse.words.Dates;
import org.jspecify.annotations.Nullable;

/** A line that closes a release, and says who published it and when. */
public record ReleaseFooter(String publisher, Dates.@Nullable Found date) {}
