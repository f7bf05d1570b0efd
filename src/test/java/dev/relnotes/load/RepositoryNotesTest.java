package dev.relnotes.load;

import static dev.relnotes.load.FakeInternet.gaps;
import static dev.relnotes.load.FakeInternet.json;
import static dev.relnotes.load.FakeInternet.notices;
import static dev.relnotes.source.github.FakeGitHub.reply;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.relnotes.Cli;
import dev.relnotes.model.ReadOptions;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Where a repository's notes are looked for, and what is said about the search. */
class RepositoryNotesTest {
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

    private static final String ROCKET = "github:acme/rocket";
    private static final String API = "/api.github.com/repos/acme/rocket";
    private static final String CHANGELOG = "## 2.0.0\n- Add a hatch\n## 1.0.0\n- First\n";
    private static final String GUIDE = "# Upgrading\n## From 1.x to 2.x\nBack up the launch queue.\n";

    private Cli diff() {
        return net.diff(ROCKET, "1.0.0", "2.0.0");
    }

    private List<String> textsOf(DiffRequest request) {
        return new UpgradeLoader()
                .load(request)
                .upgrade()
                .items()
                .map(item -> item.text())
                .sorted()
                .toList();
    }

    private DiffRequest request(String from, String to, String... packages) {
        ReadOptions options =
                ReadOptions.builder().environment(net.environment::get).build();
        return new DiffRequest(List.of(ROCKET), from, to, options, List.of(packages));
    }

    @Test
    void releasesChangelogAndGuideAreMergedByVersion() {
        net.releases("acme/rocket", "v2.0.0", "- Add a fin", "v1.0.0", "- First");
        net.files("acme/rocket", Map.of("History.md", CHANGELOG, "docs/upgrading.md", GUIDE, "src/News.java", "x"));
        Cli run = diff();
        assertEquals(Set.of("Add a fin", "Add a hatch", "Back up the launch queue."), Set.copyOf(run.texts()));
        assertEquals(List.of("Read: 1 release, History.md, docs/upgrading.md"), notices(run));
        assertEquals("v2.0.0", run.json().at("/diffs/0/to").asText());
        List<String> places = new ArrayList<>();
        String fullest = run.json().at("/releases/0/source").asText();
        run.json()
                .at("/releases/0/entries")
                .forEach(entry -> places.add(entry.path("source").asText(fullest) + ":" + entry.get("line")));
        assertEquals(
                Set.of(ROCKET + "@v2.0.0:1", ROCKET + "/History.md:2", ROCKET + "/docs/upgrading.md:3"),
                Set.copyOf(places));
        assertEquals(4, net.server.asked().size());
        assertEquals(run, net.run("diff", ROCKET, "--from", "1.0.0", "--to", "2.0.0", "--offline"));
    }

    @ParameterizedTest
    @CsvSource({
        "NEWS,true",
        "Changes,true",
        "changelog/v2.0.0.md,true",
        "CHANGELOG-2.x.md,true",
        "RELEASE_NOTES.rst,true",
        "CHANGELOG-3.0.md,false",
        "RELEASE.md,false",
        "vendor/fin/CHANGELOG.md,false",
        "changes.py,false"
    })
    void aChangelogIsKnownByItsPath(String path, boolean read) {
        net.releases("acme/rocket", "v2.0.0", "- Add a fin", "v1.0.0", "- First");
        net.files("acme/rocket", Map.of(path, CHANGELOG));
        assertEquals(read, diff().texts().contains("Add a hatch"));
    }

    @Test
    void aLinkedGuideWithNoVersionsBelongsToTheReleaseThatLinksToIt() {
        String link = "See the [migration guide](https://github.com/acme/rocket/blob/v2.0.0/site/two.md).";
        net.releases("acme/rocket", "v2.0.0", "- Add a fin\n\n" + link, "v1.0.0", "- First");
        assertEquals(List.of("unchecked"), gaps(diff()));
        net.serve(API.substring(1) + "/contents/site/two.md?ref=v2.0.0", "- Rename the `fuel` key\n");
        assertEquals(
                List.of("Add a fin", "Rename the fuel key"),
                diff().texts().stream().sorted().toList());
    }

    @Test
    void aLinkedGuideMayBeProseAndALinkToCodeIsNone() {
        String at = "https://github.com/acme/rocket/blob/main/";
        String body = "- Add [a table](" + at + "db/migrations)\n- Read " + at + "site/upgrade-two.md";
        net.releases("acme/rocket", "v2.0.0", body, "v1.0.0", "- First");
        net.files("acme/rocket", Map.of("site/upgrade-two.md", "# Moving on\n\nThe `fuel` key has been removed.\n"));
        Cli run = diff();
        assertTrue(run.out().contains("key has been removed"), run.out());
        assertEquals(List.of(), gaps(run));
    }

    @Test
    void aGuideAloneLeavesAGapAndOneWithoutVersionsIsNamed() {
        net.releases("acme/rocket");
        net.files("acme/rocket", Map.of("UPGRADE.md", GUIDE, "MIGRATION.md", "Stop the pump first.\n"));
        Cli run = diff();
        assertEquals(List.of("missing"), gaps(run));
        assertTrue(notices(run).toString().contains("MIGRATION.md has no section"), run.out());
    }

