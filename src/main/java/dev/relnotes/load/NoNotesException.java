package dev.relnotes.load;

import dev.relnotes.model.RelnotesException;

/** A source was read, and held no notes. */
final class NoNotesException extends RelnotesException {
    private static final long serialVersionUID = 1;

    NoNotesException(String message) {
        super(message);
    }
}
