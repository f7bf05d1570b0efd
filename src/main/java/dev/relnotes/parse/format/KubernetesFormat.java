package dev.relnotes.parse.format;

import dev.relnotes.model.Format;
import dev.relnotes.outline.Block;
import dev.relnotes.parse.words.HeadingMeaning;
import dev.relnotes.parse.words.HeadingMeaning.Role;

/** The notes of Kubernetes and its SIG projects: long entries that {@code (#n, @a) [SIG A and B]} closes. */
final class KubernetesFormat implements FilePerMinorFormat, LongEntryFormat {
    @Override
    public Format name() {
        return Format.KUBERNETES;
    }

    @Override
    public Certainty recognises(ReleaseEvidence release) {
        return Certainty.GENERATOR.when(
                hasOwnHeadings(release) || hasHashTable(release) || release.count(KubernetesFormat::endsInSigs) > 0);
    }

    private static boolean hasOwnHeadings(ReleaseEvidence release) {
        return release.headings(
                                " bug or regression ",
                                " cleanup or flake ",
                                " no really you must ",
                                " client binaries ")
                        > 0
                || release.heading(" changes by kind ")
                        && (release.heading(" feature ")
                                || release.heading(" api change ")
                                || release.heading(" uncategorized "));
    }

    private static boolean hasHashTable(ReleaseEvidence release) {
        return release.headings(" downloads for ") > 0
                && release.count(block -> block.type() == Block.Type.TABLE
                                && block.text().plain().contains(" hash"))
                        > 0;
    }

    private static boolean endsInSigs(Block block) {
        return block.text().plain().endsWith("]") && block.text().plain().contains(") [SIG ");
    }

    /** "Container Images" is one more table of downloads. */
    @Override
    public Role roleOf(HeadingMeaning heading, Role outer) {
        return outer == Role.DOWNLOADS && heading.role() == Role.ARTIFACTS
                ? outer
                : FilePerMinorFormat.super.roleOf(heading, outer);
    }
}
