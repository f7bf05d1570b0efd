package dev.relnotes.source.github;

import dev.relnotes.source.http.Endpoint;
import dev.relnotes.source.http.Environment;
import java.net.URI;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Chooses which API to ask about a GitHub address: that of github.com, or that of a GitHub Enterprise Server. */
final class GitHubApi {
    static final String PUBLIC_HOST = "github.com";
    private static final String PUBLIC_API = "https://api.github.com";
    private static final String PUBLIC_API_VARIABLE = "RELNOTES_GITHUB_COM_API_URL";

    /** GitHub asks its clients to make their requests one after another. */
    private static final int PARALLEL_REQUESTS = 1;

    private static final Endpoint.Service SERVICE = new Endpoint.Service(
            "GitHub",
            List.of("GH_TOKEN", "GITHUB_TOKEN"),
            "Authorization",
            "Bearer ",
            Map.of("X-GitHub-Api-Version", "2022-11-28"),
            PARALLEL_REQUESTS);

    private GitHubApi() {}

    static Endpoint of(GitHubAddress address, Environment environment) {
        URI api = configured(environment);
        String host = address.host();
        if (host == null || serves(api, host)) {
            return Endpoint.withToken(SERVICE, api, environment);
        }
        return Endpoint.anonymous(SERVICE, Endpoint.root(SERVICE, environment, PUBLIC_API, PUBLIC_API_VARIABLE));
    }

    /**
     * Whether an address is a web page of github.com or of the configured GitHub Enterprise Server. The download link
     * of a release's file does not count.
     */
    static boolean hasPage(String address, Environment environment) {
        if (!address.matches("https?://.*") || address.contains("/releases/download/")) {
            return false;
        }
        String host = address.replaceFirst("^https?://(?:www\\.)?", "").split("/", 2)[0];
        return host.equalsIgnoreCase(PUBLIC_HOST)
                || host.equals("raw.githubusercontent.com")
                || serves(configured(environment), host);
    }

    /** The address of an Enterprise server's web pages, worked out from that of its API. Null for github.com. */
    static @Nullable String enterpriseSite(Endpoint endpoint) {
        String api = endpoint.resolve("").toString();
        String site = api.replaceFirst("/api/v3$", "").replaceFirst("//api\\.(?=.*\\.ghe\\.com$)", "//");
        return site.equals(api) ? null : site;
    }

    private static URI configured(Environment environment) {
        return Endpoint.root(SERVICE, environment, PUBLIC_API, "GITHUB_API_URL", PUBLIC_API_VARIABLE);
    }

    private static boolean serves(URI api, String host) {
        return host.equalsIgnoreCase(api.getAuthority()) || ("api." + host).equalsIgnoreCase(api.getAuthority());
    }
}
