package dev.relnotes.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import com.sun.net.httpserver.HttpServer;
import dev.relnotes.Cli;
import dev.relnotes.model.Output;
import dev.relnotes.upgrades.git.repo.Git;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The comparison of two charts from end to end, with the sample charts in a repository on loopback. */
class ChartFindingsTest {
    private static final String SECRET = "hunter2";
    private static final String VALUES = "image: " + SECRET + "\nfuelPort: " + SECRET + "\n";
    private static final List<String> FINDINGS =
            List.of("image@values.yaml:1", "fuelPort@values.yaml:2", "alarms.enabled");
    private static final String INDEX = """
            entries:
              rocket:
                - {name: rocket, version: 2.0.0, urls: [2.tgz], annotations: {artifacthub.io/changes: "- Add a fin"}}
                - {name: rocket, version: 1.0.0, urls: [1.tgz]}
            """;
    private static final String KUSTOMIZATION =
            "helmCharts:\n- {name: rocket, repo: 'https://charts.test', version: %s, %s}\n";
    private static final int BLOCK = 512;

    @TempDir
    Path folder;

    private final Map<String, byte[]> served = new ConcurrentHashMap<>();
    private HttpServer server;

    @BeforeEach
    void serve() throws IOException {
        served.put("/charts.test/index.yaml", INDEX.getBytes(UTF_8));
        served.put("/charts.test/1.tgz", archive("1.0.0", "{}"));
        served.put("/charts.test/2.tgz", archive("2.0.0", "{}"));
        server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        server.createContext("/", exchange -> {
            byte[] body = served.getOrDefault(exchange.getRequestURI().getPath(), new byte[0]);
            exchange.sendResponseHeaders(body.length == 0 ? 404 : 200, 0);
            exchange.getResponseBody().write(body);
            exchange.close();
        });
        server.start();
    }

    @AfterEach
    void stop() {
        server.stop(0);
    }

    private static byte[] archive(String version, String schema) throws IOException {
        var bytes = new ByteArrayOutputStream();
        try (var tar = new GZIPOutputStream(bytes)) {
            for (String name : List.of("Chart.yaml", "values.yaml", "templates/pod.yaml")) {
                tar.write(tarEntry(name, Files.readAllBytes(Path.of("samples/charts/rocket-" + version, name))));
            }
            tar.write(tarEntry("values.schema.json", schema.getBytes(UTF_8)));
            tar.write(new byte[2 * BLOCK]);
        }
        return bytes.toByteArray();
    }

    /** A header holds the name, mode, owner, group, size, time, checksum and type, each at a fixed place. */
    private static byte[] tarEntry(String name, byte[] content) {
        String fields = "%-100s0000644_0000000_0000000_%011o_00000000000_"
                .formatted("rocket/" + name, content.length)
                .replaceAll("[ _]", "\0");
        int checksum = (fields + "        0").chars().sum();
        byte[] header = (fields + "%06o\0 0".formatted(checksum)).getBytes(UTF_8);
        byte[] entry = Arrays.copyOf(header, BLOCK + (content.length + BLOCK - 1) / BLOCK * BLOCK);
        System.arraycopy(content, 0, entry, BLOCK, content.length);
        return entry;
    }

    private String write(String name, String text) throws IOException {
        return Files.writeString(folder.resolve(name), text).toString();
    }

    private Cli run(List<String> command, String... more) {
        List<String> args = new ArrayList<>(command);
        args.addAll(List.of(more));
        if (!args.contains("-o")) {
            args.addAll(List.of("-o", "json"));
        }
        Map<String, String> environment = Map.of(
                "RELNOTES_MIRRORS",
                "https://=http://127.0.0.1:" + server.getAddress().getPort() + "/",
                "RELNOTES_CACHE_DIR",
                folder.resolve(".git/cache").toString());
        Cli run = Cli.with(new byte[0], environment, false, args.toArray(String[]::new));
        assertFalse((run.out() + run.err()).contains(SECRET), run.out() + run.err());
        return run;
    }

    private List<String> diff(String values) throws IOException {
        String charts = "helm:samples/charts/rocket-";
        return List.of("diff", charts + "1.0.0", charts + "2.0.0", "--against", write("values.yaml", values));
    }

    /** The command that reviews a change of the chart's version in a kustomization with the given settings. */
    private List<String> pullRequest(String settings) throws IOException {
        String manifest = write("relnotes.yaml", "ignore: []\n");
        write("kustomization.yaml", KUSTOMIZATION.formatted("1.0.0", settings));
        git("init -q --template=");
        git("add -A");
        git("-c user.name=t -c user.email=t@example.com -c commit.gpgsign=false commit -qm x");
        write("kustomization.yaml", KUSTOMIZATION.formatted("2.0.0", settings));
        return List.of("report", manifest, "--base", "HEAD");
    }

    private void git(String arguments) {
        assertEquals(0, new Git(folder).run(List.of(arguments.split(" "))).status());
    }

    /** Each entry from the charts, as its key and then the file's name and the line of each hit. */
    private static List<String> findings(Cli run) {
        List<String> findings = new ArrayList<>();
        for (JsonNode entry : run.json().get("releases").findParents("evidence")) {
            if (entry.get("evidence").asText().equals("chart")) {
                StringBuilder finding =
                        new StringBuilder(entry.at("/subjects/0").asText());
                for (JsonNode hit : entry.get("hits")) {
                    finding.append("@" + Path.of(hit.get("file").asText()).getFileName() + ":" + hit.get("line"));
                }
                findings.add(finding.toString());
            }
        }
        return findings;
    }

