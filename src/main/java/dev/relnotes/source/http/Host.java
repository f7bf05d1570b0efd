package dev.relnotes.source.http;

import dev.relnotes.source.Source;
import java.net.URI;
import java.util.Optional;

/**
 * A kind of server that has release notes, such as GitLab. To add a kind, implement this interface and list the class
 * in {@code load.Sources}.
 */
public interface Host {
    /**
     * The git repository that a web link leads to.
     *
     * @param source the name under which the repository's releases are read, such as "https://github.com/acme/rocket"
     * @param folder the folder in the repository that the link points at, or the empty string
     */
    record Link(String source, String folder) {}

    /**
     * Whether this kind of server handles a source with the given name, as GitHub handles "github:acme/rocket".
     * Environment variables may name a private server of the same kind.
     */
    boolean owns(String name, Environment environment);

    /** Validates the name of a source of release notes and returns that source, without fetching anything yet. */
    Source open(String name, Network network);

    /**
     * Finds the repository on this kind of server that an https address belongs to. The address may come from the
     * {@code home} field of a Helm chart, for example.
     */
    default Optional<Link> repositoryAt(URI address, Environment environment) {
        return Optional.empty();
    }
}
