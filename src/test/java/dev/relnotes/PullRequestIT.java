package dev.relnotes;

import static dev.relnotes.PullRequest.json;
import static dev.relnotes.source.github.FakeGitHub.reply;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.EnabledIf;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * The Action on a pull request of an Enterprise Server on loopback, from the checkout to the comment. With -Dgh=PATH,
 * as .ci/real-gh gives it, the real gh takes the place of the stand-in.
 */
@DisabledOnOs(OS.WINDOWS)
@EnabledIf("dev.relnotes.PullRequest#hasTools")
class PullRequestIT {
    private static final String API = "/api/v3/repos/acme/platform";
    private static final String COMMENTS = API + "/issues/7/comments";

    /** Takes "api --method METHOD ADDRESS [--paginate | --input -]". Like gh, it follows a link to the next page. */
    private static final String STAND_IN = """
            #!/bin/bash
            [[ $4 == "http://$GH_HOST/"* ]] || exit 4
            request=(curl -fsS -X "$3" -H "Authorization: token $GH_ENTERPRISE_TOKEN")
            case $5 in
              --input) "${request[@]}" --data-binary @- "$4" ;;
              --paginate) "${request[@]}" -D "$RUNNER_TEMP/headers" "$4?per_page=100" || exit
                next=$(sed -n 's/^[Ll]ink: <\\(.*\\)>.*/\\1/p' "$RUNNER_TEMP/headers")
                [ -z "$next" ] || "${request[@]}" "$next" ;;
              *) "${request[@]}" "$4" ;;
            esac
            """;

    private static Path home;

    @TempDir
    Path step;

    private PullRequest request;

    @BeforeAll
    static void unpack(@TempDir Path folder) throws IOException {
        Shell.quickIn(folder);
        home = folder.resolve("my app");
        Path gh = home.resolve("bin/gh");
        if (System.getProperty("gh") == null) {
            assertTrue(Files.writeString(gh, STAND_IN).toFile().setExecutable(true));
        } else {
            Files.createSymbolicLink(gh, Path.of(System.getProperty("gh")));
        }
    }

    @AfterEach
    void stopTheServer() {
        request.close();
    }

    /** Opens a person's pull request whose comments are another's copy of the marker, and then those of the authors. */
    private void open(String change, String checkedOut, String... authors) throws IOException {
        request = new PullRequest(step, change, checkedOut);
        String event = json(Map.of(
                "pull_request",
                Map.of(
                        "number", 7,
                        "title", "Change",
                        "body", PullRequest.BOTS_DESCRIPTION.replace("tug", "stale"),
                        "user", Map.of("login", "someone"),
                        "base", Map.of("sha", request.target),
                        "head", Map.of("sha", request.head, "ref", "change"))));
        describe("I moved us on.");
        String marked = "{\"id\": %d, \"user\": {\"login\": \"%s\"}, \"body\": \"" + PullRequest.MARKER + "\"}";
        String next = "<" + request.host.url() + COMMENTS + "?per_page=100&page=2>; rel=\"next\"";
        List<String> later = List.of(authors).stream()
                .map(author -> marked.formatted(2, author))
                .toList();
        request.host.on(COMMENTS + "?per_page=100", reply(200, "[" + marked.formatted(1, "other") + "]", "Link", next));
        request.host.on(COMMENTS + "?per_page=100&page=2", reply(200, later.toString()));
        request.comments(COMMENTS, reply(404, ""));
        request.comments(API + "/issues/comments/2", reply(404, ""));
        request.environment.putAll(Map.of(
                "GITHUB_ACTION_PATH",
                home.toString(),
                "GITHUB_SERVER_URL",
                request.host.url(),
                "GITHUB_API_URL",
                request.host.url() + "/api/v3",
                "GITHUB_REPOSITORY",
                "acme/platform",
                "GITHUB_EVENT_PATH",
                Files.writeString(step.resolve("event.json"), event).toString(),
                "GITHUB_STEP_SUMMARY",
                step + "/summary",
                "GITHUB_OUTPUT",
                step + "/output",
                "RUNNER_TEMP",
                step.toString(),
                "INPUT_TOKEN",
                "enterprise-token",
                "INPUT_COMMENT",
                "true"));
        request.environment.putAll(Map.of(
                "PATH", home + "/bin:" + System.getenv("PATH"),
                "GH_CONFIG_DIR", step + "/gh",
                "RELNOTES_CACHE_DIR", home + "/cache"));
    }

