package dev.relnotes.parse.format;

import dev.relnotes.model.Format;

/** One release's page or body, sectioned by kind or by area, with entries as {@code (a, b) text (#n)}. */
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
