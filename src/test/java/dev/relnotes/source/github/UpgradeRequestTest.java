package dev.relnotes.source.github;

import static dev.relnotes.source.github.FakeGitHub.releases;
import static dev.relnotes.source.github.FakeGitHub.reply;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.sun.net.httpserver.HttpHandler;
import dev.relnotes.Cli;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** From a bot's description, a pin or a chart to the notes, with every host on loopback. */
class UpgradeRequestTest {
    private static final String LIST = "/repos/acme/rocket/releases?per_page=100";
    private static final String CHANGELOG = "## 1.1.0\n- feat!: from the file\n## 1.0.0\n- First\n";
    private final Map<String, String> environment = new HashMap<>();
    private FakeGitHub host;
    private FakeGitHub other;

    @TempDir
    Path folder;

    @BeforeEach
    void start() throws IOException {
        host = new FakeGitHub();
        other = new FakeGitHub();
        environment.putAll(Map.of(
                "GITHUB_API_URL",
                host.url(),
                "RELNOTES_GITHUB_COM_API_URL",
                host.url(),
                "GITLAB_API_URL",
                other.url(),
                "GH_TOKEN",
                "hub",
                "GITLAB_TOKEN",
                "lab",
                "RELNOTES_CACHE_DIR",
                folder + "/cache"));
    }

    @AfterEach
    void stop() {
        host.close();
        other.close();
    }

    private Cli run(String input, String command) {
        return Cli.with(input.getBytes(StandardCharsets.UTF_8), environment, false, (command + " -o json").split(" "));
    }

    private Cli diff() {
        return run("", "diff github:acme/rocket --from 1.0.0 --to 1.1.0");
    }

    private static String bump(String name) {
        return "Bumps [" + name + "](https://github.com/acme/rocket).\nUpdates `" + name + "` from 1.0.0 to 1.1.0\n";
    }

    private Path manifest(String text) throws IOException {
        return Files.writeString(folder.resolve("relnotes.yaml"), text);
    }

    @Test
    void packagesThatAreReleasedTogetherAreOneProject() {
        host.on(LIST, reply(200, releases("v1.1.0", "v1.0.0")));
        Cli run = run(bump("rocket-core") + bump("rocket-cli"), "report --bumps -");
        assertEquals(
                List.of(List.of("Fixed v1.1.0"), 1),
                List.of(run.texts(), run.json().get("diffs").size()));
    }

    @Test
    void packagesWithTagsOfTheirOwnAreEachRead() {
        host.on(
                LIST,
                reply(
                        200,
                        releases(
                                "@acme/fin@1.1.0",
                                "@acme/fin@1.0.0",
                                "nose/v1.1.0",
                                "nose/v1.0.0",
                                "v1.1.0",
                                "v1.0.0")));
        assertEquals(
                List.of("Fixed @acme/fin@1.1.0", "Fixed nose/v1.1.0"),
                run(bump("@acme/fin") + bump("github.com/acme/rocket/nose"), "report --bumps -")
                        .texts());
    }

    @Test
    void aChartOfTheSameNameIsNotTakenForTheSoftware() {
        host.on(LIST, reply(200, releases("rocket-4.1.0", "rocket-4.0.0", "v1.1.0", "v1.0.0")));
        assertEquals(
                List.of("Fixed v1.1.0"),
                run(bump("acme/rocket"), "report --bumps -").texts());
    }

    @Test
    void aLinkToGitHubIsNotReadFromAPrivateServerNorWithItsToken() {
        environment.put("GITHUB_API_URL", other.url());
        host.on(LIST, reply(200, releases("v1.1.0", "v1.0.0")));
        assertEquals(
                List.of("Fixed v1.1.0"), run(bump("rocket"), "report --bumps -").texts());
        assertEquals(List.of(), other.requests);
        assertTrue(host.requests.stream()
                .allMatch(request -> !request.getRequestHeaders().containsKey("Authorization")));
    }

    @Test
    void whatCannotBeCheckedIsAGapAndNoOtherAddressIsRead() {
        String description = bump("rocket") + "Updates `base` from `abcdef1` to `1234abc`\n[pad](" + other.url()
                + "/a/b)\nUpdates `pad` from 1.0 to 1.1\n";
        Cli run = run(description, "report --bumps - --fail-on breaking");
        assertEquals(
                List.of(2, Collections.nCopies(3, "unchecked")),
                List.of(run.status(), run.json().findValuesAsText("reason")));
        assertEquals(List.of(), other.requests);
        assertEquals(
                0,
                run(description, "report --bumps - --fail-on breaking --allow-gaps")
                        .status());
        assertEquals(
                2, run("Tidy the pad", "report --bumps - --fail-on breaking").status());
    }

