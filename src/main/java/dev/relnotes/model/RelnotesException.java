package dev.relnotes.model;

/** An error that the user can act on. Its message is one line that names the cause and what to do about it. */
public class RelnotesException extends RuntimeException {
    public RelnotesException(String message) {
        super(message);
    }

    public RelnotesException(String message, Throwable cause) {
        super(message, cause);
    }
}
