package dev.relnotes.review.scan;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.relnotes.Cli;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AgainstTest {
    @TempDir
    Path folder;

    private Cli diff(String entry, String name, String content, String... options) throws IOException {
        Files.writeString(folder.resolve(name), content.replace("\\n", "\n") + "\n");
        var args = new ArrayList<>(List.of("diff", "-", "--from", "1.0", "--against", folder.toString()));
        args.addAll(List.of(options));
        return Cli.piped("## 1.1\n- " + entry + "\n## 1.0\n- First\n", args.toArray(String[]::new));
    }

    @ParameterizedTest
    @CsvSource({"md", "json", "html", "annotations"})
    void showsThePlaceAndNoValue(String output) throws IOException {
        Cli run = diff("Removed `api_token`.", "a.yaml", "api_token: hunter2", "-o", output);
        assertTrue(run.out().contains("a.yaml"), run.out());
        assertFalse((run.out() + run.err()).contains("hunter2"));
    }

    @Test
    void passesOverGitAndBinariesAndLinks(@TempDir Path outside) throws IOException {
        Files.writeString(Files.createDirectory(folder.resolve(".git")).resolve("config"), "--fuel-port");
        Files.writeString(folder.resolve("tool"), "\0\1\2\0\0\0\3 --fuel-port \0");
        Files.createSymbolicLink(
                folder.resolve("link.yaml"), Files.writeString(outside.resolve("b.yaml"), "- --fuel-port"));
        assertEquals(
                0,
                diff("Removed `--fuel-port`.", "a.yaml", "a: 1", "--fail-on", "mentioned")
                        .status());
    }

    @Test
    void aSummaryPutsHitsFirstAndKeepsChangedDefaultsInSight() throws IOException {
        String entries =
                "The default of `pad_size` changed to 3.\n- feat!: use TOML\n- Removed `--fuel-port`.\n- Added a lamp.";
        String summary = diff(entries, "a.yaml", "- --fuel-port", "--summary").out();
        assertTrue(summary.startsWith("### ") && summary.contains("1 of your settings is affected"), summary);
        assertTrue(summary.indexOf("--fuel-port") < summary.indexOf("use TOML"), summary);
        assertTrue(summary.contains("a.yaml:1") && summary.contains("pad_size") && !summary.contains("lamp"), summary);
    }

    @Test
    void anAnnotationIsOneCommandWhateverTheWords() throws IOException {
        String out = diff("Removed `--fuel-port`: 100%0A::error::x", "a,b.yaml", "- --fuel-port", "-o", "annotations")
                .out();
        assertEquals(1, out.lines().count());
        assertTrue(
                out.startsWith("::warning file=") && out.contains("a%2Cb.yaml,line=1,") && out.contains("100%250A"),
                out);
    }

    @Test
    void aGateOnMentionsNeedsFiles() {
        Cli.run("diff", "samples/karmada.md", "--from", "v1.3.1", "--fail-on", "mentioned")
                .assertRefused("--against");
    }
}
