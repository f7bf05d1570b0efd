package dev.relnotes.parse.format;

import dev.relnotes.model.Format;
import dev.relnotes.model.Release;

/** The changes that a Helm chart lists in its {@code artifacthub.io/changes} annotation. */
final class HelmChartFormat implements NotesFormat {
    @Override
    public Format name() {
        return Format.HELM_CHART;
    }

    @Override
    public boolean existsWithoutNotes(Release release) {
        return true;
    }
}
