package dev.relnotes.model;

import org.jspecify.annotations.Nullable;

/** Prose in a release. It is {@code urgent} under a heading such as "Urgent Upgrade Notes". */
public record Note(@Nullable String section, String text, String markdown, boolean urgent, int line) {}
