package dev.relnotes.model;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A package that a pull request upgrades, as a bot's description or the git diff tells it.
 *
 * @param from as written, less a leading range operator; null where a digest is pinned for the first time
 * @param repo {@code owner/repo} on GitHub, or {@code gitlab:group/project}; null if it is not known
 * @param type what kind of package it is; null when only a description names it
 * @param source where its notes are read from, such as {@code helm:oci://registry.example/charts/rocket}, or null
 * @param file the file in which its version changed, from the repository's root; null when only a description names it
 * @param line the line of that file, from 1; 0 if there is no file
 * @param scope the files that configure the package, from the repository's root
 */
public record Update(
        String name,
        @Nullable String from,
        @Nullable String to,
        @Nullable String repo,
        @Nullable Type type,
        @Nullable String source,
        @Nullable String file,
        int line,
        List<String> scope) {
    /** The kinds of package whose upgrades are found in a git diff. */
    public enum Type {
        CHART,
        IMAGE,
        ACTION,
        PROVIDER,
        MODULE,
        REPOSITORY;

        /** The name of this kind of package in the output, such as "chart" or "image". */
        public String id() {
            return Names.of(this);
        }
    }

    /**
     * Makes an update that is known only from a pull request's description, and so has no file or line. Programs
     * written for relnotes 0.2.0 use this constructor too.
     */
    public Update(String name, @Nullable String from, @Nullable String to, @Nullable String repo) {
        this(name, from, to, repo, null, null, null, 0, List.of());
    }

    public Update {
        scope = List.copyOf(scope);
    }
}
