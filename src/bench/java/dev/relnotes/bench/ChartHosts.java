package dev.relnotes.bench;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

/**
 * Serves invented charts and their GitHub repositories on loopback, with a delay before each answer. With the mirror
 * that {@link #mirrors} gives, https://HOST/PATH is requested here as /HOST/PATH.
 */
final class ChartHosts implements AutoCloseable {
    private static final long DELAY_MILLIS = 100;

    private final Map<String, byte[]> routes = new ConcurrentHashMap<>();
    private final ExecutorService threads = Executors.newCachedThreadPool();
    private final HttpServer server;
    private final Path work;

    ChartHosts(Path work) throws IOException {
        this.work = work;
        server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        server.setExecutor(threads);
        server.createContext("/", this::answer);
        server.start();
    }

    String mirrors() {
        return "https://=http://127.0.0.1:" + server.getAddress().getPort() + "/";
    }

    /** Publishes 1.0.0 and 1.1.0 of a chart at https://NAME.example, with notes in the releases of acme/NAME. */
    void publish(String name) throws IOException, InterruptedException {
        StringBuilder index = new StringBuilder("apiVersion: v1\nentries:\n  " + name + ":\n");
        List<String> releases = new ArrayList<>();
        for (String version : List.of("1.1.0", "1.0.0")) {
            String facts = "apiVersion: v2, name: %s, version: %s, sources: ['https://github.com/acme/%1$s']"
                    .formatted(name, version);
            String archive = "%s.example/%1$s-%s.tgz".formatted(name, version);
            routes.put("/" + archive, archive(name, "{" + facts + "}", "fuel" + version.replace(".", "")));
            index.append("  - {%s, urls: ['https://%s']}\n".formatted(facts, archive));
            String body = "### Removed\\n- Removed `--pad-port`. (#7)\\n### Fixed\\n"
                    + "- Fixed a leak in the tank.\\n".repeat(20);
            releases.add("{\"tag_name\": \"%s-%s\", \"body\": \"%s\"}".formatted(name, version, body));
        }
        put("/" + name + ".example/index.yaml", index.toString());
        put("/api.github.com/repos/acme/" + name + "/releases", releases.toString());
        put("/api.github.com/repos/acme/" + name + "/git/trees/HEAD", "{\"tree\": [], \"truncated\": false}");
    }

    private void put(String path, String text) {
        routes.put(path, text.getBytes(StandardCharsets.UTF_8));
    }

    /** A chart of twenty templates, each of which reads a key of its own and the given one. */
    private byte[] archive(String name, String metadata, String key) throws IOException, InterruptedException {
        Path folder = Files.createTempDirectory(work, "chart");
        Path templates = Files.createDirectories(folder.resolve(name).resolve("templates"));
        StringBuilder values = new StringBuilder(key + ": 1\n");
        for (int i = 0; i < 20; i++) {
            values.append("valve%d: {open: true}\n".formatted(i));
            Files.writeString(
                    templates.resolve(i + ".yaml"),
                    "{{ with .Values.valve%d }}open: {{ .open }}{{ end }}\nfuel: {{ .Values.%s }}\n".formatted(i, key));
        }
        Files.writeString(templates.resolveSibling("Chart.yaml"), metadata);
        Files.writeString(templates.resolveSibling("values.yaml"), values);
        Process tar = new ProcessBuilder("tar", "-czf", "-", "-C", folder.toString(), name).start();
        byte[] archive = tar.getInputStream().readAllBytes();
        if (tar.waitFor() != 0) {
            throw new IllegalStateException("tar failed");
        }
        return archive;
    }

    private void answer(HttpExchange exchange) throws IOException {
        try (exchange) {
            Thread.sleep(DELAY_MILLIS);
            byte[] body = routes.get(exchange.getRequestURI().getPath());
            if (body == null) {
                exchange.sendResponseHeaders(404, -1);
                return;
            }
            exchange.sendResponseHeaders(200, body.length);
            exchange.getResponseBody().write(body);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    @Override
    public void close() {
        server.stop(0);
        threads.shutdownNow();
    }
}
