package dev.relnotes.parse.format;

import dev.relnotes.model.Format;

/** The changes that a Helm chart lists in its metadata. They are free text, and take all the defaults. */
final class HelmChartFormat implements NotesFormat {
    @Override
    public Format name() {
        return Format.HELM_CHART;
    }
}
