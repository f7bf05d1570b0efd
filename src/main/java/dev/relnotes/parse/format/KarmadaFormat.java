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

    /** Other projects use any one of these headings; two together are the template. */
    @Override
    public Certainty recognises(ReleaseEvidence release) {
        int found = release.headings(
                " downloads for ",
                " changelog since ",
                " changes by kind ",
                " urgent update notes ",
                " whats new ",
                " other notable changes ");
        return Certainty.TEMPLATE.when(found >= 2);
    }

    /** {@code agent/ctl:} is two components. */
    @Override
    public List<String> componentsInPrefix(Text prefix) {
        return Components.inPrefix(prefix).stream()
                .flatMap(name ->
                        name.contains(" ") ? Stream.of(name) : Components.split(name.replace('/', ',')).stream())
                .toList();
    }

    /** Prose is never an entry. */
    @Override
    public List<Block> prepare(ReleaseBlocks release) {
        return LostBullets.restore(release, this).blocks();
    }

    /** Every attribution names an author, so the word in {@code (#1, word)} is one. */
    @Override
    public AttributionToken wordAfterPr(Text text, AttributionToken word) {
        return word.asForgottenAuthor(text);
    }
}
