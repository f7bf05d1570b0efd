package dev.relnotes;

import static dev.relnotes.PullRequest.json;
import static dev.relnotes.source.github.FakeGitHub.reply;
import static org.junit.jupiter.api.Assertions.assertEquals;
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

/** The GitLab job's script on a merge request of a server on loopback. */
@DisabledOnOs(OS.WINDOWS)
@EnabledIf("dev.relnotes.PullRequest#hasTools")
class GitLabJobIT {
    private static final String REQUEST = "/api/v4/projects/3/merge_requests/7";
    private static Path home;

    @TempDir
    Path job;

    private PullRequest request;

    @BeforeAll
    static void unpack(@TempDir Path folder) {
        home = Shell.quickIn(folder).folder().resolve("my app");
    }

    @AfterEach
    void stopTheServer() {
        request.close();
    }

    /** The job's token is that of user 5. */
    private void open(String change, String description, int authorOfOldComment) throws IOException {
        request = new PullRequest(job, change, "change");
        var old = Map.of("id", 2, "author", Map.of("id", authorOfOldComment), "body", PullRequest.MARKER);
        request.host.on("/api/v4/user", reply(200, "{\"id\": 5}"));
        request.host.on(REQUEST, reply(200, json(Map.of("title", "Change", "description", description))));
        request.host.on(REQUEST + "/notes?per_page=100&page=1", reply(200, json(List.of(old))));
        request.comments(REQUEST + "/notes", reply(404, ""));
        request.comments(REQUEST + "/notes/2", reply(404, ""));
        request.environment.putAll(Map.of(
                "RELNOTES",
                home + "/bin/relnotes",
                "RELNOTES_COMMENT_TOKEN",
                "comment-token",
                "CI_API_V4_URL",
                request.host.url() + "/api/v4",
                "CI_MERGE_REQUEST_PROJECT_ID",
                "3",
                "CI_MERGE_REQUEST_IID",
                "7",
                "CI_MERGE_REQUEST_TARGET_BRANCH_SHA",
                "",
                "CI_MERGE_REQUEST_DIFF_BASE_SHA",
                request.mergeBase));
    }

    private void run(String options, int status) {
        Cli run = request.run("bash \"$SCRIPTS/gitlab.sh\" " + options);
        assertEquals(status, run.status(), run.err());
    }

    @Test
    void reviewsTheDiffAndTheCurrentDescription() throws IOException {
        open(PullRequest.UPGRADE, PullRequest.BOTS_DESCRIPTION, 6);
        run("--fail-on mentioned", 1);
        PullRequest.Written comment = request.onlyComment();
        assertEquals("POST " + REQUEST + "/notes", comment.request());
        assertEquals("comment-token", comment.credentials());
        assertTrue(
                comment.body().contains("apps/rocket/patch.yaml:1")
                        && comment.body().contains("tug"),
                comment.body());
        assertTrue(Files.readString(job.resolve("work/upgrade.html")).contains("fuel-port"));
    }

    @Test
    void aChangeThatUpgradesNothingPassesWithNoComment() throws IOException {
        open("true", "I changed nothing.", 6);
        run("--fail-on risky", 0);
        assertEquals(List.of(), request.written);
    }

    @Test
    void aFailedJobSaysSoInTheOldComment() throws IOException {
        open(PullRequest.UPGRADE, "", 5);
        run("--no-such-option", 2);
        assertEquals("PUT " + REQUEST + "/notes/2", request.onlyComment().request());
        assertTrue(request.onlyComment().body().contains("has not been reviewed"));
    }
}
