package dev.relnotes.parse.format;

import dev.relnotes.model.Format;

/**
 * Reads the text of a single GitHub release, whose headings name kinds of change or areas of the product, and whose
 * entries look like "(agent, cli) Add fins (#12)".
 */
final class GitHubReleaseFormat implements NotesFormat {
    @Override
    public Format name() {
        return Format.GITHUB_RELEASE;
    }

    @Override
    public Certainty recognises(ReleaseEvidence release) {
        return Certainty.PLACE.when(release.standalone());
    }
}
