package dev.relnotes.source;

import dev.relnotes.model.RelnotesException;

/** Thrown when an input is empty or is not text. If the input is one file in a folder, it is skipped with a warning. */
public final class UnusableInputException extends RelnotesException {
    final String origin;
    final String reason;

    UnusableInputException(String origin, String reason) {
        super(origin + ": " + reason + "; give release notes as Markdown, text, HTML or JSON");
        this.origin = origin;
        this.reason = reason;
    }
}
