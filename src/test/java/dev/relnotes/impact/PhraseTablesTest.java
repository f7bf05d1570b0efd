package dev.relnotes.impact;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.relnotes.Notes;
import dev.relnotes.model.Kind;
import dev.relnotes.outline.Outline;
import dev.relnotes.outline.Text;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PhraseTablesTest {
    private static Text text(String markdown) {
        return Outline.ofMarkdown(markdown, 1).blocks().get(0).text();
    }

    private static void assertRow(Phrase row, Predicate<Text> rule) {
        assertTrue(row.pattern().matcher(row.example().toLowerCase(Locale.ROOT)).find(), row.name());
        assertTrue(rule.test(text(row.example())), row.example());
        assertFalse(rule.test(text(row.counterExample())), row.counterExample());
    }

    @Test
    void breaking() {
        Stream.concat(BreakingPhrases.MARKERS.stream(), BreakingPhrases.MENTIONS.stream())
                .forEach(row -> assertRow(row, BreakingStatements::in));
    }

    @Test
    void security() {
        SecurityStatements.PHRASES.forEach(row -> assertRow(row, SecurityStatements::in));
    }

    @Test
    void risks() {
        for (var row : RiskPhrases.ALL) {
            Predicate<String> found = example -> Risks.findings(null, List.of(text(example))).stream()
                    .anyMatch(finding -> finding.row().equals(row));
            assertTrue(found.test(row.phrase().example()), row.phrase().example());
            assertFalse(found.test(row.phrase().counterExample()), row.phrase().counterExample());
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "This release has no breaking changes.",
                "Sort the keys (non-breaking)",
                "Breaking changes: none",
                "Fix line breaking in tables",
                "There are no urgent upgrade notes for v2.0.",
                "Revert \"feat!: config is TOML\"",
                "Undo an accidental breaking change",
                "Set `BREAKING_CHANGE: true` to test it",
                "Add a breaking change detector",
                "Removes breaking changes introduced at 1.1.0",
                "No manual steps are required",
                "It does not introduce any breaking changes",
                "Fix the probe after a breaking change in the Tower API"
            })
    void theseDoNotBreak(String words) {
        assertFalse(Notes.entry("- " + words + "\n").breaking());
    }

    @ParameterizedTest
    @ValueSource(strings = {"There are none.", "there are none.", "this release has no breaking changes"})
    void aDenialInAnyLetterCaseTakesBackItsHeading(String words) {
        assertTrue(Impact.onlyDenies(words));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "**Upgrade note**: copy the pad",
                "Before upgrading: copy the pad",
                "Before you upgrade, run the converter",
                "Apply the new CRDs prior to upgrading the chart",
                "Make sure to copy the pad before upgrading the broker",
                "Manual intervention is required for old plans"
            })
    void theseTellWhatToDoBeforeUpgrading(String words) {
        assertTrue(Notes.releases("## 1.1\n\n" + words + "\n\n- Add a lamp\n")
                .get(0)
                .notes()
                .get(0)
                .urgent());
    }

    @ParameterizedTest
    @ValueSource(strings = {"Upgrade considerations", "Before you update", "Pre-upgrade steps", "Manual steps"})
    void theseHeadingsMarkTheirList(String heading) {
        assertTrue(Notes.entry("### " + heading + "\n- Copy the pad\n").breaking());
    }

    @ParameterizedTest
    @CsvSource({
        "Bump [gauge](https://acme.example/cve?id=CVE-2026-10001),true",
        "Add a securityContext value,false",
        "This is not a security issue,false",
        "Document that rocket is not affected by CVE-2026-10004,false",
        "CVE-2026-10004 does not affect rocket,false",
        "Bump gauge although rocket is not affected by CVE-2026-10004,true",
        "CVE-2026-10004: a guest can read plans (Windows is not affected),true",
        "Rocket is not affected by CVE-2026-10004. Close CVE-2026-10005,true",
        "Add a page that lists the vulnerabilities,false",
        "Allow setting the XSS protection header,false",
        "Add a limit to prevent a potential DoS,true"
    })
    void securityLeavesTheKindAlone(String words, boolean security) {
        var entry = Notes.entry("### Fixed\n- " + words);
        assertEquals(List.of(Kind.FIX, security), List.of(entry.kind(), entry.security()));
    }
}
