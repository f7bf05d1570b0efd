package dev.relnotes.chart;

import com.fasterxml.jackson.databind.JsonNode;
import dev.relnotes.chart.template.Reading;
import dev.relnotes.chart.template.Uses;
import java.util.List;

/**
 * The old or the new version of a Helm chart in an upgrade, with the user's values and with what the chart's templates
 * do with those values.
 */
record Side(Installation installation, Reading reading) {
    Uses certain() {
        return reading.certain();
    }

    Uses possible() {
        return reading.possible();
    }

    JsonNode defaultAt(List<String> key) {
        return Values.at(installation.defaults(), key);
    }
}
