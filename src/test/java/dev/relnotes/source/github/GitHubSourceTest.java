package dev.relnotes.source.github;

import static dev.relnotes.source.github.FakeGitHub.release;
import static dev.relnotes.source.github.FakeGitHub.releases;
import static dev.relnotes.source.github.FakeGitHub.reply;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.sun.net.httpserver.HttpHandler;
import dev.relnotes.Cli;
import dev.relnotes.source.http.RateLimit;
import java.io.IOException;
import java.net.http.HttpHeaders;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class GitHubSourceTest {
    private static final String SOURCE = "github:acme/rocket";
    private static final String LIST = "/repos/acme/rocket/releases?per_page=100";
    private static final String SECOND = "/repositories/7/releases?page=2";
    private static final String TOKEN = "s3cret-token";
    private static final HttpHandler ONE = reply(200, releases("v1.0.0"));

    @TempDir
    Path cache;

    private FakeGitHub github;
    private FakeGitHub elsewhere;
    private final Map<String, String> environment = new HashMap<>();

    @BeforeEach
    void start() throws IOException {
        github = new FakeGitHub();
        elsewhere = new FakeGitHub();
        environment.putAll(
                Map.of("GITHUB_API_URL", github.url(), "GITHUB_TOKEN", TOKEN, "RELNOTES_CACHE_DIR", cache.toString()));
    }

    @AfterEach
    void stop() throws IOException {
        github.close();
        elsewhere.close();
        try (var files = Files.walk(cache)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                assertFalse(Files.readString(file).contains(TOKEN));
            }
        }
    }

    private Cli run(String line) {
        Cli run = Cli.with(new byte[0], environment, false, (line + " -o json").split(" "));
        assertFalse((run.out() + run.err()).contains(TOKEN), run.err());
        return run;
    }

    private Cli parse() {
        return run("parse " + SOURCE);
    }

    private void twoPages(String first, HttpHandler second) {
        github.on(
                LIST,
                reply(
                        200,
                        first,
                        "Link",
                        "<%s%s>; rel=\"next\", <%1$s/last>; rel=\"last\"".formatted(github.url(), SECOND)));
        github.on(SECOND, second);
    }

    @Test
    void sendsWhatGitHubAsksForAndPrefersGhToken() {
        environment.put("GH_TOKEN", "first");
        github.on(LIST, ONE);
        assertEquals("acme/rocket", parse().json().at("/releases/0/project").asText());
        assertEquals(
                List.of("relnotes", "application/vnd.github+json", "2022-11-28", "Bearer first"),
                Stream.of("User-Agent", "Accept", "X-GitHub-Api-Version", "Authorization")
                        .map(name -> github.header(name).get(0))
                        .toList());
    }

    @Test
    void followsPagesAndDropsDraftsAndRepeats() {
        twoPages(
                "[{\"tag_name\": \"v9\", \"draft\": true}, {\"tag_name\": \"v1.2.0\"}, " + release("v1.1.0") + "]",
                reply(200, releases("v1.1.0", "v1.0.0")));
        assertEquals(List.of("v1.2.0", "v1.1.0", "v1.0.0"), parse().json().findValuesAsText("version"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"diff --from v1.1.0 --to v1.3.0", "parse --release 1.2.0"})
    void stopsPagingOnceTheLineageIsClosed(String command) {
        twoPages(releases("v1.3.0<v1.2.0", "v1.2.0<v1.1.0", "v1.1.0<v1.0.0"), ONE);
        assertEquals(0, run(command + " " + SOURCE).status());
        assertFalse(github.asked().contains(SECOND), github.asked().toString());
    }

    @ParameterizedTest
    @ValueSource(strings = {"v1.3.0", "v1.3.0<v1.2.0"})
    void meetingTheFromVersionProvesNothing(String newest) {
        twoPages(releases(newest, "v1.1.0"), reply(200, releases("v1.2.0<v1.1.0")));
        assertEquals(
                List.of("Fixed v1.3.0", "Fixed v1.2.0"),
                run("diff --from v1.1.0 --to v1.3.0 " + SOURCE).texts());
    }

    @Test
    void theLatestReleaseMayBeOnAnyPage() {
        twoPages(releases("v1.0.1<v1.0.0", "v1.0.0"), reply(200, releases("v2.0.0<v1.0.1")));
        assertEquals(
                List.of("Fixed v2.0.0", "Fixed v1.0.1"),
                run("diff --from v1.0.0 " + SOURCE).texts());
    }

    @ParameterizedTest
    @CsvSource({"422,cut short", "500,answered 500", "404,answered 404"})
    void aFailureHalfWayIsAnError(int status, String message) {
        twoPages(releases("v1.1.0"), reply(status, "{}"));
        parse().assertRefused(message);
    }

    @Test
    void pagesInACircleEnd() {
        github.on(LIST, reply(200, releases("v1.0.0"), "Link", "<" + LIST + ">; rel=\"next\""));
        parse().assertRefused("circle");
    }

    @Test
    void readsATagAFileAndAFolder() {
        github.on("/repos/acme/rocket/releases/tags/api%2Fv1.0.0", reply(200, release("api/v1.0.0")));
        github.on(
                "/repos/acme/rocket/contents/docs/notes",
                reply(
                        200,
                        "[{\"type\": \"file\", \"path\": \"docs/notes/a b.md\"}, "
                                + "{\"type\": \"dir\", \"path\": \"docs/notes/old\"}]"));
        github.on("/repos/acme/rocket/contents/docs/notes/a%20b.md", reply(200, "## 2.0\n- Fixed b (#1)"));
        github.on("/repos/acme/rocket/contents/NEWS?ref=main", reply(200, "## 3.0\n- Fixed c"));
        Cli run = run("parse " + SOURCE + "@api/v1.0.0 " + SOURCE + "/docs/notes/ " + github.url()
                + "/acme/rocket/blob/main/NEWS#top");
        assertEquals(List.of("Fixed api/v1.0.0", "Fixed b", "Fixed c"), run.texts());
        assertEquals(List.of("acme/rocket"), run.json().findValuesAsText("repo"));
        assertEquals("application/vnd.github.raw+json", github.header("Accept").get(2));
        assertTrue(run.err().contains("docs/notes/old: warning: skipped"), run.err());
    }

    @Test
    void aFolderThatGitHubMayHaveCutIsRefused() {
        String listing = Collections.nCopies(1000, "{\"type\": \"file\", \"path\": \"docs/a.md\"}")
                .toString();
        github.on("/repos/acme/rocket/contents/docs", reply(200, listing));
        run("parse " + SOURCE + "/docs").assertRefused("only 1000 files");
    }

    @Test
    void anEnterpriseRootKeepsItsPath() {
        environment.put("GITHUB_API_URL", github.url() + "/api/v3/");
        github.on("/api/v3" + LIST, ONE);
        assertEquals(0, parse().status());
    }

    @Test
    void aRenamedRepositoryIsFollowedWithTheToken() {
        github.on(LIST, reply(301, "", "Location", "/repositories/7/releases"));
        github.on("/repositories/7/releases", ONE);
        assertEquals(0, parse().status());
        assertEquals(List.of("Bearer " + TOKEN, "Bearer " + TOKEN), github.header("Authorization"));
    }

    @Test
    void theTokenFollowsNoRedirectOrLinkToAnotherPort() {
        github.on(
                LIST,
                reply(307, "", "Location", elsewhere.url() + "/x"),
                reply(200, releases("v1.1.0"), "Link", "<" + elsewhere.url() + "/x>; rel=\"next\""));
        elsewhere.on("/x", ONE);
        assertEquals(
                List.of(1, 2), List.of(parse().texts().size(), parse().texts().size()));
        assertEquals(Arrays.asList(null, null), elsewhere.header("Authorization"));
    }

    @Test
    void redirectsInACircleEnd() {
        github.on(LIST, reply(302, "", "Location", LIST));
        parse().assertRefused("redirects");
    }

    @ParameterizedTest
    @CsvSource({"401,wrong or expired", "403,access is denied", "404,check the name"})
    void aRefusalIsExplainedOnceAndNeverEchoesTheToken(int status, String message) {
        github.on(LIST, reply(status, "{\"message\": \"No to " + TOKEN + "\"}"));
        parse().assertRefused(message, "No to ***");
        assertEquals(1, github.requests.size());
    }

    @Test
    void aTokenThatCannotBeSentIsNotPrinted() {
        environment.put("GITHUB_TOKEN", TOKEN + "\nmore");
        parse().assertRefused("characters that no token has");
    }

    @Test
    void waitsOutAShortRateLimit() {
        github.on(
                LIST,
                reply(429, "{}", "Retry-After", "1"),
                reply(403, "{}", "X-RateLimit-Remaining", "0", "X-RateLimit-Reset", "1"),
                ONE);
        assertEquals(0, parse().status());
        assertEquals(3, github.requests.size());
    }

    @Test
    void doesNotWaitOutALongOne() {
        environment.remove("GITHUB_TOKEN");
        github.on(
                LIST,
                reply(
                        403,
                        "{}",
                        "X-RateLimit-Remaining",
                        "0",
                        "X-RateLimit-Reset",
                        "" + (Instant.now().getEpochSecond() + 1800)));
        parse().assertRefused("rate limit", "GH_TOKEN", "min");
        assertEquals(1, github.requests.size());
    }

    @Test
    void aRateLimitThatGivesNoTimeMeansAMinute() {
        var none = HttpHeaders.of(Map.of(), (name, value) -> true);
        assertEquals(Duration.ofSeconds(60), RateLimit.waitFor(403, none, "A secondary rate limit", Instant.EPOCH));
        assertNull(RateLimit.waitFor(403, none, "Forbidden", Instant.EPOCH));
    }

    @Test
    void retriesServerErrorsAndBodiesCutShort() {
        github.on(
                LIST,
                reply(502, "<html>"),
                exchange -> {
                    exchange.sendResponseHeaders(200, 1000);
                    exchange.getResponseBody().write("[]".getBytes(StandardCharsets.UTF_8));
                },
                ONE);
        assertEquals(List.of("Fixed v1.0.0"), parse().texts());
    }

    @Test
    void aStalledBodyTimesOut() {
        github.on(LIST, exchange -> {
            exchange.sendResponseHeaders(200, 1000);
            exchange.getResponseBody().flush();
            java.util.concurrent.locks.LockSupport.parkNanos(
                    Duration.ofSeconds(30).toNanos());
        });
        run("parse --timeout 1 " + SOURCE).assertRefused("timed out", "--timeout");
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 5000})
    void aReplyHasTheSizeLimitWhetherOrNotItAnnouncesItsLength(int announced) {
        github.on(LIST, exchange -> {
            exchange.sendResponseHeaders(200, announced);
            exchange.getResponseBody().write(new byte[5000]);
        });
        run("parse --max-input-size 1KB " + SOURCE).assertRefused("limit of 1024 bytes");
    }

    @Test
    void usesAProxyUnlessToldNotTo() {
        environment.put("HTTP_PROXY", elsewhere.url().replace("//", "//ada:pw@"));
        elsewhere.on(github.url() + LIST, reply(200, releases("v2.0.0")));
        github.on(LIST, ONE);
        assertEquals(List.of("Fixed v2.0.0"), parse().texts());
        assertEquals(List.of("Basic YWRhOnB3"), elsewhere.header("Proxy-Authorization"));
        environment.put("NO_PROXY", "acme.example, 127.0.0.1");
        assertEquals(List.of("Fixed v1.0.0"), parse().texts());
    }

    @Test
    void theCacheServesA304AndOffline() {
        run("parse --offline " + SOURCE).assertRefused("not in the cache");
        github.on(LIST, reply(200, releases("v1.0.0"), "ETag", "\"e1\""), reply(304, ""));
        Cli first = parse();
        assertEquals(first, parse());
        assertEquals(first, run("parse --offline " + SOURCE));
        assertEquals(Arrays.asList(null, "\"e1\""), github.header("If-None-Match"));
    }

    @Test
    void aDamagedCacheIsFetchedAgain() throws IOException {
        github.on(LIST, reply(200, releases("v1.0.0"), "ETag", "\"e1\""));
        Cli first = parse();
        Path file = cache.resolve("github").toFile().listFiles()[0].toPath();
        Files.writeString(file, Files.readString(file).substring(0, 30));
        assertEquals(first, parse());
        assertEquals(Arrays.asList(null, null), github.header("If-None-Match"));
    }

    @Test
    void aCacheThatCannotBeWrittenIsOnlyAWarning() throws IOException {
        Files.writeString(cache.resolve("github"), "in the way");
        github.on(LIST, ONE);
        Cli run = parse();
        assertEquals(List.of("Fixed v1.0.0"), run.texts());
        assertTrue(run.err().contains("cannot write the cache"), run.err());
    }

    @Test
    void progressShowsOnATerminalOnly() {
        github.on(LIST, ONE);
        assertEquals("", parse().err());
        assertTrue(Cli.with(new byte[0], environment, true, "parse", SOURCE)
                .err()
                .matches("github:acme/rocket: page 1\r +\r"));
    }

    @Test
    void noReleasesAndNoServerAreErrors() {
        github.on(LIST, reply(200, "[]"));
        parse().assertRefused("no release notes found", "github:OWNER/REPO/PATH");
        github.close();
        parse().assertRefused("no connection");
    }
}