    private void describe(String body) throws IOException {
        request.host.on(API + "/pulls/7", reply(200, json(Map.of("title", "Change", "body", body))));
    }

    private Cli action(int status) {
        Cli run = request.run("bash \"$SCRIPTS/run.sh\"");
        assertEquals(status, run.status(), run.err());
        return run;
    }

    @ParameterizedTest
    @ValueSource(strings = {"merged", "change"})
    void reviewsAPersonsChangeInAShallowCloneAgainstTheApplicationsOwnFiles(String checkedOut) throws IOException {
        open(PullRequest.UPGRADE, checkedOut);
        request.environment.put("INPUT_FAIL_ON", "mentioned");
        Cli run = action(1);
        PullRequest.Written comment = request.onlyComment();
        assertEquals("POST " + COMMENTS, comment.request());
        assertEquals("token enterprise-token", comment.credentials());
        assertTrue(comment.body().startsWith(PullRequest.MARKER), comment.body());
        assertTrue(comment.body().contains("apps/rocket/patch.yaml:1"), comment.body());
        assertFalse(comment.body().contains("apps/other") || comment.body().contains("stale"), comment.body());
        assertTrue(run.out().startsWith("::warning file=apps/rocket/patch.yaml,line=1,"), run.out());
    }

    @Test
    void addsWhatABotsCurrentDescriptionNamesAndUpdatesAnAppsComment() throws IOException {
        open(PullRequest.UPGRADE, "merged", "acme-app[bot]");
        describe(PullRequest.BOTS_DESCRIPTION);
        action(0);
        PullRequest.Written comment = request.onlyComment();
        assertEquals("PATCH " + API + "/issues/comments/2", comment.request());
        assertTrue(comment.body().contains("tug") && comment.body().contains("--fuel-port"), comment.body());
        assertFalse(comment.body().contains("stale"), comment.body());
    }

    @Test
    void readsTheDescriptionAloneIfOnlyTheTargetIsCheckedOut() throws IOException {
        open(PullRequest.UPGRADE, "main");
        describe(PullRequest.BOTS_DESCRIPTION.replace("tug", "rocket"));
        request.environment.put("INPUT_FAIL_ON", "breaking");
        assertTrue(action(1).err().contains("the pull request is not checked out"));
    }

    @Test
    void aChangeThatUpgradesNothingPassesWithNoComment() throws IOException {
        open("echo 'replicas: 2' >>apps/rocket/patch.yaml", "merged");
        request.environment.put("INPUT_FAIL_ON", "risky,mentioned,major");
        assertEquals("", action(0).out());
        assertEquals(List.of(), request.written);
        assertTrue(Files.readString(step.resolve("output")).contains("changes=0"));
    }

    @Test
    void aFailedRunSaysSoInTheOldComment() throws IOException {
        open(PullRequest.UPGRADE, "merged", "github-actions[bot]");
        request.environment.put("INPUT_GREP", "(");
        action(2);
        assertTrue(request.onlyComment().body().contains("has not been reviewed"), request.written.toString());
    }

    @Test
    void aBaseThatCannotBeFetchedFailsTheStep() throws IOException {
        open(PullRequest.UPGRADE, "merged");
        request.environment.put("INPUT_COMMENT", "false");
        Files.move(step.resolve("origin"), step.resolve("out of reach"));
        assertTrue(action(2).err().contains(request.target));
    }

    @Test
    void aReadOnlyTokenCostsAWarningAndNotTheJob() throws IOException {
        open(PullRequest.UPGRADE, "merged");
        request.host.on(COMMENTS, reply(403, "{\"message\": \"Resource not accessible by integration\"}"));
        assertTrue(action(0).out().startsWith("::warning::relnotes could not write"));
    }
}
