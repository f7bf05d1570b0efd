package dev.relnotes.source;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import dev.relnotes.model.RelnotesException;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The paths of a repository's files, as GitHub's or GitLab's API lists them.
 *
 * @param truncated whether the server says that it left files out
 */
public record TreeListing(List<String> paths, boolean truncated) {
    /** Reads the JSON as a stream, because the listing of a large repository has 100,000 objects. */
    public static TreeListing read(InputStream json, String origin) {
        List<String> paths = new ArrayList<>();
        Map<String, String> fields = new HashMap<>();
        try (JsonParser parser = new JsonFactory().createParser(json)) {
            for (JsonToken token = parser.nextToken(); token != null; token = parser.nextToken()) {
                if (token.isScalarValue()) {
                    fields.put(parser.currentName(), parser.getText());
                } else if (token == JsonToken.END_OBJECT && "blob".equals(fields.remove("type"))) {
                    paths.add(fields.getOrDefault("path", ""));
                }
            }
        } catch (IOException e) {
            throw new RelnotesException(origin + ": the list of its files is not valid JSON", e);
        }
        return new TreeListing(paths, "true".equals(fields.get("truncated")));
    }
}
