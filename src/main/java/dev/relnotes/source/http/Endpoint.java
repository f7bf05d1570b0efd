package dev.relnotes.source.http;

import dev.relnotes.model.RelnotesException;
import java.net.URI;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The address of a server's API together with its token, so that a token cannot go to the wrong server. */
public final class Endpoint implements Access {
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
            Map<String, String> headers,
            int parallelRequests) {}

    private static final Service ANY_SERVER = new Service("the server", List.of(), "", "", Map.of(), 4);

    private final Service service;
    private final URI api;
    private final @Nullable String token;
    private boolean tokenRefused;

    private Endpoint(Service service, URI api, @Nullable String token) {
        this.service = service;
        this.api = api;
        this.token = token;
    }

    /** Makes the endpoint for a server of plain files, to which no token is ever sent. */
    public static Endpoint ofFiles(URI address) {
        return anonymous(ANY_SERVER, address);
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

    /**
     * Returns the address of a service's API: the value of the first of the given environment variables that is set, or
     * else the default address {@code usual}.
     */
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

    /** Whether two addresses have the same scheme, host and port. */
    public static boolean sameServer(URI one, URI other) {
        return one.getScheme().equalsIgnoreCase(other.getScheme())
                && one.getHost().equalsIgnoreCase(other.getHost())
                && port(one) == port(other);
    }

    static int port(URI uri) {
        if (uri.getPort() >= 0) {
            return uri.getPort();
        }
        return "https".equalsIgnoreCase(uri.getScheme()) ? 443 : 80;
    }

    public URI resolve(String request) {
        return URI.create(api + request);
    }

    public boolean hasToken() {
        return token != null;
    }

    @Override
    public String serverName() {
        return service.name;
    }

    @Override
    public int parallelRequests() {
        return service.parallelRequests;
    }

    @Override
    public Map<String, String> headersFor(URI named, URI actual) {
        Map<String, String> headers = new HashMap<>(service.headers);
        if (token != null && !tokenRefused && sameServer(api, named) && sameServer(api, actual)) {
            headers.put(service.tokenHeader, service.tokenPrefix + token);
        }
        return headers;
    }

    /**
     * Retries a request without the token if GitHub refused it because of an IP allow list. An organisation with such a
     * list refuses tokens from outside, but shows its public data to anyone.
     */
    @Override
    public boolean recoversFrom(Answer refusal) {
        boolean retries =
                !tokenRefused && refusal.status() == 403 && refusal.message().contains("IP allow list");
        tokenRefused |= retries;
        return retries;
    }

    @Override
    public String redact(String text) {
        return token == null ? text : text.replace(token, "***");
    }

    @Override
    public String rateLimitAdvice() {
        boolean couldHaveToken = token == null && !service.tokenVariables.isEmpty();
        return couldHaveToken ? "; set " + service.tokenVariables.get(0) + " for a higher limit" : "";
    }

    @Override
    public String signInAdvice() {
        if (service.tokenVariables.isEmpty()) {
            return "if it needs a password, save the file and name it";
        }
        String variables = String.join(" or ", service.tokenVariables);
        if (token == null) {
            return "a private repository needs a token in " + variables;
        }
        return "the token in " + variables + " may be wrong or expired, or may not read it";
    }
}
