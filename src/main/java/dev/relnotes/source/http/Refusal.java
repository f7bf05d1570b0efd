package dev.relnotes.source.http;

import dev.relnotes.model.RelnotesException;
import java.util.List;

/** A server answered with an error status, such as 404. The message says what the user can do about it. */
public final class Refusal extends RelnotesException {
    private static final long serialVersionUID = 1;

    final int status;

    private Refusal(String message, int status) {
        super(message);
        this.status = status;
    }

    /** Whether the host will list no more pages, although there are older releases. */
    public boolean isEndOfListing() {
        return status == 422;
    }

    /** The text {@code said} is the server's own explanation, and may be empty. */
    static Refusal of(String origin, int status, String said, Endpoint endpoint) {
        String quoted = said.isEmpty() ? "" : " (" + said + ")";
        return new Refusal(
                origin + ": " + endpoint.service.name() + " answered " + status + quoted + "; "
                        + advice(status, endpoint),
                status);
    }

    private static String advice(int status, Endpoint endpoint) {
        List<String> tokens = endpoint.service.tokenVariables();
        String variables = String.join(" or ", tokens);
        if (!tokens.isEmpty() && status == 401) {
            return "the token in " + variables + " is missing, wrong or expired";
        }
        if (!tokens.isEmpty() && status == 404) {
            return "check the name; a private repository needs a token that may read it, in " + variables;
        }
        return switch (status) {
            case 401 -> "save the file and name it";
            case 403 -> "access is denied";
            case 404 -> "check the name";
            case 422 ->
                "the list of releases is cut short here, so give --to, name single releases as SOURCE@TAG, "
                        + "or read a changelog file";
            default -> "try again later, or use --offline for a cached copy";
        };
    }
}
