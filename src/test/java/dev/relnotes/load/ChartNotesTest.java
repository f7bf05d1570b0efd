package dev.relnotes.load;

import static dev.relnotes.load.FakeInternet.gaps;
import static dev.relnotes.load.FakeInternet.notices;
import static dev.relnotes.source.github.FakeGitHub.reply;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.relnotes.Cli;
import dev.relnotes.model.ReadOptions;
import dev.relnotes.source.github.FakeGitHub;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A chart's notes, its two archives and its software, from an index and from local files. */
class ChartNotesTest {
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

    private static final String SOURCE = "helm:https://charts.acme.example/rocket";
    private static final String INDEX = "charts.acme.example/index.yaml";
    private static final String README = "# Rocket\nA chart.\n## Upgrading\n### To 2.0.0\nBack up the launch queue.\n";
    private static final String LINKS = "sources: [https://github.com/acme/rocket, https://github.com/acme/charts]";

    /** Publishes an archive with these further files, and returns its entry for the index. */
    private String publish(String version, String fields, Map<String, ?> files) {
        Map<String, Object> all = new HashMap<>(Map.of("rocket/Chart.yaml", chartYaml(version)));
        files.forEach((path, content) -> all.put("rocket/" + path, content));
        byte[] archive = Archives.tgz(all);
        net.server.on("/charts.acme.example/rocket-" + version + ".tgz", FakeInternet.bytes(archive));
        return """
                - name: rocket
                  description: Launches things.
                  version: %s
                  digest: %s
                  urls: [rocket-%1$s.tgz]
                %s""".formatted(version, Archives.sha256(archive), fields.indent(2))
                .indent(2);
    }

    private static String chartYaml(String version) {
        return "apiVersion: v2\nname: rocket\nversion: " + version + "\n";
    }

    private void index(String... entries) {
        net.serve(INDEX, "apiVersion: v1\nentries:\n  lander:\n  - {broken\n  rocket:\n" + String.join("", entries));
    }

    private LoadedDiff load(String from, String to) {
        ReadOptions options =
                ReadOptions.builder().environment(net.environment::get).build();
        return new UpgradeLoader().load(new DiffRequest(List.of(SOURCE), from, to, options, List.of()));
    }

    private Cli diff() {
        return net.diff(SOURCE, "1.0.0", "2.0.0");
    }

    @Test
    void theChangesTheReadmeTheFolderAndTheReleasesAreMerged() {
        index(
                publish(
                        "2.0.0",
                        LINKS + "\nannotations: {artifacthub.io/changes: '- Add a probe'}",
                        Map.of("README.md", README)),
                publish("1.2.0", "", Map.of()),
                publish("1.1.0", "", Map.of()),
                publish("1.0.0", "", Map.of()));
        net.files(
                "acme/charts",
                Map.of(
                        "charts/rocket/Chart.yaml",
                        "x",
                        "CHANGELOG.md",
                        "## 2.0.0\n- Of another chart\n",
                        "charts/rocket/CHANGELOG.md",
                        "## 2.0.0\n- Add a hatch\n"));
        net.releases(
                "acme/charts",
                "rocket-agent-1.2.0",
                "- Of the agent",
                "rocket-1.2.0",
                "Launches things.",
                "rocket-chart-1.1.0",
                "- Add a fin");
        Cli run = diff();
        assertEquals(
                Set.of("Add a probe", "Back up the launch queue.", "Add a hatch", "Add a fin"),
                Set.copyOf(run.texts()));
        assertEquals(List.of("1.2.0"), run.json().at("/diffs/0/gaps").findValuesAsText("to"));
        assertEquals(List.of("Read: 1 artifacthub.io/changes list, 1 release, README.md, CHANGELOG.md"), notices(run));
    }

    @Test
    void aChartWithNoNotesHasAGapAndBothArchives() {
        String deep = "templates/" + "long-name/".repeat(12) + "job.yaml";
        byte[] subchart = Archives.tgz(Map.of("db/values.yaml", "size: 1"));
        index(publish("2.0.0", "", Map.of("charts/db-1.0.0.tgz", subchart, deep, "x")), publish("1.0.0", "", Map.of()));
        LoadedDiff loaded = load("1.0.0", "2.x");
        var pair = assertInstanceOf(ChartPair.Both.class, loaded.charts());
        assertEquals(
                Set.of("Chart.yaml", "charts/db/values.yaml", deep),
                pair.after().keySet());
        assertEquals(chartYaml("1.0.0"), new String(pair.before().get("Chart.yaml"), UTF_8));
        assertEquals(List.of("empty"), gaps(diff()));
    }

    @Test
    void anArchiveThatDoesNotMatchItsDigestIsAGap() {
        index(
                publish("2.0.0", "annotations: {artifacthub.io/changes: '- Add a probe'}", Map.of()),
                publish("1.0.0", "", Map.of()));
        publish("2.0.0", "", Map.of("README.md", README));
        assertEquals(List.of("unchecked"), gaps(diff()));
        assertTrue(
                assertInstanceOf(ChartPair.Missing.class, load("1.0.0", "2.0.0").charts())
                        .cause()
                        .contains("digest"));
    }

    @Test
    void anIndexOnHttpsMayNotLeadToHttp() throws IOException {
        try (FakeGitHub plain = new FakeGitHub()) {
            index(
                    publish("2.0.0", "", Map.of()).replace("[rocket", "[" + plain.url() + "/rocket"),
                    publish("1.0.0", "", Map.of()));
            assertTrue(notices(diff()).toString().contains("is not https"));
            assertEquals(List.of(), plain.asked());
        }
    }

