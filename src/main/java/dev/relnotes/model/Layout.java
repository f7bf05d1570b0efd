package dev.relnotes.model;

import org.jspecify.annotations.Nullable;

/**
 * How Markdown and HTML are laid out.
 *
 * @param groupBy what the sections stand for. With null, parsed notes are grouped by release and a diff by kind
 * @param maxBytes Markdown is cut at an entry boundary to stay within this size
 * @param summary whether Markdown is the short form of {@code --summary}
 * @param filtered whether filters were applied to the document, which the page then says
 */
public record Layout(@Nullable GroupBy groupBy, long maxBytes, boolean summary, boolean filtered) {
    public Layout(@Nullable GroupBy groupBy, long maxBytes) {
        this(groupBy, maxBytes, false, false);
    }

    public static final Layout DEFAULT = new Layout(null, Long.MAX_VALUE);
}
