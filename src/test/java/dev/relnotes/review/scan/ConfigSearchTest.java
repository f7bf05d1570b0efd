package dev.relnotes.review.scan;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.relnotes.Relnotes;
import dev.relnotes.diff.ProjectDiff;
import dev.relnotes.model.Filter;
import dev.relnotes.model.Gate;
import dev.relnotes.model.Hit;
import dev.relnotes.model.ReadOptions;
import dev.relnotes.review.scan.ConfigSearch.Request;
import dev.relnotes.review.scan.ConfigSearch.Searched;
import dev.relnotes.review.scan.ConfigSearch.Unsearched;
import dev.relnotes.util.Region;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class ConfigSearchTest {
    private static final String USE = "fuel_port: 1\n";

    @TempDir
    Path folder;

    private static InputStream stream(String text) {
        return new ByteArrayInputStream(text.getBytes(StandardCharsets.UTF_8));
    }

    private static ProjectDiff removing(String name) {
        String notes = "## 1.1\n- Removed `" + name + "`.\n## 1.0\n- First\n";
        var relnotes =
                new Relnotes(ReadOptions.builder().standardInput(stream(notes)).build());
        var result = relnotes.diff(List.of("-"), "1.0", null, Filter.all(), new Gate(List.of(), false));
        return ProjectDiff.allOf(result.notes()).get(0);
    }

    private static Searched search(Request request, String standardInput) {
        return ConfigSearch.run(List.of(request), Set.of(), stream(standardInput))
                .get(0);
    }

    private static List<Hit> hits(Searched searched) {
        return searched.project().releases().get(0).entries().get(0).hits();
    }

    private List<String> filesWithHits(String path) {
        Request request =
                new Request(removing("fuel_port"), List.of(folder.resolve(path).toString()));
        return hits(search(request, "")).stream()
                .map(hit -> folder.relativize(Path.of(hit.file())).toString().replace('\\', '/'))
                .distinct()
                .toList();
    }

    private void write(String name, String text) throws IOException {
        Files.createDirectories(folder.resolve(name).getParent());
        Files.writeString(folder.resolve(name), text);
    }

    private void run(String... command) throws Exception {
        assertEquals(
                0,
                new ProcessBuilder(command).directory(folder.toFile()).start().waitFor());
    }

    @Test
    void leavesOutWhatIsNotTheUsersOwnUnlessItIsNamed() throws Exception {
        run("git", "init", "-q");
        write(".gitignore", "out/\nlocal.yaml\n");
        for (String name : List.of("a.yaml", "local.yaml", "out/deep/b.yaml", "vendor/c.yaml", "pnpm-lock.yaml")) {
            write(name, USE);
        }
        assertEquals(List.of("a.yaml"), filesWithHits(""));
        assertEquals(List.of("local.yaml"), filesWithHits("local.yaml"));
        assertEquals(List.of("out/deep/b.yaml"), filesWithHits("out"));
        assertEquals(List.of("out/deep/b.yaml"), filesWithHits("out/deep"));
        assertEquals(List.of("vendor/c.yaml"), filesWithHits("vendor"));
        assertEquals(List.of("pnpm-lock.yaml"), filesWithHits("pnpm-lock.yaml"));
    }

    @Test
    void namesEveryFileWithAHit() throws IOException {
        write("a.yaml", ("- " + USE).repeat(80));
        write("z.yaml", USE);
        assertEquals(List.of("a.yaml", "z.yaml"), filesWithHits(""));
    }

    @Test
    void readsStandardInputOnceForAllRequests() {
        List<Request> requests = List.of(
                new Request(removing("tank.size"), List.of("-")), new Request(removing("fuel_port"), List.of("-")));
        List<Searched> all = ConfigSearch.run(requests, Set.of(), stream("---\ntank: {size: 1}\n---\n" + USE));
        assertEquals(List.of(new Hit("tank.size", "<stdin>", 2)), hits(all.get(0)));
        assertEquals(List.of(new Hit("fuel_port", "<stdin>", 4)), hits(all.get(1)));
    }

    @Test
    void anEmptyPipeIsAnError() {
        assertNotNull(
                search(new Request(removing("fuel_port"), List.of("-")), "\n").error());
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    @Timeout(60)
    void readsANamedPipe() throws Exception {
        run("mkfifo", "pipe");
        new ProcessBuilder("sh", "-c", "echo 'fuel_port: 1' >pipe")
                .directory(folder.toFile())
                .start();
        assertEquals(List.of("pipe"), filesWithHits("pipe"));
    }

    @Test
    void aScopeCountsOnlyItsLinesAndSaysWhatWasSearched() throws IOException {
        write("apps/rocket/a.yaml", ("- " + USE).repeat(3));
        write("apps/rocket/more/b.yaml", "b: 1\n");
        List<Region> scope = List.of(
                new Region("apps/rocket/a.yaml", 2, 2),
                new Region("apps/rocket/more/b.yaml", 1, 9),
                new Region("gone.yaml", 1, 9));
        Searched searched = search(new Request(removing("fuel_port"), List.of(), folder, scope), "");
        assertEquals(List.of(new Hit("fuel_port", "apps/rocket/a.yaml", 2)), hits(searched));
        assertEquals(List.of(new Unsearched("gone.yaml", "no such file or folder")), searched.unsearched());
        assertEquals(
                List.of("Searched: 2 files in apps/rocket"),
                searched.project().diff().notices());
    }

    @Test
    void anItemKeepsTheHitsThatItHad() throws IOException {
        write("a.yaml", USE);
        Searched first = search(new Request(removing("fuel_port"), List.of("-")), USE);
        Searched second = search(new Request(first.project(), List.of(folder.toString())), "");
        assertEquals(2, hits(second).size());
    }

    @Test
    @Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
    void pathologicalFilesAreSearchedInGoodTime() throws IOException {
        write("a.json", "[" + "{\"fuel_port\": \"fuel_port\"},".repeat(40_000) + "{}]");
        write("b.toml", "[a]\n" + "# comment\n\n".repeat(10_000) + "fuel_port = 1\n");
        write("c.toml", "fuel_port = " + "[".repeat(50_000));
        write("d.sh", "/* <!-- ".repeat(100_000) + "\nfuel_port=1\n");
        write("e.js", "a.fuel_port;".repeat(50_000));
        assertTrue(filesWithHits("").containsAll(List.of("a.json", "b.toml", "c.toml", "d.sh", "e.js")));
    }
}
