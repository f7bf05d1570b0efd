package dev.relnotes.source.oci;

import static dev.relnotes.load.FakeInternet.gaps;
import static dev.relnotes.load.FakeInternet.json;
import static dev.relnotes.source.github.FakeGitHub.reply;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.sun.net.httpserver.HttpHandler;
import dev.relnotes.Cli;
import dev.relnotes.load.Archives;
import dev.relnotes.load.FakeInternet;
import dev.relnotes.source.github.FakeGitHub;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Charts and images in an OCI registry that asks for a token or a password. */
class RegistryTest {
    @TempDir
    Path home;

    private FakeInternet net;

    @BeforeEach
    void start() throws IOException {
        net = new FakeInternet(home);
    }

    @AfterEach
    void stop() {
        net.close();
    }

    private static final String API = "/oci.acme.example/v2/acme/rocket/";
    private static final String TOKEN = "/auth.acme.example/token?service=oci&scope=repository%3Aa%3Apull%2Cpush";
    private static final String CHALLENGE =
            "Bearer realm=\"https://auth.acme.example/token\",service=\"oci\",scope=\"repository:a:pull,push\"";
    private static final String LOGIN = Base64.getEncoder().encodeToString("ada:hunter2".getBytes(UTF_8));
    private static final String LABEL = "org.opencontainers.image.source";

    private static HttpHandler guarded(String authorization, String challenge, HttpHandler inner) {
        return exchange -> {
            boolean allowed = authorization.equals(exchange.getRequestHeaders().getFirst("Authorization"));
            (allowed ? inner : reply(401, "", "WWW-Authenticate", challenge)).handle(exchange);
        };
    }

    private void serve(String path, HttpHandler handler) {
        net.server.on(TOKEN, reply(200, "{\"access_token\": \"t0ken\"}"));
        net.server.on(API + path, guarded("Bearer t0ken", CHALLENGE, handler));
    }

    /** Stores a blob behind a redirect to another host, and returns its descriptor. */
    private Map<String, String> blob(String mediaType, byte[] content) {
        String digest = "sha256:" + Archives.sha256(content);
        serve("blobs/" + digest, reply(307, "", "Location", "https://cdn.acme.example/" + digest));
        net.server.on("/cdn.acme.example/" + digest, FakeInternet.bytes(content));
        return Map.of("mediaType", mediaType, "digest", digest);
    }

    private Map<String, String> push(String version) {
        String chart = json(Map.of("apiVersion", "v2", "name", "rocket", "version", version));
        var layer = blob(
                "application/vnd.cncf.helm.chart.content.v1.tar+gzip",
                Archives.tgz(Map.of("rocket/Chart.yaml", chart)));
        serve(
                "manifests/" + version.replace('+', '_'),
                reply(
                        200,
                        json(Map.of(
                                "config", blob("application/vnd.cncf.helm.config.v1+json", chart.getBytes(UTF_8)),
                                "layers", List.of(layer),
                                "annotations", Map.of("artifacthub.io/changes", "- Change of " + version)))));
        return layer;
    }

    private Cli diffOfChart() {
        serve(
                "tags/list?n=1000",
                reply(200, "{\"tags\": [\"1.0.0\", \"latest\"]}", "Link", "<list?last=x>; rel=\"next\""));
        serve("tags/list?last=x", reply(200, "{\"tags\": [\"1.1.0\", \"1.2.0_build.7\", \"9.0.0\"]}"));
        return net.diff("helm:oci://oci.acme.example/acme/rocket", "1.0.0", "1.2.0+build.7");
    }

