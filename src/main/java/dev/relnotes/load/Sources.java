package dev.relnotes.load;

import dev.relnotes.model.RelnotesException;
import dev.relnotes.source.LocalFiles;
import dev.relnotes.source.Referral;
import dev.relnotes.source.Repository;
import dev.relnotes.source.Source;
import dev.relnotes.source.github.GitHub;
import dev.relnotes.source.gitlab.GitLab;
import dev.relnotes.source.helm.Helm;
import dev.relnotes.source.http.Environment;
import dev.relnotes.source.http.Host;
import dev.relnotes.source.http.Network;
import dev.relnotes.source.oci.Images;
import dev.relnotes.source.terraform.Terraform;
import dev.relnotes.source.web.Web;
import java.net.URI;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Opens a source of release notes by its name, such as {@code github:acme/rocket} or a web address. Any other name is a
 * local path, or "-" for standard input.
 */
public final class Sources {
    /**
     * The kinds of server that notes can be read from; a new kind is added here. The first one that recognises a
     * source's name handles it, so the one for any web address comes last.
     */
    private static final List<Host> HOSTS =
            List.of(new GitHub(), new GitLab(), new Helm(), new Images(), new Terraform(), new Web());

    /**
     * An opened source of release notes, with the name that the user gave it.
     *
     * @param folder for a container image, the folder in its repository that its label points at; else the empty string
     * @param hasShortTags whether the versions are an image's tags, where "7" means the newest 7.x
     */
    record Opened(String name, Source source, String folder, boolean hasShortTags) {}

    private Sources() {}

    /**
     * Whether a source's name has a prefix such as {@code github:}, {@code helm:} or {@code https://}, and so is not a
     * plain path.
     */
    public static boolean isRemote(String name) {
        return HOSTS.stream().anyMatch(host -> host.owns(name, new Environment(variable -> null)));
    }

    /**
     * Opens a source of release notes. For a container image, it opens the git repository that the image's label names
     * at the given version.
     */
    static Opened open(String name, @Nullable String version, Network network) {
        Source source = named(name, network);
        if (!(source instanceof Referral referral)) {
            return new Opened(name, source, "", false);
        }
        Host.Link link = repositoryAt(referral.repositoryAddress(version), network)
                .orElseThrow(() -> new RelnotesException(name + ": its repository is on no host whose releases "
                        + "relnotes reads; a manifest can name the source of its notes"));
        return new Opened(link.source(), named(link.source(), network), link.folder(), referral.hasShortTags());
    }

    static Source named(String name, Network network) {
        for (Host host : HOSTS) {
            if (isRemote(name) && host.owns(name, network.environment())) {
                return host.open(name, network);
            }
        }
        return () -> new LocalFiles(network.options()).read(name);
    }

    /** Opens a repository that {@link #repositoryAt} found. */
    static Repository repository(Host.Link link, Network network) {
        return (Repository) named(link.source(), network);
    }

    /**
     * Finds the git repository that a link in a Helm chart or a container image leads to. Besides a web address, the
     * link may be written as git@HOST:PATH or HOST/PATH.
     */
    static Optional<Host.Link> repositoryAt(String link, Network network) {
        String place =
                link.strip().replaceFirst("^git@([^:/]++):", "$1/").replaceFirst("^[\\w+]++://(?:[^/@]*+@)?", "");
        URI address;
        try {
            address = Environment.httpAddress("the link", "https://" + place);
        } catch (RelnotesException notAnAddress) {
            return Optional.empty();
        }
        return HOSTS.stream()
                .flatMap(host -> host.repositoryAt(address, network.environment()).stream())
                .filter(found -> named(found.source(), network) instanceof Repository)
                .findFirst();
    }
}
