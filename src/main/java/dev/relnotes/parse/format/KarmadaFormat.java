package dev.relnotes.parse.format;

import dev.relnotes.model.Format;
import dev.relnotes.outline.Block;
import dev.relnotes.outline.Text;
import dev.relnotes.parse.attribution.AttributionToken;
import dev.relnotes.parse.release.ReleaseBlocks;
import dev.relnotes.parse.section.LostBullets;
import dev.relnotes.parse.words.Components;
import java.util.List;
import java.util.stream.Stream;

/**
 * Reads the changelogs of the Karmada project. Their headings for kinds of change are grouped under outer headings, and
 * their entries look like {@code agent: Add fins (#12, @ada)}.
 */
final class KarmadaFormat implements FilePerMinorFormat {
    @Override
    public Format name() {
        return Format.KARMADA;
    }

    /**
     * Recognises a release of the Karmada project by at least two of the headings in its template, since other projects
     * may use any single one of them.
     */
    @Override
    public Certainty recognises(ReleaseEvidence release) {
        long found = release.headings(
                " downloads for ",
                " changelog since ",
                " changes by kind ",
                " urgent update notes ",
                " whats new ",
                " other notable changes ");
        return Certainty.TEMPLATE.when(found >= 2);
    }

    /**
     * In Karmada's changelogs a slash separates components, so the prefix {@code agent/ctl:} names both "agent" and
     * "ctl".
     */
    @Override
    public List<String> componentsInPrefix(Text prefix) {
        return Components.inPrefix(prefix).stream()
                .flatMap(name ->
                        name.contains(" ") ? Stream.of(name) : Components.split(name.replace('/', ',')).stream())
                .toList();
    }

    /**
     * Restores the bullets that were lost when Karmada's notes were copied from a browser. Unlike in other formats, an
     * ordinary paragraph never becomes an entry.
     */
    @Override
    public List<Block> prepare(ReleaseBlocks release) {
        return LostBullets.restore(release, this).blocks();
    }

    /**
     * Every entry in Karmada's changelogs credits an author, so the "ada" of {@code (#1, ada)} is an author whose "@"
     * was forgotten.
     */
    @Override
    public AttributionToken wordAfterPr(Text text, AttributionToken word) {
        return word.asForgottenAuthor(text);
    }
}
