package dev.relnotes.source;

import com.fasterxml.jackson.databind.JsonNode;
import dev.relnotes.model.ReadOptions;
import dev.relnotes.model.RelnotesException;
import dev.relnotes.model.Warning;
import java.net.URI;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** A repository's releases, or a changelog file or folder in it. Any failure is an error, never a shorter answer. */
final class GitHubSource {
    private static final int MAX_PAGES = 1000;
    private static final int MAX_FOLDER_LISTING = 1000;

    private final GitHubAddress address;
    private final Endpoint endpoint;
    private final GitHubClient client;
    private final ReadOptions options;
    private final List<Warning> warnings;

    GitHubSource(String name, ReadOptions options, List<Warning> warnings) {
        this.address = GitHubAddress.parse(name);
        this.endpoint = Endpoint.of(address, new Environment(options.environment()));
        this.client = new GitHubClient(endpoint, options, warnings);
        this.options = options;
        this.warnings = warnings;
    }

    void read(Sources.Reader reader) {
        if (address.path() == null) {
            releases(reader);
        } else {
            reader.take(contents().stream()
                    .map(document -> document.inProject(address.project()))
                    .toList());
        }
    }

    private void releases(Sources.Reader reader) {
        String origin = address.origin();
        String name = address.ref() == null ? origin : origin + "@" + address.ref();
        Set<String> pages = new HashSet<>();
        // A release published while we page shifts the list, and one then comes twice.
        Set<String> seen = new HashSet<>();
        String next = endpoint.resolve(address.request()).toString();
        while (!next.isEmpty()) {
            if (!pages.add(next) || pages.size() > MAX_PAGES) {
                throw new RelnotesException(
                        origin + ": the pages of releases go round in a circle or are over the limit of " + MAX_PAGES);
            }
            options.progress().accept(name + ": page " + pages.size());
            Reply reply = client.get(URI.create(next), GitHubClient.JSON, name);
            List<Document> page = new ArrayList<>();
            for (Document release : GitHubJson.documents(origin, Decoder.decode(reply.body(), name))) {
                if (seen.add(release.origin())) {
                    // After a rename the release's own address has the repository's name of today.
                    page.add(
                            release.envelope() != null && release.envelope().url() != null
                                    ? release
                                    : release.inProject(address.project()));
                }
            }
            next = reader.take(page) ? reply.next() : "";
        }
    }

    private List<Document> contents() {
        String text = text(address);
        List<JsonNode> listing =
                text.stripLeading().matches("(?s)\\[\\s*+[{\\]].*") ? GitHubJson.objects(address.origin(), text) : null;
        if (listing == null || !listing.stream().allMatch(item -> item.has("type") && item.has("path"))) {
            return Contents.of(address.origin(), text);
        }
        if (listing.size() >= MAX_FOLDER_LISTING) {
            throw new RelnotesException(address.origin() + ": GitHub lists only " + MAX_FOLDER_LISTING
                    + " files of a folder; name the files that you need");
        }
        List<Document> documents = new ArrayList<>();
        for (JsonNode item : listing) {
            String path = item.get("path").asText();
            GitHubAddress member = address.at(path);
            if (item.get("type").asText().equals("dir")) {
                warnings.add(LocalFiles.skippedFolder(member.origin()));
            } else if (!path.startsWith(".", path.lastIndexOf('/') + 1)) {
                documents.addAll(LocalFiles.folderMember(() -> Contents.of(member.origin(), text(member)), warnings));
            }
        }
        return documents;
    }

    private String text(GitHubAddress file) {
        options.progress().accept(file.origin());
        return Decoder.decode(
                client.get(endpoint.resolve(file.request()), GitHubClient.RAW, file.origin())
                        .body(),
                file.origin());
    }
}
