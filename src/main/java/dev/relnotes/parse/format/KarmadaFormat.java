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

/** Karmada's changelogs: kinds under wrapper headings, and entries as {@code component: text (#n, @a)}. */
final class KarmadaFormat implements FilePerMinorFormat {
    @Override
    public Format name() {
        return Format.KARMADA;
    }

    /**
     * Other projects use single ones of these headings too, so it takes two of them to recognise Karmada's template.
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

    /** A slash separates components here, so the prefix {@code agent/ctl:} names both "agent" and "ctl". */
    @Override
    public List<String> componentsInPrefix(Text prefix) {
        return Components.inPrefix(prefix).stream()
                .flatMap(name ->
                        name.contains(" ") ? Stream.of(name) : Components.split(name.replace('/', ',')).stream())
                .toList();
    }

    /** Restores bullets that were lost in copying. Unlike the default, it never turns a paragraph into an entry. */
    @Override
    public List<Block> prepare(ReleaseBlocks release) {
        return LostBullets.restore(release, this).blocks();
    }

    /** Every entry credits an author, so in {@code (#1, ada)} the word is an author whose "@" was forgotten. */
    @Override
    public AttributionToken wordAfterPr(Text text, AttributionToken word) {
        return word.asForgottenAuthor(text);
    }
}
