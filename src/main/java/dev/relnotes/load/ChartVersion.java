package dev.relnotes.load;

import dev.relnotes.source.helm.Chart;
import dev.relnotes.tree.Value;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** One published version of a chart, and the source that has it. */
record ChartVersion(Chart chart, String version) {
    static List<ChartVersion> allOf(List<Chart> charts) {
        return charts.stream()
                .flatMap(chart -> chart.versions().stream().map(version -> new ChartVersion(chart, version)))
                .toList();
    }

    Value metadata() {
        return chart.metadata(version);
    }

    Map<String, byte[]> files() {
        return chart.files(version);
    }

    /** Returns the addresses that this version's Chart.yaml has under the given keys, such as "sources" and "home". */
    Stream<String> addresses(String... keys) {
        Value fields = metadata();
        return Stream.of(keys)
                .flatMap(key -> fields.at(key).each().stream())
                .flatMap(value -> value.content() instanceof String address ? Stream.of(address) : Stream.empty());
    }
}
