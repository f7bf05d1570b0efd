package dev.relnotes.source.http;

import dev.relnotes.model.RelnotesException;
import java.net.URI;
import java.net.http.HttpRequest;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The address of a server's API together with its token, so that a token cannot go to the wrong server. */
public final class Endpoint {
    /**
     * How to speak to one kind of server, such as GitLab.
     *
     * @param tokenVariables the environment variables that may hold its token, in order; empty if it gets no token
     * @param headers the headers that every request to it carries
     */
    public record Service(
            String name,
            List<String> tokenVariables,
            String tokenHeader,
            String tokenPrefix,
            Map<String, String> headers) {}

    final Service service;
    private final URI api;
    private final @Nullable String token;

    private Endpoint(Service service, URI api, @Nullable String token) {
        this.service = service;
        this.api = api;
        this.token = token;
    }

    public static Endpoint anonymous(Service service, URI api) {
        return new Endpoint(service, api, null);
    }

    public static Endpoint withToken(Service service, URI api, Environment environment) {
        String token = environment.first(service.tokenVariables.toArray(String[]::new));
        if (token != null && !token.matches("[!-~]+")) {
            throw new RelnotesException("the token in " + String.join(" or ", service.tokenVariables)
                    + " has spaces or other characters that no token has");
        }
        return new Endpoint(service, api, token);
    }

    /** The address of an API: the first of these environment variables that is set, or else the usual one. */
    public static URI root(Service service, Environment environment, String usual, String... variables) {
        String variable = String.join(" or ", variables);
        String value = Objects.requireNonNullElse(environment.first(variables), usual);
        URI api = Environment.httpAddress(variable, value.replaceFirst("/++$", ""));
        if (api.getUserInfo() != null) {
            throw new RelnotesException(
                    variable + " must not hold credentials; put the token in " + service.tokenVariables.get(0));
        }
        return api;
    }

    public URI resolve(String request) {
        return URI.create(api + request);
    }

    public boolean hasToken() {
        return token != null;
    }

    /** Adds the token only to a request for this API's own scheme, host and port. */
    void authorise(HttpRequest.Builder request, URI target) {
        if (token != null
                && api.getScheme().equalsIgnoreCase(target.getScheme())
                && api.getHost().equalsIgnoreCase(target.getHost())
                && port(api) == port(target)) {
            request.header(service.tokenHeader, service.tokenPrefix + token);
        }
    }

    static int port(URI uri) {
        if (uri.getPort() >= 0) {
            return uri.getPort();
        }
        return "https".equalsIgnoreCase(uri.getScheme()) ? 443 : 80;
    }

    /** Hides the token in a text from the server, which may repeat it in an error message. */
    String redact(String text) {
        return token == null ? text : text.replace(token, "***");
    }
}