    @Test
    void aFileThatCannotBeFetchedIsAGap() {
        net.releases("acme/rocket", "v2.0.0", "- Add a fin", "v1.0.0", "- First");
        net.files("acme/rocket", Map.of("UPGRADE.md", GUIDE));
        net.server.on(API + "/contents/UPGRADE.md", reply(403, ""));
        assertEquals(List.of("unchecked"), gaps(diff()));
        assertEquals(List.of("Add a fin"), diff().texts());
    }

    @Test
    void aTruncatedTreeIsListedFolderByFolder() {
        net.releases("acme/rocket");
        net.files("acme/rocket", Map.of("NEWS.md", CHANGELOG));
        net.server.on(API + "/git/trees/HEAD?recursive=1", reply(200, "{\"tree\": [], \"truncated\": true}"));
        net.server.on(
                API + "/git/trees/HEAD%3A", reply(200, "{\"tree\": [{\"type\": \"blob\", \"path\": \"NEWS.md\"}]}"));
        assertEquals(List.of("Add a hatch"), diff().texts());
    }

    @Test
    void aPackageWithTagsOfItsOwnGetsItsFolderAndNotTheRoot() {
        net.releases("acme/rocket", "v2.0.0", "- Rocket", "fin@2.0.0", "- Fin", "v1.0.0", "- A", "fin@1.0.0", "- B");
        net.files("acme/rocket", Map.of("CHANGELOG.md", CHANGELOG, "packages/fin/CHANGELOG.md", "## 2.0.0\n- Trim\n"));
        assertEquals(List.of("Fin", "Trim"), textsOf(request("1.0.0", "2.0.0", "fin")));
        assertEquals(List.of("Add a hatch", "Rocket"), textsOf(request("1.0.0", "2.0.0", "rocket")));
    }

    @Test
    void aPackageWithoutTagsIsNotGivenItsSiblingsReleases() {
        net.releases("acme/rocket", "v1.5.0", "- Rocket", "v0.9.0", "- First");
        net.files("acme/rocket", Map.of("parts/leg/CHANGELOG.md", CHANGELOG));
        assertEquals(List.of("Add a hatch"), textsOf(request("1.0.0", "2.0.0").inFolder("parts/leg")));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            value = {
                "^1.0.0; ^2.0.0; v1.0.0 v2.1.0",
                "~> 1.0; ~> 2.0.0; v1.0.0 v2.0.1",
                ">= 1, < 2; >= 2, < 3; v1.0.0 v2.1.0",
                "v1; v2; v1.0.0 v2.1.0",
                "1.x; 2.0.x; v1.0.0 v2.0.1",
                "1.0-alpine; 2.0-alpine; v1.0.0 v2.0.1",
                "1.0.0-9f3c1ab; 2.0.0-a1b2c3d; v1.0.0 v2.0.0",
                "1.0.0; 2.2.0-rc.1; v1.0.0 v2.2.0-rc.1",
                "1.0.0; ~2.0 || ^3; v1.0.0 v3.0.0",
                "1.0.0; 1.0 - 2.0; v1.0.0 v2.0.1"
            })
    void aRangeOrAShortTagIsReadUpToTheNewestReleaseThatItAllows(String from, String to, String ends) {
        net.releases(
                "acme/rocket",
                "v3.0.0",
                "- F",
                "v2.2.0-rc.1",
                "- E",
                "v2.1.0",
                "- D",
                "v2.0.1",
                "- C",
                "v2.0.0",
                "- B",
                "v1.0.0",
                "- A");
        var diff = new UpgradeLoader()
                .load(request(from, to).withShortTags())
                .upgrade()
                .diff();
        assertEquals(ends, diff.from() + " " + diff.to());
        assertEquals(!to.contains("rc"), diff.notices().toString().contains(to + " is read as"));
    }

    @Test
    void onTheCommandLineAShortVersionIsExactAndAnEmptyRangeIsRefused() {
        net.releases("acme/rocket", "v2.0.1", "- C", "v2.0.0", "- B", "v1.0.0", "- A");
        assertEquals(List.of("B"), net.diff(ROCKET, "1.0", "2.0").texts());
        net.diff(ROCKET, "1.0", "^4").assertRefused("no release in the range ^4");
    }

    @ParameterizedTest
    @CsvSource({"terraform:acme/rocket,acme/terraform-provider-rocket", "terraform:acme/pad/aws,acme/terraform-aws-pad"
    })
    void terraformNamesAreOnGitHubComWhateverServerIsConfigured(String source, String project) {
        net.environment.putAll(Map.of("GITHUB_API_URL", "https://git.acme.example/api/v3", "GH_TOKEN", "secret"));
        net.releases(project, "v2.0.0", "- Add a fin", "v1.0.0", "- First");
        assertEquals(List.of("Add a fin"), net.diff(source, "1.0.0", "2.0.0").texts());
    }

    @Test
    void aProjectOnGitLabComHasItsFilesReadToo() {
        net.environment.put("CI_API_V4_URL", "https://lab.acme.example/api/v4");
        String api = "gitlab.com/api/v4/projects/acme%2Fparts%2Flamp";
        net.serve(api + "/releases?per_page=100", "[]");
        net.serve(api + "/repository/tree?per_page=100&path=", json(List.of(Map.of("type", "blob", "path", "NEWS"))));
        net.serve(api + "/repository/files/NEWS/raw?ref=HEAD", CHANGELOG);
        assertEquals(
                List.of("Add a hatch"),
                net.diff("https://gitlab.com/acme/parts/lamp", "1.0.0", "2.0.0").texts());
    }
}
