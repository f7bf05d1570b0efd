package dev.relnotes.source.gitlab;

import dev.relnotes.source.Batch;
import dev.relnotes.source.Repository;
import dev.relnotes.source.Source;
import dev.relnotes.source.TreeListing;
import dev.relnotes.source.http.Endpoint;
import dev.relnotes.source.http.Fetcher;
import dev.relnotes.source.http.Network;
import dev.relnotes.source.http.Refusal;
import dev.relnotes.source.http.ReleasePages;
import dev.relnotes.source.http.Reply;
import dev.relnotes.util.Urls;
import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** Reads the releases and the files of one project through GitLab's API. */
final class GitLabProject implements Repository {
    private static final String JSON = "application/json";
    private static final int MAX_PAGES_OF_FOLDER = 20;

    private final String project;
    private final String origin;
    private final Endpoint endpoint;
    private final Fetcher fetcher;

    GitLabProject(String project, Endpoint endpoint, Network network) {
        this.project = project;
        this.origin = "gitlab:" + project;
        this.endpoint = endpoint;
        this.fetcher = new Fetcher(endpoint, network);
    }

    private URI api(String request) {
        return endpoint.resolve("/projects/" + Urls.encoded(project) + request);
    }

    @Override
    public Batch read() {
        return new ReleasePages(fetcher, JSON, origin, null, api("/releases?" + ReleasePages.FULL_PAGE)).read();
    }

    Source release(String tag) {
        return new ReleasePages(fetcher, JSON, origin, tag, api("/releases/" + Urls.encoded(tag)));
    }

    @Override
    public String project() {
        return project;
    }

    /**
     * Lists only the files in the given folders. GitLab lists a hundred files at a time, so a whole repository would
     * cost too many requests.
     */
    @Override
    public List<String> paths(List<String> folders) {
        List<String> paths = new ArrayList<>();
        for (String folder : folders) {
            String page = api("/repository/tree?" + ReleasePages.FULL_PAGE + "&path=" + Urls.encoded(folder))
                    .toString();
            try {
                for (int count = 0; !page.isEmpty() && count < MAX_PAGES_OF_FOLDER; count++) {
                    Reply reply = fetcher.get(URI.create(page), JSON, origin);
                    paths.addAll(TreeListing.read(reply.body().open(), origin).paths());
                    page = reply.next();
                }
            } catch (Refusal e) {
                if (folder.isEmpty() || !Refusal.isNotFound(e)) {
                    throw e;
                }
            }
        }
        return paths;
    }

    @Override
    public Source open(File file) {
        String ref = Urls.encoded(Objects.requireNonNullElse(file.ref(), "HEAD"));
        URI raw = api("/repository/files/" + Urls.encoded(file.path()) + "/raw?ref=" + ref);
        String name = origin + "/" + file.path();
        return () -> Batch.ofFile(name, fetcher.download(raw, "*/*", name).bytes());
    }
}
