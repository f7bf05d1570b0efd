package dev.relnotes.load;

import dev.relnotes.model.ReadOptions;
import dev.relnotes.source.Host;
import dev.relnotes.source.LocalFiles;
import dev.relnotes.source.Source;
import dev.relnotes.source.github.GitHub;
import dev.relnotes.source.gitlab.GitLab;
import dev.relnotes.source.web.Web;
import java.util.List;

/** Turns the name of a source into the source. A name that no host owns is a path, or "-" for standard input. */
public final class Sources {
    /** A new host is registered here. The first that owns a name gets it, so the one for any address comes last. */
    private static final List<Host> HOSTS = List.of(new GitHub(), new GitLab(), new Web());

    private Sources() {}

    /** Whether the name is an address rather than a path. */
    public static boolean isRemote(String name) {
        return HOSTS.stream().anyMatch(host -> host.owns(name, variable -> null));
    }

    static Source named(String name, ReadOptions options) {
        for (Host host : HOSTS) {
            if (isRemote(name) && host.owns(name, options.environment())) {
                return host.open(name, options);
            }
        }
        return () -> new LocalFiles(options).read(name);
    }
}