    @Test
    void aChartIsReadWithOneTokenThatNeitherLeavesTheRegistryNorIsCached() throws IOException {
        List.of("1.0.0", "1.1.0", "1.2.0+build.7").forEach(this::push);
        Cli run = diffOfChart();
        assertEquals(List.of("Change of 1.2.0+build.7", "Change of 1.1.0"), run.texts());
        assertEquals(List.of(), gaps(run));
        List<String> asked = net.server.asked();
        assertEquals(1, Collections.frequency(asked, TOKEN));
        assertEquals(
                Collections.nCopies(4, null),
                IntStream.range(0, asked.size())
                        .filter(i -> asked.get(i).startsWith("/cdn"))
                        .mapToObj(net.server.header("Authorization")::get)
                        .toList());
        try (var files = Files.walk(home)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                assertFalse(new String(Files.readAllBytes(file), UTF_8).contains("t0ken"));
            }
        }
    }

    @Test
    void aLayerThatDoesNotMatchItsDigestIsAGap() {
        List.of("1.0.0", "1.1.0").forEach(this::push);
        net.server.on("/cdn.acme.example/" + push("1.2.0+build.7").get("digest"), reply(200, "something else"));
        assertEquals(List.of("unchecked"), gaps(diffOfChart()));
    }

    private Cli diffOfImage(String name) {
        net.releases("acme/rocket", "v1.1.1", "- Fix a leak", "v1.1.0", "- Add a fin", "v1.0.0", "- First");
        return net.diff("image:" + name, "1.0-alpine", "1.1-alpine");
    }

    private static String labelled() {
        return json(Map.of("annotations", Map.of(LABEL, "git@github.com:acme/rocket.git")));
    }

    @Test
    void anImagesLabelMayBeInTheConfigOfOnePlatform() {
        var labels = Map.of("config", Map.of("Labels", Map.of(LABEL, "https://github.com/acme/rocket")));
        String manifest = json(Map.of("config", blob("config", json(labels).getBytes(UTF_8))));
        String digest = "sha256:" + Archives.sha256(manifest.getBytes(UTF_8));
        serve("manifests/" + digest, reply(200, manifest));
        var attestation = Map.of("digest", "sha256:0", "platform", Map.of("os", "unknown"));
        serve(
                "manifests/1.1-alpine",
                reply(200, json(Map.of("manifests", List.of(attestation, Map.of("digest", digest))))));
        assertEquals(
                List.of("Fix a leak", "Add a fin"),
                diffOfImage("oci.acme.example/acme/rocket").texts());
    }

    @ParameterizedTest
    @ValueSource(strings = {"rocket", "docker.io/library/rocket"})
    void dockerHubHasShortNames(String name) {
        net.serve("registry-1.docker.io/v2/library/rocket/manifests/latest", labelled());
        assertEquals(2, diffOfImage(name).texts().size());
    }

    @Test
    void anImageWithNoUsableLabelSaysSo() {
        serve("manifests/1.1-alpine", reply(200, json(Map.of("config", blob("config", "{}".getBytes(UTF_8))))));
        diffOfImage("oci.acme.example/acme/rocket").assertRefused("has no label");
        serve("manifests/1.1-alpine", reply(200, labelled().replace("github.com", "forge.acme.example")));
        diffOfImage("oci.acme.example/acme/rocket").assertRefused("on no host");
    }

    private void login(String registry) throws IOException {
        Path folder = Files.createDirectories(home.resolve(".docker"));
        Files.writeString(
                folder.resolve("config.json"), json(Map.of("auths", Map.of(registry, Map.of("auth", LOGIN)))));
    }

    @Test
    void aPasswordGoesOnlyToTheServerThatItWasStoredFor() throws IOException {
        net.server.on(
                API + "manifests/1.1-alpine", guarded("Basic " + LOGIN, "Basic realm=\"x\"", reply(200, labelled())));
        login("oci.acme.example");
        diffOfImage("oci.acme.example/acme/rocket").assertRefused("401", "config.json");
        assertTrue(net.server.header("Authorization").stream().allMatch(Objects::isNull));
        login(net.server.url());
        assertEquals(2, diffOfImage("oci.acme.example/acme/rocket").texts().size());
    }

    @Test
    void aTokenServiceGetsThePasswordUnlessItIsMirroredElsewhere() throws IOException {
        login(net.server.url());
        serve("manifests/1.1-alpine", reply(200, labelled()));
        net.server.on(TOKEN, guarded("Basic " + LOGIN, "Basic", reply(200, "{\"token\": \"t0ken\"}")));
        assertEquals(2, diffOfImage("oci.acme.example/acme/rocket").texts().size());
        try (FakeGitHub other = new FakeGitHub()) {
            net.environment.merge("RELNOTES_MIRRORS", " https://auth.acme.example=" + other.url(), String::concat);
            diffOfImage("oci.acme.example/acme/rocket");
            assertEquals(
                    Set.of(false),
                    Set.copyOf(other.header("Authorization").stream()
                            .map(Objects::nonNull)
                            .toList()));
        }
    }

    @Test
    void aBrokenConfigIsNotQuoted() {
        net.server.on(API + "manifests/1.1-alpine", reply(401, "", "WWW-Authenticate", "Basic"));
        net.environment.put("DOCKER_AUTH_CONFIG", "{\"auths\": hunter2}");
        Cli run = diffOfImage("oci.acme.example/acme/rocket");
        run.assertRefused("DOCKER_AUTH_CONFIG is not valid JSON");
        assertFalse(run.err().contains("hunter2"));
    }
}
