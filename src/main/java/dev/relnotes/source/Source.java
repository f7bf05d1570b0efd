package dev.relnotes.source;

/** A place that notes come from: a file, a folder, standard input, or a repository on some host. */
public interface Source {
    /** Reads it or, where it comes in pages, its first page. Any failure is an error, never a shorter answer. */
    Batch read();
}
