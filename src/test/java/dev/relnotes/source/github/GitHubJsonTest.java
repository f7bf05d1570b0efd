package dev.relnotes.source.github;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.relnotes.Cli;
import dev.relnotes.Notes;
import dev.relnotes.model.Release;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GitHubJsonTest {
    @ParameterizedTest
    @ValueSource(strings = {"[%s, %s]", "[%s][%s]", "[[%s], [%s]]", "%s\n%s"})
    void everyWayThatPagesArePrinted(String shape) {
        assertEquals(
                List.of("Fixed v2.0", "Fixed v1.0"),
                Cli.piped(
                                shape.formatted(FakeGitHub.release("v2.0"), FakeGitHub.release("v1.0")),
                                "parse",
                                "-o",
                                "json")
                        .texts());
    }

    @Test
    void ghReleaseView() {
        Release release = Notes.releases("""
                {"tagName": "v1.0", "body": "Hi.\\r\\n\\r\\n## 0.9\\r\\n- x (#1)", "isPrerelease": true, \
                "publishedAt": "2026-03-04T23:59:00Z",
                 "author": {"login": "bo"}, "url": "https://github.com/acme/rocket/releases/tag/v1.0"}""").get(0);
        assertEquals(
                List.of("acme/rocket", "v1.0", true, "2026-03-04", "bo", 4),
                List.of(
                        release.project(),
                        release.version(),
                        release.prerelease(),
                        release.date(),
                        release.publisher(),
                        release.entries().get(0).line()));
    }

    @Test
    void whatHasNoNotesSaysWhy() {
        Cli.piped("[{\"tagName\": \"v1.0\"}]", "parse").assertRefused("no body", "gh release view");
        Cli.piped("[" + FakeGitHub.release("v1.0") + "]{\"message\": \"Bad credentials\"}", "parse")
                .assertRefused("Bad credentials");
    }

    @Test
    void aBodyThatGitHubCutIsWarnedOfAndIsAGap() {
        String json = "{\"tag_name\": \"v1.1\", \"body\": \"" + "- Fixed x\\n".repeat(12_500) + "\"}"
                + FakeGitHub.release("v1.0");
        assertTrue(Cli.piped(json, "parse").err().contains("125,000"));
        assertEquals(
                2,
                Cli.piped(json, "diff", "--from", "v1.0", "--fail-on", "breaking")
                        .status());
    }
}
