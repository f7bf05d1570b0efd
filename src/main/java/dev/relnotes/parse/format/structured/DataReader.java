package dev.relnotes.parse.format.structured;

import dev.relnotes.model.ReadOptions;
import dev.relnotes.model.Release;
import dev.relnotes.tree.Value;
import java.util.List;

/** One kind of JSON or YAML that holds release notes. */
public interface DataReader {
    List<DataReader> ALL = List.of(new HelmCharts(), new KubernetesNotes(), new GardenerNotes(), new SectionedNotes());

    boolean recognises(Value document);

    List<Release> read(Value document, ReadOptions options);
}
