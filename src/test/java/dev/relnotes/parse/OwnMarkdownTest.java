package dev.relnotes.parse;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.relnotes.Cli;
import dev.relnotes.Notes;
import dev.relnotes.model.Entry;
import dev.relnotes.model.Format;
import dev.relnotes.model.Release;
import dev.relnotes.model.Risk;
import java.util.List;
import org.junit.jupiter.api.Test;

class OwnMarkdownTest {
    /** The newest release is too plain to be Karmada's; the others keep patch branches apart. */
    private static final String MIXED = """
            # v1.3.0
            ## What's Changed
            * Add fins by @ann in #9

            # v1.2.0
            ## Downloads for v1.2.0
            ## Changes by Kind
            ### Bug Fixes
            - Seal the hatch (#8, @bo)

            # v1.1.1
            ## Downloads for v1.1.1
            ## Changes by Kind
            ### Bug Fixes
            - Mend a patch-only leak (#7, @bo)

            # v1.1.0
            ## Downloads for v1.1.0
            ## Changes by Kind
            ### Bug Fixes
            - First flight (#1, @bo)
            """;

    private static String written(String notes) {
        return Cli.piped(notes, "parse").out();
    }

    @Test
    void eachReleaseKeepsItsFormatAndSoTheDiffIsTheSame() {
        assertEquals(
                List.of(Format.WHATS_CHANGED, Format.KARMADA, Format.KARMADA, Format.KARMADA),
                Notes.releases(written(MIXED)).stream().map(Release::format).toList());
        assertEquals(
                List.of("Seal the hatch"),
                Cli.piped(written(MIXED), "diff", "--from", "v1.1.0", "--to", "v1.2.0", "-o", "json")
                        .texts());
    }

    @Test
    void risksComeBack() {
        String notes = "## 1.0.0\n- Renamed --pad to --site, and removed the --choke flag.\n- Add fins\n";
        assertEquals(
                List.of(List.of(Risk.REMOVAL, Risk.RENAME), List.of()),
                Notes.entries(written(notes)).stream().map(Entry::risks).toList());
    }

    @Test
    void aMarkInsideCodeIsText() {
        String notes = "## 2.0.0\nExample:\n```\n<!-- relnotes: karmada -->\n```\n## 1.0.0\n- First\n";
        assertEquals(
                List.of(Format.CHANGELOG, Format.CHANGELOG),
                Notes.releases(written(notes)).stream().map(Release::format).toList());
    }
}
