package dev.relnotes.source.http;

import java.net.URI;
import java.util.Map;

/** How to speak to one server: what its requests carry, and what its refusals mean. */
public interface Access {
    /** What messages call the server, such as "GitHub". */
    String serverName();

    /** How many requests the server may get at the same time. */
    default int parallelRequests() {
        return 4;
    }

    /**
     * The headers of a request, with a token or password only if it belongs to the server that gets it.
     *
     * @param named the address that was asked for, or that a redirect gave
     * @param actual the same address after RELNOTES_MIRRORS was applied
     */
    Map<String, String> headersFor(URI named, URI actual);

    /** Reacts to a refusal, as by getting the token that it asks for. Returns whether to send the request again. */
    default boolean recoversFrom(Answer refusal) {
        return false;
    }

    /** Hides the secrets in a text from the server, which may repeat one in an error message. */
    String redact(String text);

    /** Tells the user how to sign in, in a message about a refusal. */
    String signInAdvice();

    /** Ends a message about a rate limit, if the user could raise that limit. */
    default String rateLimitAdvice() {
        return "";
    }
}
