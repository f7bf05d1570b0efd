package dev.relnotes.source.http;

import dev.relnotes.model.RelnotesException;

/** Something could not be fetched, so it is unknown whether it has notes. */
public class FetchException extends RelnotesException {
    private static final long serialVersionUID = 1;

    public FetchException(String message) {
        super(message);
    }

    FetchException(String message, Throwable cause) {
        super(message, cause);
    }
}
