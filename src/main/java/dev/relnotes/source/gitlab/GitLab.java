package dev.relnotes.source.gitlab;

import dev.relnotes.model.RelnotesException;
import dev.relnotes.source.Source;
import dev.relnotes.source.http.Endpoint;
import dev.relnotes.source.http.Environment;
import dev.relnotes.source.http.Host;
import dev.relnotes.source.http.Network;
import java.net.URI;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Opens a GitLab project's releases, or one of them. */
public final class GitLab implements Host {
    private static final String PUBLIC_SITE = "https://gitlab.com/";
    private static final String PUBLIC_API = PUBLIC_SITE + "api/v4";
    private static final String PROJECT = "(\\w[\\w.-]*+(?:/\\w[\\w.-]*+)++)";
    private static final Pattern NAME = Pattern.compile("gitlab:" + PROJECT + "/?(?:@(.+))?");

    /**
     * Matches the gitlab.com address of a project or of its list of releases. Any other address on gitlab.com is read
     * as a plain file.
     */
    private static final Pattern PASTED = Pattern.compile(
            Pattern.quote(PUBLIC_SITE) + "(?!api/|.*/(?:raw|uploads)/)" + PROJECT + "(?:/-/releases)?/?");

    /**
     * Matches the path of any web page of a GitLab project. The paths of GitLab's API and of its Helm chart
     * repositories do not match.
     */
    private static final Pattern PAGE = Pattern.compile(
            "(?!/api/|.*(?:index\\.yaml|\\.tgz)$)/" + PROJECT + "(?:/-/(?:tree|blob)/[^/]++/(.*?)/?|/.*)?");

    private static final Endpoint.Service SERVICE =
            new Endpoint.Service("GitLab", List.of("GITLAB_TOKEN"), "PRIVATE-TOKEN", "", Map.of(), 4);

    @Override
    public boolean owns(String name, Environment environment) {
        return name.startsWith("gitlab:") || PASTED.matcher(name).matches();
    }

    /**
     * Opens a GitLab project. The user's token belongs to the configured GitLab server, so if that is a private one, a
     * project on gitlab.com is read without the token.
     */
    @Override
    public Source open(String name, Network network) {
        URI api = configured(network.environment());
        Endpoint endpoint = Endpoint.withToken(SERVICE, api, network.environment());
        Matcher pasted = PASTED.matcher(name);
        if (pasted.matches()) {
            URI publicApi = URI.create(PUBLIC_API);
            Endpoint chosen = Endpoint.sameServer(api, publicApi) ? endpoint : Endpoint.anonymous(SERVICE, publicApi);
            return new GitLabProject(withoutGit(pasted.group(1)), chosen, network);
        }
        Matcher parts = NAME.matcher(name);
        if (!parts.matches()) {
            throw new RelnotesException(
                    name + ": not a source of release notes; use gitlab:GROUP/PROJECT or gitlab:GROUP/PROJECT@TAG");
        }
        GitLabProject project = new GitLabProject(parts.group(1), endpoint, network);
        String tag = parts.group(2);
        return tag == null ? project : project.release(tag);
    }

    @Override
    public Optional<Link> repositoryAt(URI address, Environment environment) {
        Matcher page = PAGE.matcher(Objects.requireNonNullElse(address.getPath(), ""));
        boolean isPublic = "gitlab.com".equalsIgnoreCase(address.getAuthority());
        boolean isOwn = configured(environment).getAuthority().equalsIgnoreCase(address.getAuthority());
        if (!page.matches() || !(isPublic || isOwn)) {
            return Optional.empty();
        }
        String source = (isPublic ? PUBLIC_SITE : "gitlab:") + withoutGit(page.group(1));
        return Optional.of(new Link(source, Objects.requireNonNullElse(page.group(2), "")));
    }

    private static URI configured(Environment environment) {
        return Endpoint.root(SERVICE, environment, PUBLIC_API, "GITLAB_API_URL", "CI_API_V4_URL");
    }

    private static String withoutGit(String project) {
        return project.replaceFirst("\\.git$", "");
    }
}
