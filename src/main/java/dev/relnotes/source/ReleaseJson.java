package dev.relnotes.source;

import dev.relnotes.model.RelnotesException;
import dev.relnotes.tree.Value;
import dev.relnotes.tree.ValueReader;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads releases from the JSON of GitHub's and GitLab's APIs, and from that of {@code gh release view}. */
public final class ReleaseJson {
    private static final int BODY_LIMIT = 125_000;
    private static final int SHORTEST_CUT_BODY = 124_000;

    private ReleaseJson() {}

    /**
     * Parses a text that holds one or more JSON values, and returns them as one list in which each array is replaced by
     * its elements.
     */
    public static List<Value> objects(String origin, String json) {
        return ValueReader.read(origin, json, false).stream()
                .flatMap(ReleaseJson::flattened)
                .toList();
    }

    private static Stream<Value> flattened(Value value) {
        return value.isList() ? value.oneOrMore().stream().flatMap(ReleaseJson::flattened) : Stream.of(value);
    }

    /**
     * Whether the JSON is an answer of GitHub's or GitLab's API for releases. An error object counts too, so that its
     * message can be shown.
     */
    static boolean recognises(List<Value> objects) {
        return objects.isEmpty() || objects.stream().anyMatch(object -> isRelease(object) || object.has("message"));
    }

    private static boolean isRelease(Value object) {
        return object.has("tag_name") || object.has("tagName") || object.has("body") || object.has("released_at");
    }

    public static List<Document> documents(String origin, List<Value> releases) {
        if (!releases.isEmpty()
                && releases.stream().allMatch(release -> release.has("tagName") && !release.has("body"))) {
            throw new RelnotesException(origin + ": these releases have no body, as from `gh release list`; use "
                    + "`gh release view TAG --json tagName,body` or `gh api --paginate repos/OWNER/REPO/releases`");
        }
        List<Document> documents = new ArrayList<>();
        for (Value release : releases) {
            requireRelease(origin, release);
            if (!isTrue(release, "draft", "isDraft")) {
                documents.add(document(origin, release));
            }
        }
        return documents;
    }

    private static void requireRelease(String origin, Value object) {
        if (isRelease(object)) {
            return;
        }
        String message = object.find("message");
        if (message != null) {
            throw new RelnotesException(origin + ": this is an error from GitHub or GitLab, not a release: " + message);
        }
        throw new UnusableInputException(
                origin, "this JSON has something else than a release on line " + object.line());
    }

    private static Document document(String origin, Value release) {
        String tag = release.find("tag_name", "tagName");
        Object content =
                release.at(release.has("body") ? "body" : "description").content();
        String body = content instanceof String text ? text : "";
        Envelope envelope = new Envelope(
                tag,
                release.find("name"),
                release.find("published_at", "publishedAt", "released_at"),
                release.at("author").find("login", "username"),
                release.at("commit").find("id"),
                pageOf(release),
                isTrue(release, "prerelease", "isPrerelease", "upcoming_release"),
                isAtLimit(body.length()) || isAtLimit(body.codePointCount(0, body.length())));
        String name = tag == null ? origin : origin + "@" + tag;
        return new Document(name, Decoder.lineFeeds(body), Document.Syntax.TEXT, 1, envelope, null, false);
    }

    /**
     * Finds the address of a release's web page in its JSON. The field "url" holds that address only in the output of
     * the {@code gh} tool; in GitHub's API it is the address of the JSON itself.
     */
    private static @Nullable String pageOf(Value release) {
        if (release.has("_links")) {
            return release.at("_links").find("self");
        }
        return release.has("tag_name") ? release.find("html_url") : release.find("html_url", "url");
    }

    /** GitHub cuts a release's text at 125,000 characters, and tools that cut it beforehand stop a little earlier. */
    private static boolean isAtLimit(int length) {
        return length >= SHORTEST_CUT_BODY && length <= BODY_LIMIT;
    }

    private static boolean isTrue(Value release, String... keys) {
        return Stream.of(keys).anyMatch(key -> "true".equals(release.find(key)));
    }
}
