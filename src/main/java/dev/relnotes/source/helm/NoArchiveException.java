package dev.relnotes.source.helm;

import dev.relnotes.model.RelnotesException;

/** An index lists a version of a chart without an archive, so there are no files that could have been read. */
public final class NoArchiveException extends RelnotesException {
    private static final long serialVersionUID = 1;

    NoArchiveException(String message) {
        super(message);
    }
}
