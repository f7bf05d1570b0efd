package dev.relnotes.parse.format;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.relnotes.Cli;
import dev.relnotes.Notes;
import dev.relnotes.model.Entry;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class StructuredNotesTest {
    private static String shape(Entry entry) {
        return "%s %s %s %s %s %s"
                .formatted(
                        entry.kind().id(),
                        entry.breaking(),
                        entry.components(),
                        entry.text(),
                        Notes.numbers(entry.prs()),
                        entry.authors());
    }

    private static List<String> shapes(String data) {
        return Notes.entries(data).stream().map(StructuredNotesTest::shape).toList();
    }

    @Test
    void anIndexHasEveryChartAndTheTagPrefixChoosesOne() {
        String index = """
                apiVersion: v1
                entries:
                  kiln:
                  - name: kiln
                    version: 1.10
                    appVersion: 2.0
                    created: "2026-03-02T10:00:00Z"
                    annotations:
                      artifacthub.io/changes: |
                        - CI: Fix the tests (#7)
                        - "[helm] quote it"
                  kiln-operator:
                  - {name: kiln-operator, version: 0.3.0}
                """;
        assertEquals(
                List.of("chore false [] Fix the tests [7] []", "change false [helm] quote it [] []"), shapes(index));
        var releases = Cli.piped(index, "parse", "--tag-prefix", "kiln", "-o", "json")
                .json()
                .get("releases");
        assertEquals(1, releases.size());
        assertEquals(
                List.of("1.10", "2.0", "2026-03-02"),
                Stream.of("version", "appVersion", "date")
                        .map(key -> releases.get(0).get(key).asText())
                        .toList());
    }

    @Test
    void kubernetesJson() {
        assertEquals(List.of("api true [dock, node] Berths need a depth, as in #3 [7] [hal]"), shapes("""
                {"7": {"text": "dock: Berths need a depth, as in #3", "pr_number": 7, "author": "hal",
                       "kinds": ["bug", "api-change"], "sigs": ["node"], "action_required": true},
                 "8": {"text": "NONE", "pr_number": 8, "do_not_publish": true}}
                """));
    }

    @Test
    void gardenerYaml() {
        String yaml = """
                ocm:
                  component_name: github.com/acme/greenhouse
                  component_version: v0.8.0
                release_notes:
                - category: action
                  audience: operator
                  author: {username: dee}
                  contents: Set the humidity.
                  reference: '[#61](https://github.com/acme/greenhouse/pull/61)'
                  type: standard
                - type: prerendered
                  contents: |
                    ## Bug Fixes
                    - `[USER]` Vents close. by @eli [#60]
                """;
        assertEquals(
                List.of(
                        "change true [acme/greenhouse] Set the humidity. [61] [dee]",
                        "fix false [] Vents close. [60] [eli]"),
                shapes(yaml));
        assertEquals("v0.8.0", Notes.releases(yaml).get(0).version());
    }

    @Test
    void gitLabJson() {
        var release = Notes.releases("""
                [{"tag_name": "v1.1.0", "released_at": "2026-02-01T00:00:00Z", "author": {"username": "bo"},
                  "description": "- Name it (!12)",
                  "_links": {"self": "https://gitlab.example/a/b/kiln/-/releases/v1.1.0"}}]
                """).get(0);
        assertEquals("a/b/kiln 2026-02-01 bo", release.project() + " " + release.date() + " " + release.publisher());
        assertEquals(
                "https://gitlab.example/a/b/kiln/-/merge_requests/12",
                release.entries().get(0).prs().get(0).url());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "apiVersion: v1\nkind: List\nitems:\n  - name: added-vent",
                "# values\nreplicas: 1\nimage:\n  tag: fixed",
                "{\"name\": \"kiln\"}"
            })
    void anyOtherDataIsRefusedWithWhatIsRead(String data) {
        Cli.piped(data, "parse").assertRefused("none that relnotes reads", "Chart.yaml");
    }

    @Test
    void notesThatAreValidYamlAreStillNotes() {
        assertEquals(2, Notes.entries("Fixes:\n- vent: oil it\n- dial: wrap it").size());
    }

    @Test
    void aGuidesTopicIsOneNotableEntryWithItsSubheadingsAsDetails() throws IOException {
        var release = Notes.releases(Files.readString(Path.of("samples/upgrade-guide.md")))
                .get(0);
        assertEquals("v1.4 v1.3", release.version() + " " + release.previous());
        assertEquals(
                List.of("The fuel port is removed true true 5", "Telemetry is batched true false 1"),
                release.entries().stream()
                        .map(entry -> entry.text() + " " + entry.notable() + " " + entry.breaking() + " "
                                + entry.details().size())
                        .toList());
    }
}
