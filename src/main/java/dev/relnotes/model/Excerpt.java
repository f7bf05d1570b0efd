package dev.relnotes.model;

import java.util.List;

/** A release's own text, and the warnings that came up while it was sought. */
public record Excerpt(String text, List<Warning> warnings) {
    public Excerpt {
        warnings = List.copyOf(warnings);
    }
}
