package dev.relnotes.source.http;

import dev.relnotes.model.RelnotesException;
import java.net.URI;
import java.net.http.HttpRequest;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A server's root and the token that belongs to it. They are chosen as a pair, and the token never prints. */
public final class Endpoint {
    /**
     * A kind of server.
     *
     * @param tokenVariables where its token is looked for, in order; none for a server that is never sent one
     * @param headers what every request carries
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

    /** The root that a variable gives. */
    public static URI root(String variable, String value, Service service) {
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
    public void authorise(HttpRequest.Builder request, URI target) {
        if (token != null
                && api.getScheme().equalsIgnoreCase(target.getScheme())
                && api.getHost().equalsIgnoreCase(target.getHost())
                && port(api) == port(target)) {
            request.header(service.tokenHeader, service.tokenPrefix + token);
        }
    }

    private static int port(URI uri) {
        return uri.getPort() >= 0 ? uri.getPort() : "https".equalsIgnoreCase(uri.getScheme()) ? 443 : 80;
    }

    /** A server may echo the token back. */
    String redact(String text) {
        return token == null ? text : text.replace(token, "***");
    }
}
