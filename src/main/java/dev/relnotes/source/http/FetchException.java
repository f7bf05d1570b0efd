package dev.relnotes.source.http;

import dev.relnotes.model.RelnotesException;

/** Thrown when an address could not be fetched, so that it is unknown whether release notes exist there. */
public class FetchException extends RelnotesException {
    private static final long serialVersionUID = 1;

    public FetchException(String message) {
        super(message);
    }

    FetchException(String message, Throwable cause) {
        super(message, cause);
    }
}
