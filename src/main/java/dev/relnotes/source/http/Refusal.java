package dev.relnotes.source.http;

import dev.relnotes.model.RelnotesException;
import dev.relnotes.util.Excerpts;

/** A server answered with an error status, such as 404. The message says what the user can do about it. */
public final class Refusal extends FetchException {
    private static final long serialVersionUID = 1;
    private static final int MAX_QUOTE = 300;

    final int status;

    /**
     * Makes the error for an HTTP request that a server refused. {@code said} is the server's own explanation, and may
     * be empty.
     */
    Refusal(String origin, int status, String said, Access access) {
        super(origin + ": " + access.serverName() + " answered " + status + quoted(access.redact(said)) + "; "
                + advice(status, access));
        this.status = status;
    }

    /**
     * Whether the server answered 422, with which GitHub refuses to list further pages although there are older
     * releases.
     */
    public boolean isEndOfListing() {
        return status == 422;
    }

    /**
     * Whether a failed request only means that the thing asked for does not exist: the status is 404, or the 409 that
     * GitHub gives for a repository without commits.
     */
    public static boolean isNotFound(RelnotesException failure) {
        return failure instanceof Refusal refusal && (refusal.status == 404 || refusal.status == 409);
    }

    private static String quoted(String said) {
        return said.isEmpty() ? "" : " (" + Excerpts.shortened(said, MAX_QUOTE) + ")";
    }

    private static String advice(int status, Access access) {
        return switch (status) {
            case 401 -> access.signInAdvice();
            case 403 -> "access is denied; " + access.signInAdvice();
            case 404 -> "check the name; " + access.signInAdvice();
            case 422 ->
                "the list of releases is cut short here, so give --to, name single releases as SOURCE@TAG, "
                        + "or read a changelog file";
            default -> "try again later, or use --offline for a cached copy";
        };
    }
}
