package dev.relnotes.source.http;

import java.net.URI;
import java.util.Map;

/**
 * How to send HTTP requests to one server: which headers and credentials they carry, and how to react when the server
 * refuses one.
 */
public interface Access {
    /** The server's name in messages to the user, such as "GitHub". */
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

    /**
     * Tries to recover from a server's refusal of a request, for example by fetching the token that it asks for.
     * Returns whether the request should be sent again.
     */
    default boolean recoversFrom(Answer refusal) {
        return false;
    }

    /** Hides the secrets in a text from the server, which may repeat one in an error message. */
    String redact(String text);

    /** Tells the user how to sign in, in a message about a refusal. */
    String signInAdvice();

    /**
     * Returns advice to append to an error about a rate limit, such as to set a token. It is empty if the user cannot
     * raise the limit.
     */
    default String rateLimitAdvice() {
        return "";
    }
}