    private static void assertUncompared(Cli run, String cause) {
        JsonNode diff = run.json().at("/diffs/0");
        assertTrue(diff.get("gaps").findValuesAsText("reason").contains("uncompared"), run.out());
        assertTrue(diff.get("notices").toString().contains(cause), run.out());
    }

    @Test
    void diffComparesTwoChartsOffline() throws IOException {
        Cli run = run(diff(VALUES));
        assertEquals(FINDINGS, findings(run));
        assertEquals("affected", run.json().at("/diffs/0/verdict").asText());
    }

    @Test
    void aManifestsProjectIsComparedAgainstItsValues() throws IOException {
        write("values.yaml", VALUES);
        String manifest = write("relnotes.yaml", """
                projects:
                - {name: rocket, source: 'helm:https://charts.test/rocket', from: 1.0.0, against: values.yaml}
                """);
        assertEquals(FINDINGS, findings(run(List.of("report", manifest))));
    }

    @Test
    void aPullRequestTripsTheGateUntilTheBaselineAcceptsItsFindings() throws IOException {
        write("values.yaml", VALUES);
        List<String> report = pullRequest("valuesFile: values.yaml");
        Cli first = run(report, "--fail-on", "mentioned");
        assertEquals(FINDINGS, findings(first));
        assertEquals(1, first.status(), first.err());
        String baseline = folder.resolve("reviewed.yaml").toString();
        run(report, "--fail-on", "mentioned", "--baseline", baseline, "--update-baseline");
        assertEquals(
                0, run(report, "--fail-on", "mentioned", "--baseline", baseline).status());
        assertFalse(Files.readString(Path.of(baseline)).contains(SECRET));
    }

    @Test
    void aChangedDefaultTripsOnlyItsOwnGate() throws IOException {
        List<String> report = pullRequest("valuesInline: {a: 1}");
        assertEquals(0, run(report, "--fail-on", "risky,mentioned").status());
        assertEquals(1, run(report, "--fail-on", "default").status());
    }

    @Test
    void aNewlyRequiredKeyTripsTheGateEvenWithNoValues() throws IOException {
        served.put("/charts.test/2.tgz", archive("2.0.0", "{\"required\": [\"pad\"]}"));
        Cli run = run(pullRequest("namespace: a"), "--fail-on", "mentioned");
        assertTrue(findings(run).get(0).startsWith("pad@kustomization.yaml:"), run.out());
        assertEquals(1, run.status());
    }

    @Test
    void aDamagedArchiveIsAGap() throws IOException {
        served.put("/charts.test/1.tgz", Arrays.copyOf(archive("1.0.0", "{}"), 60));
        assertUncompared(run(pullRequest("valuesInline: {a: 1}")), "damaged");
    }

    @Test
    void valuesThatDoNotParseAreAGapAndEncryptedOnesAreNot() throws IOException {
        assertUncompared(run(diff("a: [" + SECRET)), "values.yaml:1: the YAML is broken");
        List<String> report = pullRequest("valuesFile: values.yaml");
        assertUncompared(run(report), "values.yaml:1: the YAML is broken");
        write("values.yaml", "a: ENC[b]\nsops: {mac: c}\n");
        Cli encrypted = run(report);
        assertTrue(
                encrypted.out().contains("are encrypted") && !encrypted.out().contains("uncompared"), encrypted.out());
    }

    @Test
    void everyOutputShowsAFindingAndNoValue() throws IOException {
        for (Output output : Output.values()) {
            Cli run = run(diff(VALUES), "-o", output.name().toLowerCase(Locale.ROOT));
            assertTrue(run.out().contains("fuelPort"), output + ": " + run.out() + run.err());
        }
    }

    @Test
    void theGateDoesNotPassOnChartFoldersThatWereReadAsNotes() throws IOException {
        List<String> withoutPrefix =
                diff(VALUES).stream().map(word -> word.replace("helm:", "")).toList();
        Cli run = run(withoutPrefix, "--fail-on", "mentioned");
        assertEquals(2, run.status());
        assertTrue(run.err().contains("write helm:PATH for both"), run.err());
        assertTrue(run(withoutPrefix, "--summary", "-o", "md").out().contains("- The charts could not be compared."));
    }

    @Test
    void theSummaryOfTwoLocalChartsNamesTheChart() throws IOException {
        String summary = run(diff(VALUES), "--summary", "-o", "md").out();
        assertTrue(summary.startsWith("### rocket 1.0.0 → 2.0.0: 2 of your settings"), summary);
    }

    @Test
    void aValuesFileThatIsNamedIsComparedInAPullRequestToo() throws IOException {
        List<String> review = pullRequest("valuesInline: {}");
        assertTrue(
                findings(run(review, "--against", write("mine.yaml", VALUES))).contains("fuelPort@mine.yaml:2"));
    }

    @Test
    void aSourceWithNoChartSaysThatTheValuesWereNotCompared() throws IOException {
        List<String> review = pullRequest("valuesInline: {fuelPort: 1}");
        write("notes.md", "## 2.0.0\n- Add a fin\n## 1.0.0\n- First\n");
        write("relnotes.yaml", "projects: [{name: rocket, source: notes.md}]\n");
        assertTrue(run(review).json().at("/diffs/0/notices").toString().contains("the charts were not compared"));
    }
}
