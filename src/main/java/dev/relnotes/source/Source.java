package dev.relnotes.source;

/** A place that notes come from: a file, a folder, standard input, or a repository on some host. */
public interface Source {
    /** Reads the source, or its first page if it has several. Any failure is an error, never a shorter answer. */
    Batch read();

    /** The error message for a source that was read and held no notes. */
    default String whyEmpty() {
        return "no release notes found in it";
    }
}
