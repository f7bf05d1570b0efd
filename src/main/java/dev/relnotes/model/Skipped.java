package dev.relnotes.model;

/** A release that an upgrade does not pass through, such as the patch 1.3.5 on the way from 1.3.1 to 1.4.0. */
public record Skipped(String version, String reason) {}
