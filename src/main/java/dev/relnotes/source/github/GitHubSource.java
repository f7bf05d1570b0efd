package dev.relnotes.source.github;

import dev.relnotes.model.ReadOptions;
import dev.relnotes.model.RelnotesException;
import dev.relnotes.source.Batch;
import dev.relnotes.source.Decoder;
import dev.relnotes.source.ReleaseJson;
import dev.relnotes.source.Source;
import dev.relnotes.source.http.Endpoint;
import dev.relnotes.source.http.Environment;
import dev.relnotes.source.http.Fetcher;
import dev.relnotes.source.http.ReleasePages;
import dev.relnotes.tree.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** A repository's releases, or a changelog file or folder in it. */
public final class GitHubSource implements Source {
    private static final String JSON = "application/vnd.github+json";
    private static final String RAW = "application/vnd.github.raw+json";
    private static final int MAX_FOLDER_LISTING = 1000;

    private final GitHubAddress address;
    private final Endpoint endpoint;
    private final Fetcher client;
    private final Consumer<String> progress;

    private GitHubSource(GitHubAddress address, Endpoint endpoint, Fetcher client, Consumer<String> progress) {
        this.address = address;
        this.endpoint = endpoint;
        this.client = client;
        this.progress = progress;
    }

    public static Source named(String name, ReadOptions options) {
        GitHubAddress address = GitHubAddress.parse(name);
        Endpoint endpoint = GitHubApi.of(address, new Environment(options.environment()));
        return new GitHubSource(address, endpoint, new Fetcher(endpoint, options), options.progress());
    }

    @Override
    public Batch read() {
        return address.path() == null
                ? new ReleasePages(client, JSON, address.origin(), address.ref(), progress)
                        .from(endpoint.resolve(address.request()))
                : contents()
                        .map(document ->
                                document.inProject(address.project()).onSite(GitHubApi.enterpriseSite(endpoint)))
                        .warning(client.takeWarnings());
    }

    private Batch contents() {
        byte[] bytes = bytes(address);
        String text = Decoder.decode(bytes, address.origin()).text();
        List<Value> listing = text.stripLeading().matches("(?s)\\[\\s*+[{\\]].*")
                ? ReleaseJson.objects(address.origin(), text)
                : null;
        if (listing == null || !listing.stream().allMatch(item -> item.has("type") && item.has("path"))) {
            return Batch.ofFile(address.origin(), bytes);
        }
        if (listing.size() >= MAX_FOLDER_LISTING) {
            throw new RelnotesException(address.origin() + ": GitHub lists only " + MAX_FOLDER_LISTING
                    + " files of a folder; name the files that you need");
        }
        List<Batch> members = new ArrayList<>();
        for (Value item : listing) {
            String path = item.get("path").text();
            GitHubAddress member = address.at(path);
            if (item.get("type").text().equals("dir")) {
                members.add(Batch.ofSubfolder(member.origin()));
            } else if (!path.startsWith(".", path.lastIndexOf('/') + 1)) {
                members.add(Batch.ofFolderMember(() -> Batch.ofFile(member.origin(), bytes(member))));
            }
        }
        return Batch.joined(members);
    }

    private byte[] bytes(GitHubAddress file) {
        progress.accept(file.origin());
        return client.get(endpoint.resolve(file.request()), RAW, file.origin()).body();
    }
}
