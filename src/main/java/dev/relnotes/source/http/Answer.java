package dev.relnotes.source.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URI;
import java.net.http.HttpHeaders;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * An HTTP response with any status. Its address is the one that relnotes asked for, even if RELNOTES_MIRRORS sent the
 * request elsewhere.
 */
public record Answer(URI address, int status, HttpHeaders headers, Body body) {
    private static final Pattern MESSAGE = Pattern.compile("\"message\"\\s*:\\s*\"([^\"]*+)");

    /** The server's own explanation of an error, or the empty string. */
    String message() {
        if (status < 400) {
            return "";
        }
        Matcher said = MESSAGE.matcher(new String(body.bytes(), UTF_8));
        return said.find() ? said.group(1) : "";
    }
}
