package dev.relnotes.source.http;

import dev.relnotes.model.RelnotesException;
import dev.relnotes.source.Batch;
import dev.relnotes.source.Decoder;
import dev.relnotes.source.Document;
import dev.relnotes.source.ReleaseJson;
import dev.relnotes.source.Source;
import dev.relnotes.tree.Value;
import java.net.URI;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reads a host's list of releases, a page at a time. */
public final class ReleasePages implements Source {
    public static final String FULL_PAGE = "per_page=100";
    private static final String SMALL_PAGE = "per_page=20";
    private static final int MAX_PAGES = 1000;

    private final Fetcher fetcher;
    private final String accept;
    private final String origin;
    private final String name;
    private URI first;
    private final Set<String> pages = new HashSet<>();

    /**
     * The releases that have been read so far, for dropping duplicates. If a release is published between two requests,
     * the pages shift and another release is listed twice.
     */
    private final Set<String> seen = new HashSet<>();

    /**
     * Makes a reader of GitHub or GitLab releases that starts at the address {@code first}. If a tag is given, that is
     * the address of one release and not of a list.
     */
    public ReleasePages(Fetcher fetcher, String accept, String origin, @Nullable String tag, URI first) {
        this.fetcher = fetcher;
        this.accept = accept;
        this.origin = origin;
        this.name = tag == null ? origin : origin + "@" + tag;
        this.first = first;
    }

    @Override
    public Batch read() {
        return read(first.toString());
    }

    private Batch read(String page) {
        if (!pages.add(page) || pages.size() > MAX_PAGES) {
            throw new RelnotesException(
                    origin + ": the pages of releases go round in a circle or are over the limit of " + MAX_PAGES);
        }
        fetcher.network.options().progress().accept(name + ": page " + pages.size());
        Reply reply;
        try {
            reply = fetcher.get(URI.create(page), accept, name);
        } catch (Refusal e) {
            if (e.status != 504 || !first.toString().contains(FULL_PAGE)) {
                throw e;
            }
            // The server times out on a page of 100 releases that have many assets, so the listing starts again with
            // smaller pages.
            first = URI.create(first.toString().replace(FULL_PAGE, SMALL_PAGE));
            return read();
        }
        List<Value> objects = ReleaseJson.objects(
                origin, Decoder.decode(reply.body().bytes(), name).text());
        List<Document> releases = ReleaseJson.documents(origin, objects).stream()
                .filter(release -> seen.add(release.origin()))
                .map(this::withProject)
                .toList();
        return new Batch(releases, fetcher.takeWarnings(), reply.next().isEmpty() ? null : () -> read(reply.next()));
    }

    /**
     * Sets the repository's name on a release that has no web address. A release with an address takes the name from
     * there, because the repository may have been renamed.
     */
    private Document withProject(Document release) {
        if (release.envelope() != null && release.envelope().url() != null) {
            return release;
        }
        return release.inProject(origin.substring(origin.indexOf(':') + 1), null);
    }
}
