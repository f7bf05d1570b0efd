package dev.relnotes.model;

/** Trouble that the user can act on. The message is one line that names the cause and the way out. */
public class RelnotesException extends RuntimeException {
    public RelnotesException(String message) {
        super(message);
    }

    public RelnotesException(String message, Throwable cause) {
        super(message, cause);
    }
}
