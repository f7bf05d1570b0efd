package dev.relnotes.source;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.relnotes.model.RelnotesException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** GitHub's release JSON: the API's object or list, pages of lists, and the output of {@code gh release view}. */
public final class GitHubJson {
    private static final int MAX_DEPTH = 64;
    private static final ObjectMapper MAPPER = new ObjectMapper(JsonFactory.builder()
            .streamReadConstraints(
                    StreamReadConstraints.builder().maxNestingDepth(MAX_DEPTH).build())
            .build());

    private GitHubJson() {}

    public static List<Document> documents(String origin, String json) {
        List<JsonNode> releases = objects(origin, json);
        if (!releases.isEmpty()
                && releases.stream().allMatch(release -> release.has("tagName") && !release.has("body"))) {
            throw new RelnotesException(origin + ": these releases have no body, as from `gh release list`; use "
                    + "`gh release view TAG --json tagName,body` or `gh api --paginate repos/OWNER/REPO/releases`");
        }
        List<Document> documents = new ArrayList<>();
        for (JsonNode release : releases) {
            requireRelease(origin, release);
            if (!release.path("draft").asBoolean() && !release.path("isDraft").asBoolean()) {
                documents.add(document(origin, release));
            }
        }
        return documents;
    }

    /** Every object in a sequence of JSON values, with arrays flattened. */
    public static List<JsonNode> objects(String origin, String json) {
        List<JsonNode> objects = new ArrayList<>();
        try (JsonParser parser = MAPPER.createParser(json)) {
            while (parser.nextToken() != null) {
                if (parser.currentToken() != JsonToken.START_ARRAY && parser.currentToken() != JsonToken.END_ARRAY) {
                    objects.add(MAPPER.readTree(parser));
                }
            }
        } catch (StreamConstraintsException e) {
            throw new RelnotesException(
                    origin + ": the JSON is over a limit (nesting " + MAX_DEPTH + " levels deep): "
                            + e.getOriginalMessage(),
                    e);
        } catch (JsonProcessingException e) {
            String line = e.getLocation() == null ? "" : ":" + e.getLocation().getLineNr();
            throw new RelnotesException(
                    origin + line + ": the JSON is broken or cut short: " + e.getOriginalMessage(), e);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return objects;
    }

    private static void requireRelease(String origin, JsonNode node) {
        if (node.has("tag_name") || node.has("tagName") || node.has("body")) {
            return;
        }
        if (node.has("message")) {
            throw new RelnotesException(origin + ": this is an error from GitHub, not a release: "
                    + node.get("message").asText());
        }
        throw new UnusableInputException(
                origin, "this JSON is neither GitHub's releases nor the document of `relnotes -o json`");
    }

    private static Document document(String origin, JsonNode release) {
        String tag = text(release, "tag_name", "tagName");
        String url = release.has("tag_name") ? text(release, "html_url") : text(release, "html_url", "url");
        Envelope envelope = new Envelope(
                tag,
                text(release, "name"),
                text(release, "published_at", "publishedAt"),
                text(release.path("author"), "login"),
                null,
                url,
                release.path("prerelease").asBoolean()
                        || release.path("isPrerelease").asBoolean());
        JsonNode body = release.path("body");
        return new Document(
                tag == null ? origin : origin + "@" + tag,
                body.isTextual() ? Decoder.lineFeeds(body.asText()) : "",
                Document.Syntax.TEXT,
                1,
                envelope,
                null,
                false);
    }

    private static @Nullable String text(JsonNode node, String... names) {
        for (String name : names) {
            if (node.path(name).isTextual() && !node.get(name).asText().isBlank()) {
                return node.get(name).asText().strip();
            }
        }
        return null;
    }
}
