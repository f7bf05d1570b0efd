package dev.relnotes;

import static dev.relnotes.source.github.FakeGitHub.releases;
import static dev.relnotes.source.github.FakeGitHub.reply;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.relnotes.source.github.FakeGitHub;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.EnabledIf;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** The Action on a bot's pull request: from its description, through a loopback GitHub, to a comment. */
@DisabledOnOs(OS.WINDOWS)
@EnabledIf("hasJq")
class PullRequestIT {
    private static final String EVENT = """
            {"pull_request": {"number": 7, "title": "Update the fleet", "body": "This PR contains the following updates:\\n\\n\
            | Package | Change |\\n|---|---|\\n| rocket-chart | `4.0.0` -> `4.1.0` |\\n\
            | [tug](https://redirect.github.com/acme/tug) | `1.0.0` -> `1.1.0` |\\n| base | `abcdef1` -> `1234abc` |\\n"}}
            """;
    private static final String INDEX = """
            apiVersion: v1
            entries:
              rocket:
                - {name: rocket, version: 4.1.0, appVersion: 1.1.0, annotations: {artifacthub.io/changes: "- Add a probe"}}
                - {name: rocket, version: 4.0.0, appVersion: 1.0.0}
            """;

    /** Stands in for gh: it lists the comments in a file, and records what is written. */
    private static final String GH = """
            #!/bin/sh
            case $2 in
              user) exit 1 ;;
              --paginate) cat "$RUNNER_TEMP/comments" ;;
              *) [ -z "$READ_ONLY" ] && echo "$3 $4" >"$RUNNER_TEMP/request" && jq -r .body >"$RUNNER_TEMP/comment" ;;
            esac
            """;

    static boolean hasJq() {
        return Stream.of(System.getenv("PATH").split(":"))
                .anyMatch(folder -> Files.isExecutable(Path.of(folder, "jq")));
    }

    @Test
    void commentsOnWhatTheChartsSoftwareBreaks(@TempDir Path folder, @TempDir Path step) throws IOException {
        Shell shell = Shell.unpackedIn(folder);
        try (var host = new FakeGitHub()) {
            host.on("/charts/index.yaml", reply(200, INDEX));
            host.on("/repos/acme/tug/releases?per_page=100", reply(200, releases("v1.1.0", "v1.0.0")));
            host.on(
                    "/repos/acme/rocket/releases?per_page=100",
                    reply(200, releases("v1.1.0", "v1.0.0").replace("Fixed v1.1.0", "feat!: remove `--fuel-port`")));
            shell.run("mkdir -p work/.git && cp -R deploy work");
            Files.writeString(
                    folder.resolve("work/relnotes.yaml"),
                    "projects:\n- {name: rocket-chart, source: 'helm:" + host.url()
                            + "/charts/rocket', app: 'github:acme/rocket'}\n");
            assertTrue(Files.writeString(folder.resolve("my app/bin/gh"), GH)
                    .toFile()
                    .setExecutable(true));
            Map<String, String> environment = Map.of(
                    "SCRIPT",
                    Path.of("src/action/run.sh").toAbsolutePath().toString(),
                    "GITHUB_ACTION_PATH",
                    folder + "/my app",
                    "RELNOTES_GITHUB_COM_API_URL",
                    host.url(),
                    "GITHUB_REPOSITORY",
                    "acme/platform",
                    "GITHUB_EVENT_PATH",
                    Files.writeString(step.resolve("event.json"), EVENT).toString(),
                    "GITHUB_STEP_SUMMARY",
                    step + "/summary",
                    "GITHUB_OUTPUT",
                    step + "/output",
                    "RUNNER_TEMP",
                    step.toString(),
                    "NO_PROXY",
                    "*",
                    "INPUT_COMMENT",
                    "true");
            String marked = "[{\"id\": %d, \"user\": {\"login\": \"%s\"}, \"body\": \"<!-- relnotes comment -->\"}]";

            Files.writeString(step.resolve("comments"), marked.formatted(1, "someone-else"));
            Cli run = shell.run("cd work && bash \"$SCRIPT\"", environment);
            assertEquals(0, run.status(), run.err());
            String comment = Files.readString(step.resolve("comment"));
            for (String part : List.of(
                    "remove `--fuel-port`", "`deploy/agent.yaml:20`", "tug ", "**Not checked**\n\n- A digest")) {
                assertTrue(comment.contains(part), comment);
            }
            assertEquals("POST repos/acme/platform/issues/7/comments\n", Files.readString(step.resolve("request")));

            Files.writeString(
                    step.resolve("comments"),
                    marked.formatted(1, "someone-else") + marked.formatted(2, "github-actions[bot]"));
            shell.run("cd work && bash \"$SCRIPT\"", environment);
            assertEquals("PATCH repos/acme/platform/issues/comments/2\n", Files.readString(step.resolve("request")));

            run = shell.run("cd work && READ_ONLY=1 bash \"$SCRIPT\"", environment);
            assertTrue(run.status() == 0 && run.out().contains("::warning::relnotes could not write"), run.out());
        }
    }
}
