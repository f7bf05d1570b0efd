package dev.relnotes.source.github;

import dev.relnotes.model.ReadOptions;
import dev.relnotes.model.RelnotesException;
import dev.relnotes.source.Batch;
import dev.relnotes.source.Decoder;
import dev.relnotes.source.Host;
import dev.relnotes.source.LocalFiles;
import dev.relnotes.source.ReleaseJson;
import dev.relnotes.source.Repository;
import dev.relnotes.source.Source;
import dev.relnotes.source.http.Endpoint;
import dev.relnotes.source.http.Environment;
import dev.relnotes.source.http.Fetcher;
import dev.relnotes.source.http.ReleasePages;
import dev.relnotes.tree.Value;
import java.net.URI;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads a GitHub repository's releases, or a changelog file or folder in it. */
public final class GitHub implements Host {
    private static final String JSON = "application/vnd.github+json";
    private static final String RAW = "application/vnd.github.raw+json";
    private static final int MAX_FOLDER_LISTING = 1000;

    @Override
    public boolean owns(String name, Function<String, @Nullable String> environment) {
        if (name.startsWith("github.com/")) {
            return !Files.exists(LocalFiles.path(name));
        }
        return name.startsWith("github:") || GitHubApi.hasPage(name, new Environment(environment));
    }

    @Override
    public Source open(String name, ReadOptions options) {
        GitHubAddress address = GitHubAddress.parse(name);
        Endpoint endpoint = GitHubApi.of(address, new Environment(options.environment()));
        Fetcher fetcher = new Fetcher(endpoint, options);
        if (address.path() != null) {
            return () -> contents(address, endpoint, fetcher)
                    .map(document -> document.inProject(address.project(), GitHubApi.enterpriseSite(endpoint)))
                    .warning(fetcher.warnings());
        }
        URI first = endpoint.resolve(address.request());
        Source pages = new ReleasePages(fetcher, JSON, address.origin(), address.ref(), first);
        return address.ref() == null ? new Releases(address, pages) : pages;
    }

    private record Releases(GitHubAddress address, Source pages) implements Repository {
        @Override
        public Batch read() {
            return pages.read();
        }

        @Override
        public String whyEmpty() {
            return "no release notes found; if the project keeps a changelog file, name it as github:OWNER/REPO/PATH";
        }

        @Override
        public String sourceOf(String path) {
            if (address.host() == null) {
                return address.at(path).origin();
            }
            return "https://" + address.host() + "/" + address.project() + "/blob/HEAD/" + path;
        }

        @Override
        public Stream<String> pathsLinkedIn(String text) {
            String toFile = "(?i)/" + Pattern.quote(address.project()) + "/(?:blob|tree)/[^/\\s]++/([\\w./-]*\\w)";
            return Pattern.compile(toFile).matcher(text).results().map(link -> link.group(1));
        }
    }

    private static Batch contents(GitHubAddress address, Endpoint endpoint, Fetcher fetcher) {
        Function<GitHubAddress, byte[]> download =
                file -> fetcher.bytes(endpoint.resolve(file.request()), RAW, file.origin());
        byte[] bytes = download.apply(address);
        String text = Decoder.decode(bytes, address.origin()).text();
        boolean isList = text.matches("(?s)\\s*+\\[\\s*+[{\\]].*");
        List<Value> listing = isList ? ReleaseJson.objects(address.origin(), text) : List.of();
        if (!isList || !listing.stream().allMatch(item -> item.has("type") && item.has("path"))) {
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
                members.add(Batch.ofFolderMember(() -> Batch.ofFile(member.origin(), download.apply(member))));
            }
        }
        return Batch.joined(members);
    }
}
