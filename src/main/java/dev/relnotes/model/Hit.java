package dev.relnotes.model;

/** A place in the user's own files that has one of an item's subjects. */
public record Hit(String subject, String file, int line) {}
