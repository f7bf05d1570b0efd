package dev.relnotes.source.gitlab;

import dev.relnotes.model.ReadOptions;
import dev.relnotes.model.RelnotesException;
import dev.relnotes.source.Host;
import dev.relnotes.source.Source;
import dev.relnotes.source.http.Endpoint;
import dev.relnotes.source.http.Environment;
import dev.relnotes.source.http.Fetcher;
import dev.relnotes.source.http.ReleasePages;
import dev.relnotes.util.Urls;
import java.net.URI;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads a GitLab project's releases, or one of them. */
public final class GitLab implements Host {
    private static final Pattern NAME = Pattern.compile("gitlab:(\\w[\\w.-]*+(?:/\\w[\\w.-]*+)++)/?(?:@(.+))?");
    private static final Endpoint.Service SERVICE =
            new Endpoint.Service("GitLab", List.of("GITLAB_TOKEN"), "PRIVATE-TOKEN", "", Map.of());

    @Override
    public boolean owns(String name, Function<String, @Nullable String> environment) {
        return name.startsWith("gitlab:");
    }

    @Override
    public Source open(String name, ReadOptions options) {
        Matcher parts = NAME.matcher(name);
        if (!parts.matches()) {
            throw new RelnotesException(
                    name + ": not a source of release notes; use gitlab:GROUP/PROJECT or gitlab:GROUP/PROJECT@TAG");
        }
        Environment environment = new Environment(options.environment());
        URI api = Endpoint.root(SERVICE, environment, "https://gitlab.com/api/v4", "GITLAB_API_URL", "CI_API_V4_URL");
        Endpoint endpoint = Endpoint.withToken(SERVICE, api, environment);
        String tag = parts.group(2);
        URI first = endpoint.resolve("/projects/" + Urls.encoded(parts.group(1)) + "/releases"
                + (tag == null ? "?" + ReleasePages.FULL_PAGE : "/" + Urls.encoded(tag)));
        return new ReleasePages(
                new Fetcher(endpoint, options), "application/json", "gitlab:" + parts.group(1), tag, first);
    }
}
