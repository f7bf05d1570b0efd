package dev.relnotes.source.http;

import dev.relnotes.model.RelnotesException;
import dev.relnotes.source.Batch;
import dev.relnotes.source.Decoder;
import dev.relnotes.source.Document;
import dev.relnotes.source.ReleaseJson;
import java.net.URI;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A host's list of releases, a page at a time. */
public final class ReleasePages {
    public static final String FULL_PAGE = "per_page=100";
    private static final String SMALL_PAGE = "per_page=20";
    private static final int MAX_PAGES = 1000;

    private final Fetcher fetcher;
    private final String accept;
    private final String origin;
    private final String name;
    private final String project;
    private final Consumer<String> progress;
    private final Set<String> pages = new HashSet<>();

    /** A release published while we page shifts the list, and one then comes twice. */
    private final Set<String> seen = new HashSet<>();

    /** @param tag the one release that is asked for, if any */
    public ReleasePages(
            Fetcher fetcher, String accept, String origin, @Nullable String tag, Consumer<String> progress) {
        this.fetcher = fetcher;
        this.accept = accept;
        this.origin = origin;
        this.name = tag == null ? origin : origin + "@" + tag;
        this.project = origin.substring(origin.indexOf(':') + 1);
        this.progress = progress;
    }

    public Batch from(URI first) {
        return read(first.toString(), first.toString());
    }

    private Batch read(String page, String first) {
        if (!pages.add(page) || pages.size() > MAX_PAGES) {
            throw new RelnotesException(
                    origin + ": the pages of releases go round in a circle or are over the limit of " + MAX_PAGES);
        }
        progress.accept(name + ": page " + pages.size());
        Reply reply;
        try {
            reply = fetcher.get(URI.create(page), accept, name);
        } catch (Refusal e) {
            if (e.status != 504 || !first.contains(FULL_PAGE)) {
                throw e;
            }
            // Releases with many assets make a full page too slow for the host.
            return from(URI.create(first.replace(FULL_PAGE, SMALL_PAGE)));
        }
        List<Document> releases = new ArrayList<>();
        for (Document release : ReleaseJson.documents(
                origin,
                ReleaseJson.objects(origin, Decoder.decode(reply.body(), name).text()))) {
            if (seen.add(release.origin())) {
                // After a rename the release's own address has the repository's name of today.
                releases.add(
                        release.envelope() != null && release.envelope().url() != null
                                ? release
                                : release.inProject(project));
            }
        }
        return new Batch(
                releases, fetcher.takeWarnings(), reply.next().isEmpty() ? null : () -> read(reply.next(), first));
    }
}
