package dev.relnotes.source.github;

import dev.relnotes.model.RelnotesException;
import dev.relnotes.source.http.Environment;
import java.net.URI;
import java.net.http.HttpRequest;
import org.jspecify.annotations.Nullable;

/** An API root and the token that belongs to it. They are chosen as a pair, and the token never prints. */
final class Endpoint {
    static final String PUBLIC_HOST = "github.com";
    private static final URI PUBLIC_API = URI.create("https://api.github.com");

    private final URI api;
    private final @Nullable String token;

    private Endpoint(URI api, @Nullable String token) {
        this.api = api;
        this.token = token;
    }

    static Endpoint of(GitHubAddress address, Environment environment) {
        String configured = environment.first("GITHUB_API_URL");
        URI api = configured == null
                ? PUBLIC_API
                : Environment.httpAddress("GITHUB_API_URL", configured.replaceFirst("/++$", ""));
        if (api.getUserInfo() != null) {
            throw new RelnotesException("GITHUB_API_URL must not hold credentials; put the token in GH_TOKEN");
        }
        String host = address.host();
        if (host == null
                || host.equalsIgnoreCase(api.getAuthority())
                || ("api." + host).equalsIgnoreCase(api.getAuthority())) {
            return new Endpoint(api, token(environment));
        }
        if (host.equalsIgnoreCase(PUBLIC_HOST)) {
            return new Endpoint(PUBLIC_API, null);
        }
        throw new RelnotesException(
                host + " is not GitHub; for GitHub Enterprise set GITHUB_API_URL, or save the page and name the file");
    }

    private static @Nullable String token(Environment environment) {
        String token = environment.first("GH_TOKEN", "GITHUB_TOKEN");
        if (token != null && !token.matches("[!-~]+")) {
            throw new RelnotesException(
                    "the token in GH_TOKEN or GITHUB_TOKEN has spaces or other characters that no token has");
        }
        return token;
    }

    URI resolve(String request) {
        return URI.create(api + request);
    }

    boolean hasToken() {
        return token != null;
    }

    /** Adds the token only to a request for this API's own scheme, host and port. */
    void authorise(HttpRequest.Builder request, URI target) {
        if (token != null
                && api.getScheme().equalsIgnoreCase(target.getScheme())
                && api.getHost().equalsIgnoreCase(target.getHost())
                && port(api) == port(target)) {
            request.header("Authorization", "Bearer " + token);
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
