package dev.relnotes.upgrades;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;

import dev.relnotes.model.ReadOptions;
import dev.relnotes.source.LocalFiles;
import dev.relnotes.upgrades.bots.Description;
import java.io.ByteArrayInputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DescribedUpgradesTest {
    private static final String TABLE = "This PR contains the following updates:\n\n| Package | Change |\n|---|---|\n";
    private static final String FINS = "[fins](https://github.com/acme/sdk/tree/HEAD/packages/fins)";

    private static List<Finding> findings(String text) {
        var in = new ByteArrayInputStream(text.getBytes(StandardCharsets.UTF_8));
        ReadOptions options = ReadOptions.builder().standardInput(in).build();
        return new DescribedUpgrades(Description.read("-", options), null, new LocalFiles(options))
                .find()
                .findings();
    }

    private static List<String> summaries(String text) {
        return findings(text).stream().map(DescribedUpgradesTest::summary).toList();
    }

    private static String summary(Finding finding) {
        if (finding instanceof Finding.Upgrade upgrade) {
            return String.join(" ", upgrade.project().name(), upgrade.from(), upgrade.to());
        }
        return finding instanceof Finding.Unchecked gap ? "gap " + gap.project().name() : "unchanged";
    }

    @Test
    void rangesStayAsWrittenUnlessNpmsLinkHasTheVersions() {
        assertEquals(List.of("fins ^1.3.0 ^2.0.0"), summaries(TABLE + "| " + FINS + " | `^1.3.0` -> `^2.0.0` |"));
        assertEquals(List.of("unchanged"), summaries(TABLE + "| " + FINS + " | `^1.3.0` -> `1.3.0` |"));
        String linked = "[`^1.3.0` -> `^2.0.0`](https://bot.example/diffs/npm/@acme%2ffins/1.4.1/2.5.6)";
        assertEquals(List.of("fins 1.4.1 2.5.6"), summaries(TABLE + "| " + FINS + " | " + linked + " |"));
    }

    @Test
    void aLinkToAFolderIsPassedOn() {
        assertEquals(
                "packages/fins",
                ((Finding.Upgrade)
                                findings("Bumps " + FINS + " from 1.0 to 2.0.").get(0))
                        .folder());
    }

    @Test
    void aReplacementIsAGap() {
        assertEquals(List.of("gap fins → legs"), summaries(TABLE + "| " + FINS + " → legs | `1.0.0` → `1.0.0` |"));
    }

    @Test
    void aCommitsTableIsRead() {
        assertEquals(List.of("gap pad", "acme/tug v1.0 v2.0"), summaries("""
                Update the fleet

                | datasource  | package  | from | to   |
                | ----------- | -------- | ---- | ---- |
                | helm        | pad      | 1.0  | 2.0  |
                | github-tags | acme/tug | v1.0 | v2.0 |
                """));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            value = {
                "2 updates: FINS and pad.; <details>cut; gap pad",
                "2 updates:; <details>cut; gap pull request",
                "2 updates:; Updates `pad` to 2.0; gap pad",
                "2 updates:; Pinned pad at 2.0.; gap pad",
                "2 updates:; <details><details></details>¶<br />¶¶Updates `pad` from 1.0 to 2.0; gap pad",
                "2 updates: FINS and pad.; Removes `pad`;",
            })
    void noMemberOfAGroupVanishes(String opening, String rest, String second) {
        String text = "Bumps the all group with " + opening + "\n\nUpdates FINS from 1.0 to 1.1\n" + rest;
        assertEquals(
                Stream.of("fins 1.0 1.1", second).filter(Objects::nonNull).toList(),
                summaries(text.replace("FINS", FINS).replace("¶", "\n")));
    }

    @Test
    void theGapOfOneUnreadDescriptionIsNotThatOfAnother() {
        assertNotEquals(findings("Renew the locks"), findings("Replace the engine"));
        assertEquals(findings("Renew the locks\n"), findings("Renew the locks\r\n"));
    }
}
