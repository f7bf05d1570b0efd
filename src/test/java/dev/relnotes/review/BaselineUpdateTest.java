package dev.relnotes.review;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.relnotes.Cli;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.Executors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class BaselineUpdateTest {
    @TempDir
    Path folder;

    private Path baseline() {
        return folder.resolve("reviewed.yaml");
    }

    private Cli gate(String version, String entries, String... options) {
        String notes = "## %s\n### Breaking changes\n- %s\n## 1.0.0\n- First\n".formatted(version, entries);
        Stream<String> command = Stream.of(
                "diff", "-", "--from=1.0.0", "--to=" + version, "--fail-on=breaking", "--baseline=" + baseline());
        return Cli.piped(notes, Stream.concat(command, Stream.of(options)).toArray(String[]::new));
    }

    private static boolean hasAllOf(byte[] before, byte[] after) {
        int kept = 0;
        for (int i = 0; i < after.length && kept < before.length; i++) {
            kept += after[i] == before[kept] ? 1 : 0;
        }
        return kept == before.length;
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "# Only a comment",
                "reviewed:\n  # - id: aaaa1111\n  #   ticket: OPS-1\n",
                "reviewed:\n  -\n    id: aaaa1111 # why\n    ticket: OPS-1\n  # next\n  -\n    id: bbbb2222",
                "reviewed:\n- text: |\n    - a list\n\n# last\n",
                "\uFEFF---\r\nreviewed:\r\n    - {id: aaaa1111, project: z, reason: é}\r\n",
                "reviewed: [] # none yet\n",
                "reviewed: # [x]\n  [{id: aaaa1111, ticket: OPS-1}, # why\n   {id: bbbb2222}]\n",
                "{\"reviewed\": [{\"id\": \"aaaa1111\"}]}"
            })
    void keepsEveryByte(String text) throws IOException {
        Files.writeString(baseline(), text);
        Cli update = gate("1.1.0", "Use “TOML”\n- Drop the lamp", "--update-baseline");
        assertEquals(0, update.status(), update.err());
        String updated = Files.readString(baseline());
        assertTrue(hasAllOf(text.getBytes(StandardCharsets.UTF_8), Files.readAllBytes(baseline())), updated);
        assertFalse(text.contains("\r\n") && updated.matches("(?s).*[^\r]\n.*"), updated);
        assertEquals(0, gate("1.1.0", "Use “TOML”\n- Drop the lamp").status(), updated);
    }

    @Test
    void insertsInOrderAndAboveAnItemsComment() throws IOException {
        Files.writeString(baseline(), "reviewed:\n  # Ours\n  - id: aaaa1111\n    version: 2.0.0\n");
        gate("1.1.0", "`agent`: Use TOML", "--update-baseline");
        assertEquals("""
                reviewed:
                  - id: ID
                    project: ""
                    version: "1.1.0"
                    components: ["agent"]
                    text: "Use TOML"
                    reason: ""
                  # Ours
                  - id: aaaa1111
                    version: 2.0.0
                """, Files.readString(baseline()).replaceFirst("\"\\w{8}\"", "ID"));
    }

    @ParameterizedTest
    @CsvSource({"UTF-16, reviewed:", "UTF-8, reviewed: ~", "UTF-8, 'reviewed:\n...'"})
    void refusesWhatItCannotKeep(String charset, String text) throws IOException {
        byte[] bytes = (text + "\n").getBytes(charset);
        Files.write(baseline(), bytes);
        gate("1.1.0", "Use TOML", "--update-baseline").assertRefused("left as it is");
        assertArrayEquals(bytes, Files.readAllBytes(baseline()));
        assertFalse(Files.exists(folder.resolve("reviewed.yaml.lock")));
    }

    @Test
    void updatesAtOnceLoseNothingAndAddNothingTwice() throws Exception {
        List<Callable<Integer>> updates = IntStream.range(0, 8)
                .<Callable<Integer>>mapToObj(i -> () -> gate("1.1.0", "Shared\n- Drop lamp " + i, "--update-baseline")
                        .status())
                .toList();
        var threads = Executors.newFixedThreadPool(updates.size());
        for (var status : threads.invokeAll(updates)) {
            assertEquals(0, status.get());
        }
        threads.shutdown();
        assertEquals(
                9,
                Files.readAllLines(baseline()).stream()
                        .filter(line -> line.contains("id:"))
                        .count());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            1 | 1.1.0+rk2     | Update Go             | 1.1.0+rk3 | Update Go
            0 | 1.1.0-rc1+rk2 | Update Go             | 1.1.0+rk2 | Update Go
            1 | 1.1.0-r1      | Update Go             | 1.1.0-r2  | Update Go
            1 | 1.1.0         | Needs kernel < 5.4    | 1.1.0     | Needs kernel >= 5.4
            0 | 1.1.0         | Needs kernel ≥ 5.4    | 1.1.0     | Needs kernel >= 5.4.
            1 | 1.1.0         | The default is 1      | 1.1.0     | The default is -1
            1 | 1.1.0         | Needs Go 1.11         | 1.1.0     | Needs Go 11.1
            0 | 1.1.0         | Rename a -> b         | 1.1.0     | Rename a → b
            1 | 1.1.0         | `agent`: Use TOML     | 1.1.0     | `tower`: Use TOML
            1 | 1.1.0         | Use TOML              | 1.1.0     | `tower`: Use TOML
            """)
    void holdsOnlyForWhatWasReviewed(int status, String reviewedIn, String reviewed, String version, String entry) {
        assertEquals(0, gate(reviewedIn, reviewed, "--update-baseline").status());
        assertEquals(status, gate(version, entry).status());
    }

    @ParameterizedTest
    @ValueSource(strings = {"Needs kernel >= 5.4", "Needs kernel", "the kernel thing"})
    void anItemOfAnEarlierReleaseHasNoComponentsAndMayBeEdited(String stored) throws IOException {
        String id = gate("1.1.0", "`agent`: Needs kernel >= 5.4", "--update-baseline", "-o", "json")
                .json()
                .findValuesAsText("id")
                .get(0);
        Files.writeString(baseline(), "reviewed:\n- {id: '%s', version: 1.1.0, text: %s}\n".formatted(id, stored));
        assertEquals(0, gate("1.1.0", "`agent`: Needs kernel >= 5.4").status());
    }

    @ParameterizedTest
    @CsvSource({"rocket, 0", "tug, 1"})
    void holdsForTheSameRepositoryUnderAnotherName(String repository, int status) throws IOException {
        assertEquals(0, report("rocket-image", "rocket", "--update-baseline").status());
        assertEquals(status, report("rocket-module", repository, "--summary").status());
    }

    private Cli report(String name, String repository, String option) throws IOException {
        Files.writeString(folder.resolve("notes.md"), "## 1.1\n- feat!: use TOML (#7)\n## 1.0\n- First\n");
        Path manifest = Files.writeString(folder.resolve("relnotes.yaml"), """
                baseline: reviewed.yaml
                fail-on: breaking
                projects:
                  - {name: %s, source: notes.md, project: acme/%s, from: 1.0}
                """.formatted(name, repository));
        return Cli.run("report", manifest.toString(), option);
    }
}
