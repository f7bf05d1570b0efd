package dev.relnotes.source.github;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpHandler;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.charset.StandardCharsets;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A real HTTP server on loopback. Each address has a list of answers, of which the last repeats. */
public final class FakeGitHub implements AutoCloseable {
    final List<HttpExchange> requests = new CopyOnWriteArrayList<>();

    private final Map<String, Deque<HttpHandler>> answers = new ConcurrentHashMap<>();
    private final ExecutorService threads = Executors.newCachedThreadPool();
    private final HttpServer server;

    public FakeGitHub() throws IOException {
        server = HttpServer.create(new InetSocketAddress(InetAddress.getByName("127.0.0.1"), 0), 0);
        server.setExecutor(threads);
        server.createContext("/", exchange -> {
            requests.add(exchange);
            var queue = answers.getOrDefault(
                    exchange.getRequestURI().toString(),
                    new ArrayDeque<>(List.of(reply(404, "{\"message\": \"Not Found\"}"))));
            try (exchange) {
                (queue.size() > 1 ? queue.remove() : queue.element()).handle(exchange);
            }
        });
        server.start();
    }

    public String url() {
        return "http://127.0.0.1:" + server.getAddress().getPort();
    }

    public void on(String address, HttpHandler... handlers) {
        answers.put(address, new ArrayDeque<>(List.of(handlers)));
    }

    /** The path and query of each request so far. */
    public List<String> asked() {
        return requests.stream()
                .map(request -> request.getRequestURI().toString())
                .toList();
    }

    public List<String> header(String name) {
        return requests.stream()
                .map(request -> request.getRequestHeaders().getFirst(name))
                .toList();
    }

    /** The headers are names and values in turn. */
    public static HttpHandler reply(int status, String body, String... headers) {
        return exchange -> {
            for (int i = 0; i < headers.length; i += 2) {
                exchange.getResponseHeaders().add(headers[i], headers[i + 1]);
            }
            byte[] bytes = body.getBytes(StandardCharsets.UTF_8);
            exchange.sendResponseHeaders(status, bytes.length == 0 ? -1 : bytes.length);
            if (bytes.length > 0) {
                exchange.getResponseBody().write(bytes);
            }
        };
    }

    /** A release with one entry, which reads as its tag; "v2<v1" also states its previous. */
    static String release(String spec) {
        String[] tags = spec.split("<");
        String compare = tags.length > 1 ? "\\r\\n\\r\\n**Full Changelog**: " + tags[1] + "..." + tags[0] : "";
        return """
                {"tag_name": "%s", "name": null, "author": null, "published_at": null, "body": "- Fixed %s%s"}
                """.formatted(tags[0], tags[0], compare);
    }

    public static String releases(String... specs) {
        return Stream.of(specs).map(FakeGitHub::release).collect(Collectors.joining(",", "[", "]"));
    }

    @Override
    public void close() {
        server.stop(0);
        threads.shutdownNow();
    }
}
