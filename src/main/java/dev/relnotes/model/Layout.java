package dev.relnotes.model;

import org.jspecify.annotations.Nullable;

/**
 * How Markdown and HTML are laid out.
 *
 * @param groupBy null groups notes by release and a diff by kind
 * @param maxBytes Markdown is cut at an entry boundary to stay within this size
 */
public record Layout(@Nullable GroupBy groupBy, long maxBytes) {
    public static final Layout DEFAULT = new Layout(null, Long.MAX_VALUE);
}
