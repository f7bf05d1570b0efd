package dev.relnotes.model;

/** A release between the two ends of an upgrade that is not on the way. */
public record Skipped(String version, String reason) {}
