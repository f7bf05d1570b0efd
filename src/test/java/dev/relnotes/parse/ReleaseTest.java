package dev.relnotes.parse;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.relnotes.Cli;
import dev.relnotes.Notes;
import dev.relnotes.model.Format;
import dev.relnotes.model.Release;
import dev.relnotes.model.Result;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ReleaseTest {
    private static List<String> versions(String notes) {
        return Notes.releases(notes).stream().map(Release::version).toList();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            '## [2.0.0] - 2026-06-07'                | 2.0.0      | 2026-06-07
            '## 0.34.0 / 2026-08-16'                 | 0.34.0     | 2026-08-16
            '## 3.9.0 (May 12, 2026)'                | 3.9.0      | 2026-05-12
            '## v1.2 - 3rd March 2026'               | v1.2       | 2026-03-03
            '# Rocket 0.15.1 (2024.10.4)'            | 0.15.1     | 2024-10-04
            '## 1.2.0 (25/01/2026)'                  | 1.2.0      | 2026-01-25
            '## 1.2.0 (01/02/2026)'                  | 1.2.0      |
            '## 1.2.0 (2026-02-30)'                  | 1.2.0      |
            '## 2024.05.1'                           | 2024.05.1  |
            '## 2024.05.1 - 2024-06-01'              | 2024.05.1  | 2024-06-01
            '# Release notes for 5.2.0'              | 5.2.0      |
            '## What''s new in v0.8.0'              | v0.8.0     |
            '## main / (unreleased)'                 | Unreleased |
            '## 6;24.1 - 2026-02-09'                 | 6.24.1     | 2026-02-09
            '2.4.2. / 2011-07-06\\n======'           | 2.4.2      | 2011-07-06
            '## 1.2.0\\n\\nReleased on May 1, 2026'  | 1.2.0      | 2026-05-01
            '## 2026-01-05'                          |            | 2026-01-05
            """)
    void headings(String heading, String version, String date) {
        var releases = Notes.releases(heading.replace("\\n", "\n") + "\n- Fixed x");
        assertEquals(1, releases.size());
        assertEquals(
                Arrays.asList(version, date),
                Arrays.asList(releases.get(0).version(), releases.get(0).date()));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "## 1.3.0",
                "## Rocket v1.3 Release Notes",
                "## 1.3 What's New",
                "### Go 1.22",
                "## Upgrading to 1.4.0",
                "## Downloads for v1.3.0",
                "rocket: registry.example/rocket:v1.4.0"
            })
    void theseStartNoRelease(String line) {
        assertEquals(List.of("v1.3.0"), versions("## v1.3.0\n\n" + line + "\n\n- Fixed x"));
    }

    @Test
    void aVersionInProseIsNotTheReleases() {
        assertEquals(
                Collections.singletonList(null),
                versions("## What's New\n### The store moves to version 3.5.0\nWords.\n"
                        + "### Store 3.6.0\nWords.\n## Bug Fixes\n- x (#1)"));
    }

    @Test
    void levelsMayBeMixed() {
        assertEquals(
                List.of("1.1.0", "1.0.1", "1.0"), versions("# Changelog\n## 1.1.0\n- a\n### 1.0.1\n- b\n# 1.0\n- c"));
    }

    @Test
    void aCompareLinkGivesPreviousProjectAndIfNeedBeTheVersion() {
        String body = "## What's Changed\n* x by @a in #1\n"
                + "**Full Changelog**: https://github.com/acme/rocket/compare/v1.%d.0...v1.%d.0\n\n";
        var releases = Notes.releases(body.formatted(1, 2) + body.formatted(0, 1));
        assertEquals(
                List.of("acme/rocket v1.2.0 v1.1.0 x", "acme/rocket v1.1.0 v1.0.0 x"),
                releases.stream()
                        .map(release -> String.join(
                                " ",
                                release.project(),
                                release.version(),
                                release.previous(),
                                release.entries().get(0).text()))
                        .toList());
    }

    @Test
    void aReleaseTooShortToJudgeTakesItsFilesFormat() {
        var releases = Notes.releases(
                "## 3.0\n- a\n## 2.0\n## What's Changed\n- b by @a in #1\n## 1.0\n### Added\n- c\n- d\n- e");
        assertEquals(
                List.of(Format.WHATS_CHANGED, Format.WHATS_CHANGED, Format.CHANGELOG),
                releases.stream().map(Release::format).toList());
    }

    @Test
    void aCopiedListIsManyEnvelopesAndEachWinsOverItsBody() {
        String block = "%s\n%s\nCompare\n@bo bo released this %s\nlander-%s\n4f2a9c1\n\nv9.9.9\n\n"
                + "• Fixed x (#1)\nContributors\n@bo\nbo\nAssets 2\n👍 3\nAll reactions\n";
        Result result = Notes.parse("Releases\nTags\n" + block.formatted("Two", "Pre-release", "3 days ago", "2.0.0")
                + block.formatted("One", "Latest", "Mar 4, 2025", "1.0.0"));
        assertEquals(
                List.of("Two 2.0.0 lander-2.0.0 true null bo 1", "One 1.0.0 lander-1.0.0 false 2025-03-04 bo 1"),
                result.notes().releases().stream()
                        .map(r -> r.title() + " " + r.version() + " " + r.tag() + " " + r.prerelease() + " " + r.date()
                                + " " + r.publisher() + " " + r.entries().size())
                        .toList());
        assertEquals(List.of(), result.warnings());
    }

    @Test
    void rawTextHasTheDefinitionsThatItUses() {
        String notes = "## 1.1.0\n\n*  See [the guide]  \n\n## 1.0.0\n- Old\n\n"
                + "[the guide]: https://acme.example/g\n[other]: https://acme.example/o\n";
        assertEquals(
                "*  See [the guide]  \n\n[the guide]: https://acme.example/g\n",
                Cli.piped(notes, "parse", "--release", "v1.1.0", "--raw").out());
        assertEquals(
                "- Old\n",
                Cli.piped(notes, "parse", "--release", "1.0", "--raw").out());
    }

    @Test
    void linkDefinitionsReachAcrossALargeFile() {
        String filler = IntStream.range(0, 20_000)
                .mapToObj(i -> "## 1.0." + i + "\n- Fixed x\n")
                .collect(Collectors.joining());
        var releases = Notes.releases(
                "## [2.0.0]\n- a\n" + filler + "\n[2.0.0]: https://github.com/acme/rocket/compare/1.9.0...2.0.0");
        assertEquals("1.9.0", releases.get(0).previous());
        assertEquals(40_002, releases.get(20_000).entries().get(0).line());
    }
}