    @Test
    void aManifestNamesTheSourceOfABump() throws IOException {
        Files.writeString(folder.resolve("notes.md"), CHANGELOG);
        Path manifest = manifest(
                "projects:\n- {name: pad, bump: acme/pad, source: notes.md}\n- {name: idle, source: notes.md}\n");
        assertEquals(
                List.of("from the file"),
                run("Bumps acme/pad from 1.0.0 to 1.1.0.", "report " + manifest + " --bumps -")
                        .texts());
    }

    @Test
    void aPinGivesTheVersionsAtTheBaseAndInTheWorkTree() throws Exception {
        Files.writeString(folder.resolve("notes.md"), "## 1.2.0\n- Later\n" + CHANGELOG);
        Path values = Files.writeString(folder.resolve("values.yaml"), "tag: 1.0.0\n");
        Path manifest =
                manifest("projects:\n- {name: pad, source: notes.md, pin: {file: values.yaml, match: 'tag: (.+)'}}\n");
        Path dockerfile = Files.writeString(folder.resolve("Dockerfile"), "FROM acme/tug:3.0.0\n");
        for (String step : List.of(
                "init -q",
                "add values.yaml Dockerfile",
                "-c user.name=test -c user.email=test@example.com commit -qm first")) {
            assertEquals(
                    0,
                    new ProcessBuilder(("git " + step).split(" "))
                            .directory(folder.toFile())
                            .start()
                            .waitFor());
        }
        Files.writeString(values, "tag: 1.1.0\n");
        assertEquals(
                List.of("from the file"),
                run("", "report " + manifest + " --base HEAD").texts());
        assertEquals(List.of("Later"), run("", "report " + manifest).texts());
        assertTrue(run("", "report " + manifest + " --base nowhere").err().contains("git cannot show"));

        assertEquals(
                1,
                run("", "report " + manifest + " --base HEAD")
                        .json()
                        .get("diffs")
                        .size());
        Files.writeString(dockerfile, "FROM acme/tug:4.0.0\n");
        String notice = run("", "report " + manifest + " --base HEAD")
                .json()
                .at("/diffs/1/notices/0")
                .asText();
        assertTrue(notice.startsWith("Dockerfile:1: ") && notice.contains("4.0.0 was not checked"), notice);
    }

    @Test
    void readsTheChangelogOfARepositoryWithNoReleases() {
        host.on(LIST, reply(200, "[]"));
        host.on("/repos/acme/rocket/contents/CHANGES.md", reply(200, CHANGELOG));
        Cli run = diff();
        assertEquals(List.of("from the file"), run.texts());
        assertTrue(run.json().findValue("notices").toString().contains("CHANGES.md"));
    }

    @Test
    void followsABodyThatPointsToAFile() {
        String pointer =
                "See [the changelog](https://github.com/acme/rocket/blob/main/log/CHANGELOG-1.1.md) for details.";
        host.on(LIST, reply(200, releases("v1.1.0", "v1.0.0").replace("- Fixed v1.1.0", pointer)));
        assertEquals("empty", diff().json().at("/diffs/0/gaps/0/reason").asText());
        host.on("/repos/acme/rocket/contents/log/CHANGELOG-1.1.md", reply(200, CHANGELOG));
        assertEquals(List.of("from the file"), diff().texts());
    }

    @Test
    void aChartBringsItsSoftwareOrSaysThatItDidNot() throws IOException {
        other.on("/charts/index.yaml", reply(200, """
                apiVersion: v1
                entries:
                  pad:
                    - {name: pad, version: 4.1.0, appVersion: 1.1.0, annotations: {artifacthub.io/changes: "- Add a \
                    probe"}}
                    - {name: pad, version: 4.0.0, appVersion: 1.0.0}
                  ramp:
                    - {name: ramp, version: 4.1.0, appVersion: 9.0.0}
                """));
        host.on(LIST, reply(200, releases("v1.1.0", "v1.0.0")));
        String project = "projects:\n- name: pad\n  from: 4.0.0\n  source: helm:" + other.url() + "/charts/pad\n";
        String alone = run("", "report " + manifest(project)).out();
        assertTrue(alone.contains("from 1.0.0 to 1.1.0 and was not checked"), alone);
        Cli run = run("", "report " + manifest(project + "  app: github:acme/rocket\n"));
        assertEquals(List.of("Add a probe", "Fixed v1.1.0"), run.texts());
        assertEquals("pad app", run.json().at("/diffs/1/project").asText());
        assertTrue(Stream.concat(other.header("Authorization").stream(), other.header("PRIVATE-TOKEN").stream())
                .allMatch(Objects::isNull));
    }

