package dev.relnotes.model;

/** The input has no notes for what happened between two versions. */
public record Gap(String from, String to) {}
