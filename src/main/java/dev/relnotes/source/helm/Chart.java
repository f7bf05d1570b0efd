package dev.relnotes.source.helm;

import dev.relnotes.source.Batch;
import dev.relnotes.source.Source;
import dev.relnotes.tree.Value;
import java.util.List;
import java.util.Map;

/** The published versions of one Helm chart. A local folder or archive has exactly one. */
public interface Chart extends Source {
    /** The chart's own name, such as "rocket". */
    String name();

    /** What messages call the place where the chart is kept. */
    String origin();

    /** Whether the chart is a local file or folder. No network is used to find more notes for such a chart. */
    default boolean isLocal() {
        return false;
    }

    /** The versions, spelled as they were published. The other methods take one of these. */
    List<String> versions();

    /** The documents that hold the dates and the {@code artifacthub.io/changes} of these versions. */
    Batch changes(List<String> versions);

    /** The fields of a version's Chart.yaml. From an index they include the {@code urls} of its archive. */
    Value metadata(String version);

    /** The files of a version, by their paths from the chart's root. Packed subcharts are unpacked in charts/. */
    Map<String, byte[]> files(String version);

    @Override
    default Batch read() {
        return changes(versions());
    }
}
