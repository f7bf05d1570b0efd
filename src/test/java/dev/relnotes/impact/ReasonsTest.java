package dev.relnotes.impact;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;

import dev.relnotes.Notes;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReasonsTest {
    private static String reason(String markdown) {
        return Notes.entry(markdown.replace("\\n", "\n") + "\n").reason();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            - Remove the `--pad` flag (#4) | Remove the --pad flag
            - Use less fuel. The `burn` key has been removed. Enjoy. | The burn key has been removed.
            - feat!: Use less fuel. Set a cap. This removes `max_burn`. | This removes max_burn.
            - feat!: Read TOML. It is quicker. | Read TOML.
            - Tidy up. It may break your plans to do so. Enjoy. | It may break your plans to do so.
            - Read TOML. This is a breaking change. | Read TOML. This is a breaking change.
            - Tidy up. Prevent path traversal in plans. | Prevent path traversal in plans.
            - Escape names. Fixes CVE-2026-10001. | Escape names. Fixes CVE-2026-10001.
            - feat!: These are gone:\\n  - `--a`: the pad\\n  - `--b` | These are gone: --a, --b
            - feat!: These are gone:\\n  ```\\n  a_b\\n  c_d\\n  ``` | These are gone: a_b, c_d
            - Pads are no longer read.\\n\\n  **Action required** | Pads are no longer read.
            - feat!: These are gone:\\n  ```\\n  pads:\\n    max_burn: 3\\n  ``` | These are gone: max_burn
            - feat!: These are gone: | These are gone
            """)
    void theReasonIsTheSentenceThatSaysWhatChanges(String markdown, String expected) {
        assertEquals(expected, reason(markdown));
    }

    @Test
    void anItemWithNoMarkHasNoReason() {
        assertNull(reason("- Add a lamp. It is green."));
    }

    @Test
    void aNoteTakesItsNamesFromTheListBelowAndDropsItsLabel() {
        var release = Notes.releases("## 1.1\n\n> [!WARNING]\n> These flags have been removed:\n> - `--a`\n> - `--b`\n")
                .get(0);
        assertEquals(
                "These flags have been removed: --a, --b",
                release.notes().get(0).reason());
    }

    @Test
    void aStoredDocumentKeepsItsReasonOrGetsOne() {
        String stored = """
        {"schemaVersion": 1, "releases": [{"version": "1.1", "format": "changelog", "source": "a.md",
        "entries": [{"kind": "change", "breaking": true, "security": false, %s
        "text": "Use less fuel. Remove --burn."}]}]}""";
        assertEquals(
                "Remove --burn.", Notes.entries(stored.formatted("")).get(0).reason());
        assertEquals(
                "Kept",
                Notes.entries(stored.formatted("\"reason\": \"Kept\",")).get(0).reason());
    }

    @Test
    void aLongListIsCounted() {
        assertEquals(
                "These are gone: " + "--a, ".repeat(11) + "--a and 3 more",
                reason("- feat!: These are gone:" + "\n  - `--a`".repeat(15)));
    }
}
