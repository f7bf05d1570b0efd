package dev.relnotes.impact;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import dev.relnotes.Cli;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Ways to say, and to deny, that something breaks or mends a vulnerability. */
class GateWordingTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            1 | security | - fix(security): escape names
            1 | security | ### Bug Fixes\\n* **security:** escape names
            1 | security | ### Security\\n#### Bug Fixes\\n- Escape names
            1 | security | ### Security-related changes\\n- Escape names
            1 | security | - Fix directory traversal in the pad's handler
            1 | security | - Bump the base image to fix a CVE
            1 | security | - Fix a security regression in the parser
            1 | security | - Escape names; an attacker could run scripts.
            1 | security | - Fix HCSEC-2026-05
            1 | security | - Fix CVE‑2026‑1234
            1 | security | - 🔒 Escape names
            1 | security | - :lock: Escape names
            0 | security | ### Security\\nNo known vulnerabilities.
            0 | security | To report a security vulnerability, write to us.
            1 | security | - **Security** Escape names
            1 | security | - Fix CSRF in the settings
            1 | security | - Fix cross-site request forgery on the settings
            1 | security | - Fix a use-after-free that lets a remote user run code
            1 | security | - Fix a buffer overflow on a crafted plan
            0 | security | - Fix the CSRF token's name
            0 | security | - Fix the overflow of a long title
            0 | security | - **Security groups** take a rule
            1 | breaking | - Pads take a list `breaking`
            1 | breaking | - Pads take a list ![breaking](https://acme.example/badge.svg)
            1 | breaking | - ![Breaking](https://acme.example/badge.svg) Pads take a list
            1 | breaking | - Pads take a list <Badge type="danger" text="breaking" />
            1 | breaking | **Required action:** drain the pad.
            1 | breaking | - Drain the pad before installing this release.
            1 | breaking | - Users need to drain the pad ahead of the upgrade.
            0 | breaking | - Take a backup automatically before the upgrade.
            0 | breaking | - Add a ![breaking](https://acme.example/badge.svg) icon to the docs
            0 | breaking | - Run the checks before installing a plan
            0 | breaking | - Add the label `breaking`
            0 | breaking | - Mend [line breaking](https://acme.example/lines)
            0 | security | ### Security groups\\n- Add a rule
            1 | breaking | There are no breaking changes other than the end of pads.
            1 | breaking | Apart from the end of pads, there are no breaking changes.
            1 | breaking | ### Backward Compatibility Breaks\\n- Pads take a list
            1 | breaking | ### Non-backwards compatible changes\\n- Pads take a list
            1 | breaking | - Pads take a list. This is an API-breaking change.
            1 | breaking | - Pads take a list. This is a non-backward compatible change.
            1 | breaking | - The new layout is not compatible with previous versions.
            1 | breaking | - Pads take a list, which breaks existing plans.
            1 | breaking | - Pads take a list (API break)
            1 | breaking | - IMPORTANT: The default depth of a plan is now 32
            0 | breaking | - Hide the pads, which go in the next breaking release
            1 | breaking | - Pads take a list (semi-breaking change)
            1 | breaking | - Pads take a list, which may cause minor breakage.
            0 | breaking | - Fix the breakage of pads
            1 | breaking | - This release is not strictly backwards compatible.
            1 | breaking | ### Backwards Compatibility Warning\\n- Pads take a list
            1 | breaking | - **IMPORTANT**: The tower MUST be upgraded first.
            1 | breaking | - The hook requires converted plans before upgrading to this version.
            1 | breaking | - Gauge 2 introduced an incompatibility with older pads.
            0 | breaking | - Pads take a list, so BC breaks should not occur.
            0 | breaking | - Warn about breaking changes coming in version 3.
            1 | security | - Prefer another cipher, which mitigates the PEBBLE attack
            1 | breaking | - The fix for the vent includes a small BC break.
            1 | breaking | - Pads take a list, often a source-breaking change
            1 | breaking | - Pads take a list; this makes the file incompatible with previous versions
            1 | breaking | - An upgrade from an older chart would fail without the new job.
            0 | breaking | - Fix a bug where an upgrade would fail
            1 | breaking | - Before upgrading to 2.0, it is recommended to disable the pad.
            1 | security | - Escape names to avert any risk of XSS
            0 | security | - Allow turning off X-XSS-Protection
            0 | security | - Rocket 1 will get security updates until May.
            1 | breaking | - Pads take a list. There may be some API breakage.
            0 | breaking | - Export pads again to avoid breakage
            0 | breaking | - Split off a core, which will get fewer breaking changes
            1 | breaking | The API is backwards compatible, with the exception of pads.\\n\\n- Add a lamp
            1 | breaking | :warning: Plans with many pads may fail.\\n\\n- Add a lamp
            1 | breaking | ⚠️ Plans with many pads may fail.\\n\\n- Add a lamp
            1 | breaking | Warning: plans with many pads may fail.\\n\\n- Add a lamp
            0 | breaking | ⚠️ No breaking changes.\\n\\n- Add a lamp
            1 | breaking | > 🟥 __WARNINGS__ 🟥\\n>\\n> - Pads take a list
            0 | security | ### Security by default for every pad\\n- Pads speak TLS
            1 | breaking | - Fixed pads, which required a breaking change to the API
            1 | breaking | > **Warning**\\n> Pads take a list now.
            1 | breaking | > [!WARNING]\\n>\\n> Pads take a list.\\n\\n- Add a lamp
            1 | breaking | > [!CAUTION]\\n> - Pads take a list.
            1 | breaking | > [!WARNING]\\n> ### Pads\\n> They take a list.\\n\\n- Add a lamp
            1 | breaking | - Add a lamp\\n\\n> [!WARNING]\\n> ```\\n> pads: []\\n> ```
            1 | breaking | - Add a lamp\\n  > [!WARNING]\\n  >\\n  > Pads take a list.
            1 | breaking | !!! warning\\n\\n    Pads take a list.\\n\\n- Add a lamp
            1 | breaking | :::caution\\nPads take a list.\\n:::\\n\\n- Add a lamp
            1 | breaking | {{< warning >}}\\nPads take a list.\\n{{< /warning >}}\\n\\n- Add a lamp
            0 | breaking | :::tip\\nPads take a list.\\n:::\\n\\n- Add a lamp
            0 | breaking | > [!NOTE]\\n>\\n> Pads take a list.
            0 | breaking | ### Breaking changes\\nThere are none.
            0 | breaking | ### Breaking changes\\n- (none)
            0 | breaking | - Add a lamp. We don't expect this to be a breaking change.
            0 | breaking | - Add a lamp. BREAKING CHANGE: none
            1 | breaking | - Flaps replace fins. This turned out to be an accidental breaking change.
            0 | breaking | - Undo an accidental breaking change
            1 | breaking | - Convert your pads before upgrading the rocket to `v1.1`.
            1 | breaking | - Check each flag. This can result in your scripts breaking.
            0 | breaking | - Count fins again. Previously, it could break a launch.
            1 | breaking | ### BACKWARDS INCOMPATABILITIES:\\n- Pads take a list
            1 | security | - Bump gauge to solve vulnerability alerts
            1 | security | - Fixed two SQL injections in the pad lookup
            1 | breaking | ### Migration to v1.1\\n- Pads take a list
            1 | breaking | **Migrating from Rocket v1.0.x and earlier**\\n\\nRun the repair script.
            0 | breaking | ### Migration to Gauge 2\\n- Pads are drawn sooner
            1 | breaking | For this release only, you will need to drain the tank.
            1 | breaking | When upgrading by hand, make sure to create the pad.
            1 | breaking | - Fins were rewritten, so custom ones may become incompatible.
            1 | breaking | - Ignore quotes. Backward-compatibility warning: plans may match another pad.
            0 | breaking | - **launch_plan!:** add an example
            0 | breaking | - In anticipation of backwards incompatible changes, pin gauge.
            0 | security | These fixes do not address any security vulnerabilities.
            1 | breaking | - breaking, cli: pads take a list
            1 | breaking | - **IMPORTANT**: The site is now a mandatory field.
            1 | breaking | The gyro moved to the extras, requiring a manual intervention.
            1 | breaking | - Rework the plan, making it potentially incompatible with Tower 1.
            1 | breaking | - Bump fins, which may cause incompatibilities with your pads.
            0 | breaking | ### Bug Fixes\\n- [Migration] Accept a blank comment
            0 | security | Tower 2 won't get any security patches.
            1 | breaking | Old logs are unsupported. Upgrade to 1.0.5 first to convert them.
            1 | breaking | - For rolling restarts, ensure that you deploy Rocket v1.0.4 first.
            1 | breaking | The pad has a new type, so make sure you apply it when upgrading.
            1 | breaking | - **Important**: Remove the tin fin.
            0 | breaking | - Update gauge to 1.2 in the first stage
            1 | breaking | - **IMPORTANT**: Our advice on clamps is new. Please ensure that each pad has one.
            0 | breaking | - **IMPORTANT**: Our advice on clamps is new. Please read it.
            1 | breaking | BREAKING CHANGES:\\n\\nREMOVED PAD FLAGS:\\n\\n- Tin
            0 | breaking | Breaking changes are marked with a star.
            """)
    void tripsAsTheAuthorsMean(int status, String gate, String body) {
        String notes = "## 1.1\n\n" + body.replace("\\n", "\n") + "\n\n## 1.0\n- First\n";
        assertEquals(
                status,
                Cli.piped(notes, "diff", "-", "--from", "1.0", "--fail-on", gate)
                        .status());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            1 | `fin.size` is gone. If you set it, you must set `fin.area`.
            1 | The pad worker must be stopped while the queue is converted.
            1 | You'll need to paint the pads again.
            1 | In order to upgrade, please uninstall the rocket.
            1 | Make sure to paint the pads.
            1 | A pad has a size now. Please adapt your values.
            1 | The fuel switch must be set if your rocket has boosters.
            0 | The lamp is old. Please use the beacon.
            1 | The pads are gone. The user must bring their own.
            0 | It cuts how often we need to restart the pads.
            1 | If you use a tin fin, look up its new name and set it accordingly.
            0 | The lamp is blue.
            0 | You may need to paint the pads again.
            0 | You don't need to paint the pads again.
            0 | To enable the lamp, you must set `lamp`.
            0 | To roll back, you need to stop the tower.
            """)
    void aDemandIsBreakingInAGuideAlone(int status, String words) {
        String[] gate = {"diff", "--from", "1.0", "--fail-on", "breaking"};
        assertEquals(status, Cli.piped("## From 1.0 to 1.1\n\n" + words, gate).status());
        assertEquals(
                0, Cli.piped("## 1.1\n- " + words + "\n## 1.0\n- First", gate).status());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            1 | This file lists the breaking changes of each version.
            1 | Below we list the major versions and their breaking changes.
            0 | This file lists all notable changes, and marks the breaking changes.
            0 | This file lists breaking changes, features and fixes.
            """)
    void anIntroductionMaySayThatEveryChangeBreaks(int status, String introduction) {
        String notes = "# Changelog\n\n" + introduction + "\n\n## 1.2\n- A\n## 1.1\n- B\n## 1.0\n- C\n";
        Cli run = Cli.piped(notes, "diff", "--from", "1.0", "--to", "1.1", "--fail-on", "breaking");
        assertEquals(status, run.status());
    }

    @ParameterizedTest
    @CsvSource({"1.0.0, 2.0.0, 1", "2.0.0, 2.1.0, 0", "2.1.0, 3.0.0, 1"})
    void aReadmeMaySayThatEveryMajorVersionBreaks(String from, String to, int status) {
        String readme = """
                # rocket
                ## Installing
                Run helm.
                ## Upgrading
                A major version (say v2.1.0 -> v3.0.0) indicates an incompatible change.
                ### To 3.0.0
                Fins are square.
                ### To 2.1.0
                The lamp is blue.
                ### To 2.0.0
                Pads take a list.
                """;
        Cli run = Cli.piped(readme, "diff", "--from", from, "--to", to, "--fail-on", "breaking");
        assertEquals(status, run.status());
        assertFalse(run.out().contains("A major version"), run.out());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            0 | ..\\n    A robot writes this.\\n\\n    WARNING: Keep it!\\n\\n1.1\\n===\\n\\n* Add a lamp\\n\\n1.0\\n===
            1 | == 1.1\\n\\n[WARNING]\\n====\\nPads take a list.\\n====\\n\\n* Add a lamp\\n\\n== 1.0
            1 | == 1.1\\n\\nCAUTION: Pads take a list.\\n\\n* Add a lamp\\n\\n== 1.0
            0 | == 1.1\\n\\n[NOTE]\\nPads take a list.\\n\\n* Add a lamp\\n\\n== 1.0
            1 | 1.1\\n~~~\\n\\n.. warning::\\n\\n   Pads take a list.\\n\\n* Add a lamp\\n\\n1.0\\n~~~
            1 | <html><h2>1.1</h2><p class="markdown-alert-title">Warning</p>\
            <p>Pads take a list.</p><ul><li>Add a lamp</ul><h2>1.0</h2>
            1 | 1.1\\n~~~\\n\\n.. list-table:: Breaking changes\\n\\n   * - Pads take a list\\n\\n1.0\\n~~~
            1 | 1.1\\n~~~\\n\\n.. admonition:: Breaking change\\n\\n   Pads take a list.\
            \\n\\n* Add a lamp\\n\\n1.0\\n~~~
            """)
    void aBoxMarksWhatIsInItAndNothingAfterIt(int trips, String notes) {
        Cli run =
                Cli.piped(notes.replace("\\n", "\n") + "\n\n* First", "diff", "--from", "1.0", "--fail-on", "breaking");
        assertEquals(trips, run.status());
        assertEquals(
                trips,
                run.err().lines().filter(line -> line.contains(": fail-on ")).count(),
                run.err());
    }
}
