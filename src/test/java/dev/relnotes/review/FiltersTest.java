package dev.relnotes.review;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.relnotes.Cli;
import dev.relnotes.Notes;
import dev.relnotes.model.Note;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FiltersTest {
    private static final String NOTES = """
            ## 1.1.0
            Some prose.
            ### Action Required
            Drain first.
            ### Changes
            - feat(rocket-agent)!: one (#1, @Ada)
            - fix(rocketctl): remove the two flag (#2, @bo)
            - [USER] three (#3, @dependabot[bot])
            ## 1.0.0
            - four (#4, @ada)
            """;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --kind FIX,feature            | 1,2   |
            --kind fix --kind change      | 2,3,4 |
            --exclude-kind change         | 1,2   | Some prose.,Drain first.
            --component ROCKET-*          | 1     |
            --author @ada                 | 1,4   |
            --author ada --kind feature   | 1     |
            --audience User               | 3     |
            --pr 2,#4                     | 2,4   |
            --grep ONE --grep t.o         | 1,2   |
            --grep four,e{2,}             | 3,4   |
            --no-bots                     | 1,2,4 | Some prose.,Drain first.
            --breaking                    | 1     | Drain first.
            --risky                       | 1,2   | Drain first.
            --latest                      | 1,2,3 | Some prose.,Drain first.
            --release v1.0                | 4     |
            --kind docs                   |       |
            """)
    void keeps(String options, String prs, String notes) {
        Cli run = Cli.piped(NOTES, ("parse -o json " + options).split(" "));
        var kept = Notes.parse(run.out()).notes();
        assertEquals(
                prs,
                Notes.joined(kept.rows().stream()
                        .map(row -> row.entry().prs().get(0).number())
                        .toList()));
        assertEquals(
                notes,
                Notes.joined(kept.releases().stream()
                        .flatMap(release -> release.notes().stream())
                        .map(Note::text)
                        .toList()));
    }

    @Test
    void latestSkipsWhatIsUnreleasedYankedOrAPrerelease() {
        assertEquals(
                List.of("d"),
                Cli.piped(
                                "## Unreleased\n- a\n## 2.0-rc.1\n- b\n## 1.2 [YANKED]\n- c\n## 1.0\n- e\n## 1.1\n- d",
                                "parse",
                                "--latest",
                                "-o",
                                "json")
                        .texts());
    }
}
