package dev.relnotes.parse.format;

import dev.relnotes.model.Format;
import dev.relnotes.outline.Block;
import dev.relnotes.parse.words.HeadingMeaning;
import dev.relnotes.parse.words.HeadingMeaning.Role;
import java.util.stream.Stream;

/**
 * Reads the release notes of Kubernetes and its sub-projects. An entry may have several paragraphs, and ends in a
 * credit such as {@code (#12, @ada) [SIG Node and Apps]}.
 */
final class KubernetesFormat implements FilePerMinorFormat, LongEntryFormat {
    @Override
    public Format name() {
        return Format.KUBERNETES;
    }

    @Override
    public Certainty recognises(ReleaseEvidence release) {
        boolean listsHashes =
                release.headings(" downloads for ") > 0 && release.count(KubernetesFormat::isHashTable) > 0;
        return Certainty.GENERATOR.when(
                hasOwnHeadings(release) || listsHashes || release.count(KubernetesFormat::endsInSigs) > 0);
    }

    private static boolean hasOwnHeadings(ReleaseEvidence release) {
        if (release.headings(" bug or regression ", " cleanup or flake ", " no really you must ", " client binaries ")
                > 0) {
            return true;
        }
        return release.heading(" changes by kind ")
                && Stream.of(" feature ", " api change ", " uncategorized ").anyMatch(release::heading);
    }

    private static boolean isHashTable(Block block) {
        return block.type() == Block.Type.TABLE && block.text().plain().contains(" hash");
    }

    private static boolean endsInSigs(Block block) {
        return block.text().plain().endsWith("]") && block.text().plain().contains(") [SIG ");
    }

    /**
     * In Kubernetes' changelog, a heading such as "Container Images" under "Downloads" is one more table of downloads,
     * and is skipped too.
     */
    @Override
    public Role roleOf(HeadingMeaning heading, Role outer) {
        boolean moreDownloads = outer == Role.DOWNLOADS && heading.role() == Role.ARTIFACTS;
        return moreDownloads ? outer : FilePerMinorFormat.super.roleOf(heading, outer);
    }
}
