package dev.relnotes.source.helm;

import dev.relnotes.source.Batch;
import dev.relnotes.source.Checksums;
import dev.relnotes.source.Document;
import dev.relnotes.source.http.Endpoint;
import dev.relnotes.source.http.Environment;
import dev.relnotes.source.http.Fetcher;
import dev.relnotes.source.http.Network;
import dev.relnotes.tree.Value;
import java.net.URI;
import java.util.List;
import java.util.Map;

/** A chart in a repository that has an index.yaml. */
final class IndexedChart implements Chart {
    private final String name;
    private final URI address;
    private final Network network;
    private final Fetcher fetcher;

    IndexedChart(String repository, String name, Network network) {
        this.name = name;
        this.address = Environment.sourceAddress(repository + "/index.yaml");
        this.network = network;
        this.fetcher = new Fetcher(Endpoint.ofFiles(address), network);
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public String origin() {
        return Environment.shown(address);
    }

    private IndexEntries entries() {
        return network.once(
                IndexEntries.class,
                List.of(address, name),
                () -> IndexEntries.read(fetcher.download(address, "*/*", origin()), name, origin()));
    }

    @Override
    public List<String> versions() {
        return entries().versions();
    }

    @Override
    public Batch changes(List<String> versions) {
        Document index = Document.of(origin(), entries().indexOf(versions), Document.Syntax.YAML);
        return new Batch(List.of(index), fetcher.takeWarnings(), null);
    }

    @Override
    public Value metadata(String version) {
        return entries().fieldsOf(version);
    }

    @Override
    public Map<String, byte[]> files(String version) {
        Value entry = metadata(version);
        String what = "the archive of " + name + " " + version;
        String location = entry.at("urls").texts().stream()
                .findFirst()
                .orElseThrow(() -> new NoArchiveException(origin() + " has no address for " + what));
        byte[] archive = fetcher.download(fetcher.follow(address, location, what), "*/*", what)
                .bytes();
        String digest = entry.find("digest");
        if (digest != null) {
            Checksums.require(digest, archive, what);
        }
        return new ChartFiles(what, network.options()).ofArchive(archive);
    }
}
