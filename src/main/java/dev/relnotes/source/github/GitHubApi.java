package dev.relnotes.source.github;

import dev.relnotes.source.http.Endpoint;
import dev.relnotes.source.http.Environment;
import java.net.URI;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Chooses GitHub's API, or an Enterprise Server's, for an address. */
public final class GitHubApi {
    static final String PUBLIC_HOST = "github.com";
    private static final String PUBLIC_API_VARIABLE = "RELNOTES_GITHUB_COM_API_URL";
    private static final Endpoint.Service SERVICE = new Endpoint.Service(
            "GitHub",
            List.of("GH_TOKEN", "GITHUB_TOKEN"),
            "Authorization",
            "Bearer ",
            Map.of("X-GitHub-Api-Version", "2022-11-28"));

    private GitHubApi() {}

    static Endpoint of(GitHubAddress address, Environment environment) {
        URI api = configured(environment);
        String host = address.host();
        return host == null || serves(api, host)
                ? Endpoint.withToken(SERVICE, api, environment)
                : Endpoint.anonymous(SERVICE, publicApi(environment));
    }

    /** Whether a source's name is GitHub's, or the address of a page on it. A release's download is a plain file. */
    public static boolean owns(String name, Environment environment) {
        String host = name.replaceFirst("^(?:https?://)?(?:www\\.)?", "").split("/", 2)[0];
        return name.startsWith("github:")
                || !name.contains("/releases/download/")
                        && (host.equalsIgnoreCase(PUBLIC_HOST)
                                || host.equals("raw.githubusercontent.com")
                                || serves(configured(environment), host));
    }

    /** Where an Enterprise API's pages are; null for any other. */
    static @Nullable String enterpriseSite(Endpoint endpoint) {
        String api = endpoint.resolve("").toString();
        String site = api.replaceFirst("/api/v3$", "").replaceFirst("//api\\.(?=.*\\.ghe\\.com$)", "//");
        return site.equals(api) ? null : site;
    }

    private static URI configured(Environment environment) {
        String configured = environment.first("GITHUB_API_URL");
        return configured == null ? publicApi(environment) : Endpoint.root("GITHUB_API_URL", configured, SERVICE);
    }

    private static URI publicApi(Environment environment) {
        return Endpoint.root(
                PUBLIC_API_VARIABLE,
                Objects.requireNonNullElse(environment.first(PUBLIC_API_VARIABLE), "https://api.github.com"),
                SERVICE);
    }

    private static boolean serves(URI api, String host) {
        return host.equalsIgnoreCase(api.getAuthority()) || ("api." + host).equalsIgnoreCase(api.getAuthority());
    }
}
