package dev.relnotes.chart;

import com.fasterxml.jackson.databind.JsonNode;
import dev.relnotes.chart.template.Reading;
import dev.relnotes.chart.template.Uses;
import java.util.List;

/** The old or the new side of an upgrade: the chart with the user's values, and what its templates do with them. */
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
