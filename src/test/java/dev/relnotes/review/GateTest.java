package dev.relnotes.review;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.relnotes.Cli;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GateTest {
    private static Cli gate(String entries, String options) {
        return Cli.piped(
                "## 1.1\n\n" + entries.replace("\\n", "\n") + "\n\n## 1.0\n- ui: old",
                ("diff --from 1.0 " + options).split(" "));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            - feat!: x (#1)                      | --fail-on breaking                  | 1
            - feat!: x (#1)                      | --fail-on RISKY                     | 1
            - feat: x (#1)                       | --fail-on risky,fix                 | 0
            - feat: x (#1)                       | --fail-on fix --fail-on feature     | 1
            - feat: remove the x flag (#1)       | --fail-on removal                   | 1
            '### Removed\\n- x is deprecated'    | --fail-on removal                   | 1
            - feat!: x (#1)                      | --fail-on any --exclude-kind feature| 0
            - feat!: x (#1)                      | --fail-on any --accept #1           | 0
            - feat!: x (#1, #2)                  | --fail-on any --accept 1            | 1
            '### Action Required\\nDrain first.' | --fail-on breaking                  | 1
            '### Action Required\\nDrain first.' | --fail-on breaking --risky          | 1
            '### Action Required\\nNone.'        | --fail-on breaking                  | 0
            'Plain prose.\n### Fixed\n- None.'                 | --fail-on any                       | 0
            """)
    void statuses(String entries, String options, int status) {
        assertEquals(status, gate(entries, options).status());
    }

    @Test
    void aTripKeepsTheOutputAndSaysWhy() {
        Cli run = gate("- Renamed --a to --b (#7)\n- Fixed c", "--fail-on risky -q");
        assertEquals(gate("- Renamed --a to --b (#7)\n- Fixed c", "-q").out(), run.out());
        assertEquals(
                "<stdin>:3: fail-on rename: 1.1 #7: Renamed --a to --b [3969755f]",
                run.err().lines().findFirst().orElseThrow());
    }

    @Test
    void anAcceptedEntryIsStillShownAndMarked() {
        assertTrue(gate("- feat!: x (#1)", "--accept 1").out().contains("**feature · accepted:** x"));
    }

    @Test
    void aMisspeltOrEmptyGateNeverPasses() {
        gate("- x", "--fail-on braking").assertRefused("'braking'", "breaking");
        gate("- x", "--fail-on=").assertRefused("--fail-on is empty");
    }

    @Test
    void whatAComponentFilterHidesIsWarnedOf() {
        Cli run = gate("- feat!: general (#1)\n- feat(api)!: other (#2)", "--fail-on breaking --component ui");
        assertEquals(0, run.status());
        assertEquals(
                "<stdin>:3: warning: --component hid this, which names no "
                        + "component and would have tripped the gate (breaking): general\n",
                run.err());
    }

    @Test
    void anUnknownComponentIsWarnedOfWithTheNearest() {
        assertEquals(
                "relnotes: warning: no entry has the component 'sheduler'; nearest: scheduler, ui\n",
                gate("- scheduler: x", "--component sheduler").err());
    }

    @Test
    void proseTripsAsAnEntryDoesAndItsIdAcceptsIt() {
        String prose = "### Removed\nThe choke is gone.\n\n- x (#1)";
        assertEquals(1, gate(prose, "--fail-on removal --accept 1").status());
        String id = gate(prose, "-o json").json().at("/releases/0/notes/0/id").asText();
        assertEquals(0, gate(prose, "--fail-on removal --accept 1," + id).status());
    }

    @Test
    void aNumberAcceptedInTwoRepositoriesIsWarnedOf() {
        assertTrue(gate("- a (acme/a#5)\n- b (acme/b#5)", "--fail-on any --accept 5")
                .err()
                .contains("each of acme/a, acme/b"));
    }
}
