package dev.relnotes.source;

import dev.relnotes.model.RelnotesException;

/** The input is empty or is not text. In a folder such a file is passed over with a warning. */
public final class UnusableInputException extends RelnotesException {
    final String origin;
    final String reason;

    UnusableInputException(String origin, String reason) {
        super(origin + ": " + reason + "; give release notes as Markdown, text, HTML or JSON");
        this.origin = origin;
        this.reason = reason;
    }
}
