package dev.relnotes.source.github;

import dev.relnotes.source.LocalFiles;
import dev.relnotes.source.Source;
import dev.relnotes.source.http.Environment;
import dev.relnotes.source.http.Host;
import dev.relnotes.source.http.Network;
import java.net.URI;
import java.nio.file.Files;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Opens a GitHub repository's releases, one release, or a changelog file or folder in it. */
public final class GitHub implements Host {
    private static final String PAGES = ".github.io";
    private static final Pattern PAGE =
            Pattern.compile("/(\\w[\\w-]*+/\\w[\\w.-]*?)(?:\\.git)?(?:/(?:tree|blob)/[^/]++/(.*?)/?|/.*)?");

    @Override
    public boolean owns(String name, Environment environment) {
        if (name.startsWith("github.com/")) {
            return !Files.exists(LocalFiles.path(name));
        }
        return name.startsWith("github:") || GitHubApi.hasPage(name, environment);
    }

    @Override
    public Source open(String name, Network network) {
        GitHubAddress address = GitHubAddress.parse(name);
        GitHubRepository repository = new GitHubRepository(address, network);
        if (address.path() != null) {
            return () -> repository.contents(address);
        }
        return address.ref() == null ? repository : repository.releases();
    }

    /**
     * Finds the GitHub repository that a web address belongs to. A site on GitHub Pages counts too:
     * acme.github.io/charts is served from the repository acme/charts.
     */
    @Override
    public Optional<Link> repositoryAt(URI address, Environment environment) {
        String host =
                String.valueOf(address.getAuthority()).toLowerCase(Locale.ROOT).replaceFirst("^www\\.", "");
        String path = Objects.requireNonNullElse(address.getPath(), "");
        if (host.endsWith(PAGES)) {
            path = "/" + host.replace(PAGES, "") + path.replaceFirst("/index\\.yaml$", "");
            host = GitHubApi.PUBLIC_HOST;
        }
        Matcher page = PAGE.matcher(path);
        if (!page.matches() || !GitHubApi.hasPage("https://" + host, environment)) {
            return Optional.empty();
        }
        String project = page.group(1).toLowerCase(Locale.ROOT);
        return Optional.of(new Link("https://" + host + "/" + project, Objects.requireNonNullElse(page.group(2), "")));
    }
}
