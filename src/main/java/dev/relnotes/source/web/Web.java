package dev.relnotes.source.web;

import dev.relnotes.source.Batch;
import dev.relnotes.source.Source;
import dev.relnotes.source.http.Endpoint;
import dev.relnotes.source.http.Environment;
import dev.relnotes.source.http.Fetcher;
import dev.relnotes.source.http.Host;
import dev.relnotes.source.http.Network;
import java.net.URI;

/** Reads a file of release notes from any web address. The server is never sent a token. */
public final class Web implements Host {
    @Override
    public boolean owns(String name, Environment environment) {
        return name.matches("https?://.*");
    }

    @Override
    public Source open(String name, Network network) {
        URI address = Environment.sourceAddress(name);
        String origin = Environment.shown(address);
        Fetcher fetcher = new Fetcher(Endpoint.ofFiles(address), network);
        return () -> Batch.ofFile(
                        origin, fetcher.download(address, "*/*", origin).bytes())
                .warning(fetcher.takeWarnings());
    }
}
