package dev.relnotes.load;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.sun.net.httpserver.HttpHandler;
import dev.relnotes.Cli;
import dev.relnotes.source.github.FakeGitHub;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Every https host on one loopback server. RELNOTES_MIRRORS turns https://HOST/PATH into its /HOST/PATH. */
public final class FakeInternet implements AutoCloseable {
    public final FakeGitHub server = new FakeGitHub();
    public final Map<String, String> environment = new HashMap<>();

    public FakeInternet(Path home) throws IOException {
        environment.put("RELNOTES_MIRRORS", "https://=" + server.url() + "/");
        environment.put("HOME", home.toString());
    }

    public static String json(Object value) {
        return new ObjectMapper().valueToTree(value).toString();
    }

    public static HttpHandler bytes(byte[] body) {
        return exchange -> {
            exchange.sendResponseHeaders(200, body.length);
            exchange.getResponseBody().write(body);
        };
    }

    /** The address is written without its "https://". */
    public void serve(String address, String text) {
        server.on("/" + address, bytes(text.getBytes(UTF_8)));
    }

    /** Serves a repository's releases. The arguments are tags and their texts in turn. */
    public void releases(String project, String... tagsAndBodies) {
        List<Map<String, String>> releases = new ArrayList<>();
        for (int i = 0; i < tagsAndBodies.length; i += 2) {
            releases.add(Map.of("tag_name", tagsAndBodies[i], "body", tagsAndBodies[i + 1]));
        }
        serve("api.github.com/repos/" + project + "/releases?per_page=100", json(releases));
    }

    /** Serves a repository's files, by their paths, and the listing of its tree. */
    public void files(String project, Map<String, String> files) {
        String api = "api.github.com/repos/" + project;
        files.forEach((path, text) -> serve(api + "/contents/" + path, text));
        var tree = files.keySet().stream()
                .sorted()
                .map(path -> Map.of("path", path, "type", "blob"))
                .toList();
        serve(api + "/git/trees/HEAD?recursive=1", json(Map.of("tree", tree, "truncated", false)));
    }

    /** Runs a command with JSON output. */
    public Cli run(String... args) {
        List<String> all = new ArrayList<>(List.of(args));
        all.addAll(List.of("-o", "json"));
        return Cli.with(new byte[0], environment, false, all.toArray(String[]::new));
    }

    public Cli diff(String source, String from, String to) {
        return run("diff", source, "--from", from, "--to", to);
    }

    /** The notices of a run's first diff. */
    public static List<String> notices(Cli run) {
        List<String> notices = new ArrayList<>();
        run.json().at("/diffs/0/notices").forEach(notice -> notices.add(notice.asText()));
        return notices;
    }

    /** The reasons of the gaps of a run's first diff. */
    public static List<String> gaps(Cli run) {
        JsonNode gaps = run.json().at("/diffs/0/gaps");
        return gaps.findValuesAsText("reason");
    }

    @Override
    public void close() {
        server.close();
    }
}
