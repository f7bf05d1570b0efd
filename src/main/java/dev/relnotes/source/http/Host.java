package dev.relnotes.source.http;

import dev.relnotes.source.Source;
import java.net.URI;
import java.util.Optional;

/** A kind of server that has release notes, such as GitLab. A new one is registered in {@code load.Sources}. */
public interface Host {
    /**
     * A repository that a link leads to.
     *
     * @param source the name under which its releases are read, such as "https://github.com/acme/rocket"
     * @param folder the folder in it that the link points at, or the empty string
     */
    record Link(String source, String folder) {}

    /** Whether a source's name is this host's. The environment variables may name a private server of its kind. */
    boolean owns(String name, Environment environment);

    /** Checks the name and returns its source, without fetching anything yet. */
    Source open(String name, Network network);

    /** The repository on this host that an https address belongs to, such as a chart's {@code home}. */
    default Optional<Link> repositoryAt(URI address, Environment environment) {
        return Optional.empty();
    }
}
