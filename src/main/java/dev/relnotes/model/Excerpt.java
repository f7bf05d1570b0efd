package dev.relnotes.model;

import java.util.List;

/** A release's own text, as {@code parse --raw} prints it, with the warnings about its source. */
public record Excerpt(String text, List<Warning> warnings) {
    public Excerpt {
        warnings = List.copyOf(warnings);
    }
}
