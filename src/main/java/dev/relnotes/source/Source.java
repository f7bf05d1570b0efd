package dev.relnotes.source;

/** A place that notes come from: a file, a folder, standard input, or a repository on some host. */
public interface Source {
    /**
     * Reads the release notes from this source, or the first page of them if there are several. A failure throws, and
     * never gives a partial result.
     */
    Batch read();

    /** The error message for a source that was read and held no notes. */
    default String whyEmpty() {
        return "no release notes found in it";
    }
}
