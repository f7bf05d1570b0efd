package dev.relnotes.source.http;

import dev.relnotes.model.RelnotesException;
import java.util.List;

/** A server's answer that is no success. */
public final class Refusal extends RelnotesException {
    private static final long serialVersionUID = 1;

    public final int status;

    private Refusal(String message, int status) {
        super(message);
        this.status = status;
    }

    /** @param said the server's own message, or nothing */
    static Refusal of(String origin, int status, String said, Endpoint endpoint) {
        List<String> tokens = endpoint.service.tokenVariables();
        String advice = switch (status) {
            case 401 ->
                tokens.isEmpty()
                        ? "save the file and name it"
                        : "the token in " + String.join(" or ", tokens) + " is missing, wrong or expired";
            case 403 -> "access is denied" + (tokens.isEmpty() ? "" : ", so check what the token may read");
            case 404 ->
                "check the name"
                        + (endpoint.hasToken()
                                ? ", and that the token may read it"
                                : tokens.isEmpty() ? "" : "; a private repository needs " + tokens.get(0));
            case 422 ->
                "the list of releases is cut short here, so give --to, name releases as github:OWNER/REPO@TAG, or read a changelog file";
            default -> "try again later, or use --offline for a cached copy";
        };
        return new Refusal(
                origin + ": " + endpoint.service.name() + " answered " + status
                        + (said.isEmpty() ? "" : " (" + said + ")") + "; " + advice,
                status);
    }
}
