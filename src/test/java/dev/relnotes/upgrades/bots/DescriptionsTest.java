package dev.relnotes.upgrades.bots;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.relnotes.Cli;
import dev.relnotes.model.Update;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DescriptionsTest {
    private static final String RENOVATE = """
            chore: update the fleet

            This PR contains the following updates:

            | Package | Update | Change | Pending |
            |---|---|---|---|
            | [rocket](https://rocket.example) ([source](https://redirect.github.com/acme/rocket/tree/HEAD/x)) \
            | minor | [`^1.3.1` → `^1.4.0`](https://diff.example/1.3.9/1.4.2) | `1.5.0` |
            | acme/tug | pinDigest | -> `1234567` | |
            | [lamp](https://gitlab.com/acme/parts/lamp/-/tree/main) | major | `1.0.0 || 2.0.0` -> `3.0.0` | |

            <details>Bumps gauge from 1.0 to 2.0.</details>
            """;

    private static List<Update> updatesIn(String text) {
        return Description.of("-", text).updates();
    }

    @Test
    void readsRenovatesTableHoweverItIsWrappedOrSaved() {
        var expected = List.of(
                new Update("rocket", "1.3.1", "1.4.0", "acme/rocket"),
                new Update("acme/tug", null, "1234567", null),
                new Update("lamp", "1.0.0 || 2.0.0", "3.0.0", "gitlab:acme/parts/lamp"));
        assertEquals(expected, updatesIn(RENOVATE));
        assertEquals(expected, updatesIn(RENOVATE.replace(" | ", "\n|\n").replace("|\n|\n", "| |\n")));
        assertEquals(
                3,
                Cli.piped(RENOVATE.replace("\n", "\r\n"), "bumps", "-o", "json")
                        .json()
                        .get("bumps")
                        .size());
    }

    @Test
    void readsAGroupOnceAndKeepsTheMembersThatOnlyItsTableHas() {
        assertEquals(
                List.of(new Update("pad", "1.0", "1.1", "acme/pad"), new Update("ramp", "2.0", "2.1", null)),
                updatesIn("""
                        Bumps the ground group with 2 updates:

                        | Package | From | To |
                        | --- | --- | --- |
                        | [pad](https://github.com/acme/pad) | `1.0` | `1.1` |
                        | ramp | `2.0` | `2.1` |

                        Updates `pad` from 1.0
                        to 1.1
                        <details><details>x</details>Updates `bolt` from 1 to 2</details>
                        """));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Bumps [pad](https://github.com/acme/pad) from 1.0 to 1.1.         | pad | 1.1 | acme/pad
            Bumps [pad](https://github.com.example/acme/pad) from 1.0 to 1.1. | pad | 1.1 |
            Bumps [pad](https://github.com/acme/../pad) from 1.0 to 1.1.      | pad | 1.1 |
            Update pad requirement from ~> 1.0 to ~> 1.1 in /ground           | pad | 1.1 |
            Bumps `all.version` from 1.0 to 1.1. Updates `pad` from 1.0 to 1.1 | pad | 1.1 |
            """)
    void readsOneUpdateOfDependabots(String description, String name, String to, String repo) {
        assertEquals(List.of(new Update(name, "1.0", to, repo)), updatesIn(description));
    }

    @Test
    void knowsGoModules() {
        assertEquals(
                new Lookup("github:kubernetes/kubernetes", "v1.30.1", "v1.31.0"),
                Lookup.of(Described.of("k8s.io/api", "v0.30.1", "v0.31.0", "https://github.com/kubernetes/api")));
        assertEquals(
                new Lookup("github:acme/pad", null, "v2.0.0"),
                Lookup.of(Described.of(
                        "github.com/acme/pad/v2", "v0.0.0-20260101000000-0123456789ab", "v2.0.0+incompatible", "")));
    }

    @Test
    void readsEachOfRenovatesTablesWithItsChangelogsFolderAndItsEscapedBars() {
        String table = """
                This PR contains the following updates:

                | Package | Change |
                |---|---|
                | [%s](https://github.com/acme/sdk) ([changelog](https://github.com/acme/sdk/blob/HEAD/%s)) \
                | `^1.0.0` -> `^1.0.0 \\|\\| ^2.0.0` |

                """;
        String both = table.formatted("fins", "parts/fins/CHANGELOG.md") + table.formatted("legs", "CHANGELOG.md");
        assertEquals(
                List.of("fins ^1.0.0 || ^2.0.0 parts/fins", "legs ^1.0.0 || ^2.0.0 null"),
                Description.of("-", both).described().stream()
                        .map(each -> each.update().name() + " " + each.to() + " " + each.folder())
                        .toList());
    }

    @Test
    void aDescriptionForNuGetLosesNoUpdateInSilence() {
        String open = "Updated Pad from 1.0.0 to 1.1.0.\n<details>\nQuoted <details>\n";
        Description whole = Description.of("-", open + "</details>\n\nUpdated Ramp from 2.0.0 to 2.1.0.\n");
        assertEquals(
                List.of("Pad", "Ramp"),
                whole.updates().stream().map(Update::name).toList());
        assertEquals(null, whole.doubt());
        assertEquals(
                "it was cut short, and does not say how many updates there are",
                Description.of("-", open + "_Description has been truncated_").doubt());
    }
}
