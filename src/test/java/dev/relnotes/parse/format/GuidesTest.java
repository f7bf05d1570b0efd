package dev.relnotes.parse.format;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import dev.relnotes.Cli;
import dev.relnotes.Notes;
import dev.relnotes.model.Entry;
import dev.relnotes.model.Format;
import dev.relnotes.model.Release;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class GuidesTest {
    private static final String README = """
            # rocket

            ## Installing

            - Breaking: this bullet is about installing.

            ### Helm 3.8

            ## Upgrading

            A new major version means that there is a breaking change.

            ### To 9.0.0

            The pad is gone. This is a breaking change.

            ## To 8.2.0

            The tower moves.

            ### From 7.x to 8.x

            The fins are a list.

            ## Values

            - Breaking: this bullet is about values.
            """;

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            From 81.x to 82.x                  | 82.0   | 81.x
            From v0.4 - v0.6                   | v0.6   | v0.4
            From v0.7+                         | v0.7   |
            v1.3.9 - v1.4.0                    | v1.4.0 | v1.3.9
            1.4.0 - 2026.05.01                 | 1.4.0  |
            3.x to 4.x                         | 4.0    | 3.x
            From 0.78.x to 0.79.0              | 0.79.0 | 0.78.x
            Upgrade from version 0.x to 1.x.x  | 1.0    | 0.x
            Migrating from v2 to v3            | v3     | v2
            Upgrading Rocket from 1.x to 2.x   | 2.0    | 1.x
            To 2.0.0                           | 2.0.0  |
            To version 3                       | 3      |
            Upgrading to >= 3.3                | 3.3    |
            From Chart versions < 1.48.1       | 1.48.1 |
            Version >=2.6.0                    | 2.6.0  |
            From 1.19.0 onwards                | 1.19.0 |
            Upgrading from 1.x                 | 2.0    | 1.x
            Upgrade from Rocket 2.0.53         | 2.0.54 | 2.0.53
            2.0.*                              | 2.0    |
            <0.54.0 to 0.55.2                  | 0.55.2 | 0.54.0
            When upgrading to 1.5.0 or later   | 1.5.0  |
            From 1.x or 2.x to 3.x             | 3.0    |
            2.x and earlier to 3.x             | 3.0    |
            From 2.x.y to 3.y.z                | 3.0    |
            Before upgrading to 3.0            | 3.0    |
            Upgrade from 2.x - 3.x             | 3.0    | 2.x
            From Rocket 2 to Rocket 3          | v3     |
            What changed in v3?                | v3     |
            Upgrading past 2.x                 | 3.0    |
            2.5.x ➡️ 3.0.x                      | 3.0    | 2.5.x
            Rocket 5.0 Migration Guide         | 5.0    |
            Upgrading from 22.x.x version of this chart to 23.x.x | 23.0 | 22.x.x
            """)
    void aHeadingNamesTheReleaseThatItLeadsTo(String heading, String version, String previous) {
        List<Release> releases = Notes.releases("# Upgrade\n\n## " + heading + "\n\nDrain the pad.\n");
        assertEquals(1, releases.size());
        assertEquals(version, releases.get(0).version());
        assertEquals(previous, releases.get(0).previous());
        assertEquals(Format.UPGRADE_GUIDE, releases.get(0).format());
    }

    @ParameterizedTest
    @ValueSource(strings = {"Before 17.x", "To 3 replicas", "Upgrading to Go 1.22"})
    void aTopicWithANumberStartsNoRelease(String topic) {
        String guide = "# Upgrade\n## To 18.0.0\n### " + topic + "\nWords.\n## To 16.0.0\nMore.\n";
        assertEquals(
                List.of("18.0.0", "16.0.0"),
                Notes.releases(guide).stream().map(Release::version).toList());
    }

    @Test
    void aHeadingThatWarnsOfABreakMarksItsRelease() {
        String guide = "# Upgrade\n## *BREAKING* Upgrading to chart v2.x.x from v1.x.x\nThe fins are a list.\n";
        assertEquals(
                1,
                Cli.piped(guide, "diff", "--from", "1.4.0", "--fail-on", "breaking")
                        .status());
    }

    @Test
    void aGuidesGeneralRemarksTripNoGate() {
        String guide = "# Upgrade\nAny release can have breaking changes.\n## To 2.0.0\nThe pad is blue.\n";
        assertEquals(
                0,
                Cli.piped(guide, "diff", "--from", "1.4.0", "--fail-on", "breaking")
                        .status());
    }

    @Test
    void aTopicWithTooHighAHeadingDoesNotSwallowTheNext() {
        String guide = "# Upgrade to 3.0\n## One goes\nA.\n# Two goes\nB.\n## Three goes\nC.\n";
        assertEquals(
                List.of("One goes", "Two goes", "Three goes"),
                Notes.entries(guide).stream().map(Entry::text).toList());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --from 8.6.4 --to 9.0.1        | 9.0.0
            --from 7.3.0 --to 8.1.0        | 8.0
            --from 7.x --to 8.x            | 8.2.0,8.0
            --from 8.3.0 --to 9.0.0-rc.1   | 9.0.0
            --from 8.3.0 --to 9.0.0-alpine | 9.0.0
            --from 8.0.1 --to 8.0.5        |
            --from 9.1.0                   |
            """)
    void neitherEndNeedsASection(String range, String versions) {
        Cli diff = Cli.piped(README, ("diff -o json " + range).split(" "));
        assertEquals(0, diff.status(), diff.err());
        assertEquals(versions, Notes.joined(diff.json().get("releases").findValuesAsText("version")));
    }

    @Test
    void onlyTheUpgradeSectionsOfAReadmeAreNotes() {
        assertEquals(
                List.of("The pad is gone. This is a breaking change.", "The tower moves.", "The fins are a list."),
                Notes.entries(README).stream().map(Entry::text).toList());
        assertEquals("", Cli.piped(README, "parse").err());
        assertEquals(
                "The fins are a list.\n",
                Cli.piped(README, "parse", "--release", "8.0", "--raw").out());
    }

    @Test
    void aReadmeWithNoSuchSectionHasNoNotes() throws IOException {
        String text = "# rocket\n## Features\n- Adds fins\n## Upgrading\nThis may be a breaking change.\n";
        Path readme = Files.writeString(folder.resolve("README.md"), text);
        Cli.run("parse", readme.toString()).assertRefused("no release notes found");
    }

    @Test
    void aChangelogInAReadmeKeepsItsCredits() {
        String readme = "# rocket\n## Usage\n- Run it\n## Changelog\n### 1.1.0\n- Add fins (#4)\n## License\n- MIT\n";
        List<Entry> entries = Notes.entries(readme);
        assertEquals(1, entries.size());
        assertEquals(List.of(4), Notes.numbers(entries.get(0).prs()));
    }

    @Test
    void aFileNamedAsAGuideIsOne() throws IOException {
        Path guide = Files.writeString(folder.resolve("UPGRADING.md"), "# Rocket\n## 2.0.0\nDrain the pad.\n");
        Cli diff = Cli.run("diff", guide.toString(), "--from", "1.4.0", "--to", "2.1.0", "-o", "json");
        assertEquals(List.of("Drain the pad."), diff.texts());
        assertFalse(diff.err().contains("error"), diff.err());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "# rocket\n## Install\n## Upgrading\n- **1.1.0**: Pads\n  - Breaking: a list\n### To 1.0.0\nFine.",
                "# rocket\n## Install\nRun it.\n## Breaking changes\n| Version | Change |\n|-|-|\n| 1.1.0 | Pads go |",
                "# rocket\n## Install\nRun it.\n## Breaking changes\n### 1.1.0\n- Pads are a list",
                "## 1.1.0\n- Add a fin\n## 1.0.0\n- First\n## Upgrading from 1.0 to 1.1\nBreaking: pads go",
                "# Changelog\n## Breaking changes\n- 1.1.0: pads are a list\n## 1.1.0\n- Add a fin\n## 1.0.0\n- First",
                "> [!WARNING]\n> If you upgrade from 1.0.0, drain the pad.\n## 1.1.0\n- Add a fin\n## 1.0.0\n- First"
            })
    void adviceOutsideAReleaseBelongsToTheVersionThatItIsAbout(String notes) {
        assertEquals(1, gate(notes, "1.0.0", "1.1.0"), notes);
        assertEquals(0, gate(notes, "1.1.0", "1.1.0"), notes);
    }

    private static int gate(String notes, String from, String to) {
        return Cli.piped(notes, "diff", "--from", from, "--to", to, "--fail-on", "breaking")
                .status();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "# Upgrading\n## To 1.1.0\n### PostgreSQL 14 to PostgreSQL 16\nBreaking: pads go\n## To 1.0.0\nFine.",
                "# Upgrading\n## To 1.1.0\n### When upgrading from 0.4 or earlier\nBreaking: pads go",
                "## 2.0.0\n- Add\n## 1.1.0\n### Migrating to 2.0\nSoon.\n### Fixes\n- fix!: pads\n## 1.0.0\n- First",
                "# a\n## Install\n## Changelog\n1.1.0 - 2026-03-01\n\n- fix!: pads\n\n1.0.0 - 2026-01-01\n\n- First"
            })
    void aReleaseKeepsItsSectionsWhateverVersionsTheyName(String notes) {
        assertEquals(1, gate(notes, "1.0.0", "1.1.0"), notes);
    }
}
