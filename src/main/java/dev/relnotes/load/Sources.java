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

/** Turns the name of a source into the source. A name that no host owns is a path, or "-" for standard input. */
public final class Sources {
    /** A new host is registered here. The first that owns a name gets it, so the one for any address comes last. */
    private static final List<Host> HOSTS =
            List.of(new GitHub(), new GitLab(), new Helm(), new Images(), new Terraform(), new Web());

    /**
     * A source with its name.
     *
     * @param folder the folder in its repository that an image's label points at, or the empty string
     * @param hasShortTags whether its versions are an image's tags, where "7" means the newest 7.x
     */
    record Opened(String name, Source source, String folder, boolean hasShortTags) {}

    private Sources() {}

    /** Whether a host owns the name, so that it is not a plain path. */
    public static boolean isRemote(String name) {
        return HOSTS.stream().anyMatch(host -> host.owns(name, new Environment(variable -> null)));
    }

    /** Opens a source. For an image, that means the repository which its label names at the given version. */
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

    /** The repository of a link from a chart or an image, which may also be written as git@HOST:PATH or HOST/PATH. */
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