    @Test
    void anOldVersionThatIsGoneIsAGapAndAnUnknownNewOneAnError() {
        index(publish("2.0.0", "", Map.of("README.md", README)));
        assertEquals(List.of("missing"), gaps(diff()));
        assertInstanceOf(ChartPair.Missing.class, load("1.0.0", "2.0.0").charts());
        net.diff(SOURCE, "2.0.0", "3.0.0").assertRefused("has no version 3.0.0", "2.0.0");
        net.diff(SOURCE + "s", "1.0.0", "2.0.0").assertRefused("no chart named rockets");
    }

    @Test
    void theSoftwareIsTheRepositoryThatHasBothAppVersions() {
        String links = "sources: [https://github.com/acme/sidecar, https://github.com/acme/rocket.git]\n";
        index(publish("2.0.0", links + "appVersion: 7.1.0", Map.of()), publish("1.0.0", "appVersion: 7.0.0", Map.of()));
        net.releases("acme/sidecar", "v7.1.0", "- Of the sidecar", "v6.0.0", "- First");
        assertTrue(notices(diff()).toString().contains("from 7.0.0 to 7.1.0 and was not checked"));
        net.releases("acme/rocket", "v7.1.0", "- Burn less fuel", "v7.0.0", "- First");
        assertEquals(List.of("Burn less fuel"), diff().texts());
        net.releases("acme/rocket", "chart-7.1.0", "- Chart", "engine-v7.1.0", "- Idle", "engine-v7.0.0", "- First");
        assertEquals(List.of("Idle"), diff().texts());
        net.server.on("/api.github.com/repos/acme/rocket/releases?per_page=100", reply(403, ""));
        assertTrue(gaps(diff()).contains("unchecked"));
    }

    @Test
    void aChartWithItsSoftwaresVersionsSharesItsNotesUnlessTheyAreOnlyItsDescription() {
        index(
                publish("2.0.0", LINKS + "\nappVersion: v2.0.0", Map.of()),
                publish("1.0.0", "appVersion: v1.0.0", Map.of()));
        net.releases("acme/rocket", "v2.0.0", "- Burn less fuel", "v1.0.0", "- First");
        assertEquals(List.of(), gaps(diff()));
        net.releases("acme/rocket", "v2.0.0", "Launches things.", "v1.0.0", "Launches things.");
        assertEquals(List.of("empty"), gaps(diff()));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{\"entries\": {\"rocket\": [null, {}, {\"name\": \"rocket\", \"version\": \"1.0.0\"}]}}",
                "entries: {rocket: [{name: rocket, version: 1.0.0}]}",
                "\uFEFFapiVersion: v1\r\nentries:\r\n\r\n    'rocket':\r\n        - null\r\n# note\r\n"
                        + "        - name: rocket\r\n          dependencies:\r\n          - version: 9.0.0\r\n"
                        + "          version: \"1.0.0\"\r\ngenerated: x\r\n"
            })
    void anIndexMayBeWrittenInAnyStyle(String index) {
        net.serve(INDEX, index);
        assertEquals(List.of("1.0.0"), net.run("parse", SOURCE).json().findValuesAsText("version"));
    }

    @Test
    void twoLocalChartsAreAnUpgradeThatUsesNoNetwork() throws IOException {
        Path old = Files.createDirectory(home.resolve("old"));
        Files.writeString(old.resolve("Chart.yaml"), chartYaml("1.0.0") + "appVersion: 7.0.0\n");
        Path archive = Files.write(
                home.resolve("new.tgz"),
                Archives.tgz(Map.of(
                        "rocket/Chart.yaml",
                        chartYaml("2.0.0") + "appVersion: 7.1.0\n" + LINKS,
                        "rocket/README.md",
                        README)));
        Cli run = net.run("diff", "helm:" + old, "helm:" + archive);
        assertEquals(List.of("Back up the launch queue."), run.texts());
        assertTrue(notices(run).toString().contains("was not checked"));
        assertEquals(List.of(), net.server.asked());
    }

    private Cli parse(byte[] archive) throws IOException {
        return net.run("parse", "helm:" + Files.write(home.resolve("a.tgz"), archive), "--max-input-size", "1MB");
    }

    @Test
    void aBadArchiveIsRefusedWithItsCause() throws IOException {
        byte[] half = Archives.tgz(Map.of("db/big", new byte[600_000]));
        parse(Archives.tgz(Map.of("r/charts/a.tgz", half, "r/charts/b.tgz", half)))
                .assertRefused("limit of 1 MB");
        Map<String, String> many = new HashMap<>();
        IntStream.range(0, 20_001).forEach(number -> many.put("r/" + number, ""));
        parse(Archives.tgz(many)).assertRefused("limit of 20000 files");
        parse(Archives.tgz(Map.of("r/../x", ""))).assertRefused("leads out of the chart");
        parse(Archives.tgz(Map.of("r/values.yaml", ""))).assertRefused("no Chart.yaml");
        parse(Arrays.copyOf(half, half.length / 2)).assertRefused("cut short");
        parse("plain text".getBytes(UTF_8)).assertRefused("not a .tgz");
    }

    @Test
    void aLinkMayNotLeadOutOfAChartsFolder() throws IOException {
        Path chart = Files.createDirectory(home.resolve("chart"));
        Files.writeString(chart.resolve("Chart.yaml"), chartYaml("1.0.0"));
        Files.createSymbolicLink(chart.resolve("README.md"), Files.writeString(home.resolve("private"), README));
        net.run("parse", "helm:" + chart).assertRefused("leads out of the chart");
    }
}
