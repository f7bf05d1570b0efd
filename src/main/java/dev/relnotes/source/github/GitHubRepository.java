package dev.relnotes.source.github;

import dev.relnotes.model.RelnotesException;
import dev.relnotes.source.Batch;
import dev.relnotes.source.Decoder;
import dev.relnotes.source.ReleaseJson;
import dev.relnotes.source.Repository;
import dev.relnotes.source.Source;
import dev.relnotes.source.TreeListing;
import dev.relnotes.source.http.Endpoint;
import dev.relnotes.source.http.Fetcher;
import dev.relnotes.source.http.Network;
import dev.relnotes.source.http.Refusal;
import dev.relnotes.source.http.ReleasePages;
import dev.relnotes.tree.Value;
import dev.relnotes.util.Urls;
import java.net.URI;
import java.util.ArrayList;
import java.util.List;

/** Reads the releases and the files of one repository through GitHub's API. */
final class GitHubRepository implements Repository {
    private static final String JSON = "application/vnd.github+json";
    private static final String RAW = "application/vnd.github.raw+json";
    private static final int MAX_FOLDER_LISTING = 1000;

    private final GitHubAddress address;
    private final Endpoint endpoint;
    private final Fetcher fetcher;

    GitHubRepository(GitHubAddress address, Network network) {
        this.address = address;
        this.endpoint = GitHubApi.of(address, network.environment());
        this.fetcher = new Fetcher(endpoint, network);
    }

    @Override
    public Batch read() {
        return releases().read();
    }

    /**
     * Returns a source that reads only the repository's GitHub releases and none of its files. If the user named a tag,
     * it reads just that release.
     */
    Source releases() {
        URI first = endpoint.resolve(address.request());
        return new ReleasePages(fetcher, JSON, address.origin(), address.ref(), first);
    }

    @Override
    public String whyEmpty() {
        return "no release notes found; if the project keeps a changelog file, name it as github:OWNER/REPO/PATH";
    }

    @Override
    public String project() {
        return address.project();
    }

    /** GitHub truncates the listing of a whole tree at 100,000 entries. Then each folder is listed by itself. */
    @Override
    public List<String> paths(List<String> folders) {
        TreeListing whole = tree("HEAD?recursive=1");
        List<String> paths = new ArrayList<>(whole.paths());
        for (String folder : whole.truncated() ? folders : List.<String>of()) {
            try {
                String prefix = folder.isEmpty() ? "" : folder + "/";
                tree(Urls.encoded("HEAD:" + folder)).paths().forEach(name -> paths.add(prefix + name));
            } catch (Refusal e) {
                if (!Refusal.isNotFound(e)) {
                    throw e;
                }
            }
        }
        return paths.stream().distinct().toList();
    }

    private TreeListing tree(String request) {
        URI uri = endpoint.resolve("/repos/" + project() + "/git/trees/" + request);
        return TreeListing.read(fetcher.download(uri, JSON, address.origin()).open(), address.origin());
    }

    @Override
    public Source open(File file) {
        return () -> contents(new GitHubAddress(address.host(), project(), file.path(), file.ref()));
    }

    Batch contents(GitHubAddress place) {
        return fileOrFolder(place)
                .map(document -> document.inProject(project(), GitHubApi.enterpriseSite(endpoint)))
                .warning(fetcher.takeWarnings());
    }

    private Batch fileOrFolder(GitHubAddress place) {
        byte[] bytes = download(place);
        String text = Decoder.decode(bytes, place.origin()).text();
        boolean isList = text.matches("(?s)\\s*+\\[\\s*+[{\\]].*");
        List<Value> listing = isList ? ReleaseJson.objects(place.origin(), text) : List.of();
        if (!isList || !listing.stream().allMatch(item -> item.has("type") && item.has("path"))) {
            return Batch.ofFile(place.origin(), bytes);
        }
        if (listing.size() >= MAX_FOLDER_LISTING) {
            throw new RelnotesException(place.origin() + ": GitHub lists only " + MAX_FOLDER_LISTING
                    + " files of a folder; name the files that you need");
        }
        List<Batch> members = new ArrayList<>();
        for (Value item : listing) {
            String path = item.get("path").text();
            GitHubAddress member = place.at(path);
            if (item.get("type").text().equals("dir")) {
                members.add(Batch.ofSubfolder(member.origin()));
            } else if (!path.startsWith(".", path.lastIndexOf('/') + 1)) {
                members.add(Batch.ofFolderMember(() -> Batch.ofFile(member.origin(), download(member))));
            }
        }
        return Batch.joined(members);
    }

    private byte[] download(GitHubAddress file) {
        return fetcher.download(endpoint.resolve(file.request()), RAW, file.origin())
                .bytes();
    }
}