    @Test
    void gitLabsTokenGoesToGitLabAlone() {
        other.on(
                "/projects/acme%2Fparts%2Flamp/releases?per_page=100",
                reply(
                        200,
                        releases("v1.1.0").replace("body", "description"),
                        "Link",
                        "<" + host.url() + "/next>; rel=\"next\""));
        host.on("/next", reply(200, releases("v1.0.0")));
        assertEquals(
                List.of("Fixed v1.1.0", "Fixed v1.0.0"),
                run("", "parse gitlab:acme/parts/lamp").texts());
        assertEquals(List.of("lab"), other.header("PRIVATE-TOKEN"));
        assertNull(host.header("PRIVATE-TOKEN").get(0));
    }

    private static HttpHandler packed(String text) {
        return exchange -> {
            exchange.getResponseHeaders().add("Content-Encoding", "gzip");
            exchange.sendResponseHeaders(200, 0);
            try (var out = new GZIPOutputStream(exchange.getResponseBody())) {
                out.write(text.getBytes(StandardCharsets.UTF_8));
            }
        };
    }

    @Test
    void unpacksGzipWithinTheSizeLimit() {
        other.on("/NEWS.md", packed(CHANGELOG + "\n".repeat(100_000)));
        assertEquals(2, run("", "parse " + other.url() + "/NEWS.md").texts().size());
        assertEquals(List.of("gzip"), other.header("Accept-Encoding"));
        run("", "parse " + other.url() + "/NEWS.md --max-input-size 10KB").assertRefused("over the limit");
    }

    @Test
    void dropsTheTokenForAnIpAllowList() {
        host.on(
                LIST,
                reply(403, "{\"message\": \"the organization has an IP allow list enabled\"}"),
                reply(200, releases("v1.1.0", "v1.0.0")));
        assertEquals(List.of("Fixed v1.1.0"), diff().texts());
        assertEquals(
                Arrays.asList("Bearer hub", null), host.header("Authorization").subList(0, 2));
    }

    @Test
    void anEnterpriseChangelogLinksToItsOwnHost() {
        environment.put("GITHUB_API_URL", host.url() + "/api/v3");
        host.on("/api/v3/repos/acme/rocket/contents/NEWS.md", reply(200, "## 1.0.0\n- First (#7)\n"));
        assertEquals(
                host.url() + "/acme/rocket/pull/7",
                run("", "parse github:acme/rocket/NEWS.md")
                        .json()
                        .findValue("prs")
                        .at("/0/url")
                        .asText());
    }

    @Test
    void aManifestMayUseAnchorsAndMerges() throws IOException {
        Files.writeString(folder.resolve("notes.md"), CHANGELOG);
        Path manifest = manifest("x-old: &old 1.0.0\nprojects:\n"
                + "- &pad {name: pad, source: notes.md, from: *old}\n- {<<: *pad, name: ramp}\n");
        assertEquals(
                List.of("from the file", "from the file"),
                run("", "report " + manifest).texts());
    }

    @Test
    void shrinksAPageThatTimesOut() {
        host.on(LIST, reply(504, ""));
        host.on(LIST.replace("100", "20"), reply(200, releases("v1.1.0", "v1.0.0")));
        assertEquals(List.of("Fixed v1.1.0"), diff().texts());
    }

    @Test
    void aListThatIsCutShortWillDoIfItHasBothEnds() {
        host.on(LIST, reply(200, releases("v1.1.0", "v1.0.0"), "Link", "<" + host.url() + "/next>; rel=\"next\""));
        host.on("/next", reply(422, ""));
        assertTrue(diff().json().findValue("notices").toString().contains("only its newest"));
        run("", "diff github:acme/rocket --from 0.5.0 --to 1.1.0").assertRefused("422");
    }

    @Test
    void saysWhatIsWrongWithAProxy() {
        other.on(host.url() + LIST, reply(407, ""));
        environment.put("HTTP_PROXY", other.url());
        diff().assertRefused("407", "password");
        environment.put("HTTP_PROXY", other.url().replace("http://", "https://ada:pw@"));
        diff().assertRefused("clear text");
        assertEquals(1, other.requests.size());
        host.on(LIST, reply(200, releases("v1.1.0", "v1.0.0")));
        environment.put("NO_PROXY", "10.0.0.0/8");
        diff().assertRefused("clear text");
        environment.put("NO_PROXY", "127.0.0.0/8");
        assertEquals(0, diff().status());
    }
}
