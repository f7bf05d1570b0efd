package dev.relnotes.model;

/** A line of the user's own files that uses a name which an upgrade changes, such as a removed flag. */
public record Hit(String subject, String file, int line) {}
