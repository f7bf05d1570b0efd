package dev.relnotes.parse.format.structured;

import dev.relnotes.model.ReadOptions;
import dev.relnotes.model.Release;
import dev.relnotes.tree.Value;
import java.util.List;

/** Recognises and reads one kind of JSON or YAML file that holds release notes, such as a Helm chart's Chart.yaml. */
public interface DataReader {
    List<DataReader> ALL = List.of(new HelmCharts(), new KubernetesNotes(), new GardenerNotes(), new SectionedNotes());

    boolean recognises(Value document);

    List<Release> read(Value document, ReadOptions options);
}
