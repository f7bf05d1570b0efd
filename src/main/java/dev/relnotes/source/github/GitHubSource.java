package dev.relnotes.source.github;

import dev.relnotes.model.ReadOptions;
import dev.relnotes.model.RelnotesException;
import dev.relnotes.source.Batch;
import dev.relnotes.source.Decoder;
import dev.relnotes.source.Document;
import dev.relnotes.source.ReleaseJson;
import dev.relnotes.source.Source;
import dev.relnotes.source.http.Environment;
import dev.relnotes.source.http.Reply;
import dev.relnotes.tree.Value;
import java.net.URI;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;

/** A repository's releases, or a changelog file or folder in it. */
public final class GitHubSource implements Source {
    private static final int MAX_PAGES = 1000;
    private static final int MAX_FOLDER_LISTING = 1000;

    private final GitHubAddress address;
    private final Endpoint endpoint;
    private final GitHubClient client;
    private final Consumer<String> progress;
    private final Set<String> pages = new HashSet<>();

    /** A release published while we page shifts the list, and one then comes twice. */
    private final Set<String> seen = new HashSet<>();

    private GitHubSource(GitHubAddress address, Endpoint endpoint, GitHubClient client, Consumer<String> progress) {
        this.address = address;
        this.endpoint = endpoint;
        this.client = client;
        this.progress = progress;
    }

    public static Source named(String name, ReadOptions options) {
        GitHubAddress address = GitHubAddress.parse(name);
        Endpoint endpoint = Endpoint.of(address, new Environment(options.environment()));
        return new GitHubSource(address, endpoint, new GitHubClient(endpoint, options), options.progress());
    }

    @Override
    public Batch read() {
        return address.path() == null
                ? releases(endpoint.resolve(address.request()).toString())
                : contents()
                        .map(document -> document.inProject(address.project()))
                        .warning(client.takeWarnings());
    }

    private Batch releases(String page) {
        String origin = address.origin();
        String name = address.ref() == null ? origin : origin + "@" + address.ref();
        if (!pages.add(page) || pages.size() > MAX_PAGES) {
            throw new RelnotesException(
                    origin + ": the pages of releases go round in a circle or are over the limit of " + MAX_PAGES);
        }
        progress.accept(name + ": page " + pages.size());
        Reply reply = client.get(URI.create(page), GitHubClient.JSON, name);
        List<Document> releases = new ArrayList<>();
        for (Document release : ReleaseJson.documents(
                origin,
                ReleaseJson.objects(origin, Decoder.decode(reply.body(), name).text()))) {
            if (seen.add(release.origin())) {
                // After a rename the release's own address has the repository's name of today.
                releases.add(
                        release.envelope() != null && release.envelope().url() != null
                                ? release
                                : release.inProject(address.project()));
            }
        }
        return new Batch(releases, client.takeWarnings(), reply.next().isEmpty() ? null : () -> releases(reply.next()));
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
        return client.get(endpoint.resolve(file.request()), GitHubClient.RAW, file.origin())
                .body();
    }
}
