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

    /** The place where the Helm chart is kept, such as its repository's address, for use in messages. */
    String origin();

    /** Whether the chart is a local file or folder. No network is used to find more notes for such a chart. */
    default boolean isLocal() {
        return false;
    }

    /**
     * The Helm chart's versions, spelled as they were published. The methods that take a version expect one of these
     * spellings.
     */
    List<String> versions();

    /**
     * Returns documents with the date and the {@code artifacthub.io/changes} annotation of each given version of the
     * Helm chart.
     */
    Batch changes(List<String> versions);

    /**
     * Returns the fields of the Chart.yaml of one version of the Helm chart. If they come from a repository's
     * index.yaml, they include the {@code urls} of the version's archive.
     */
    Value metadata(String version);

    /**
     * Returns the files of one version of the Helm chart, by their paths from the chart's root. Packed subcharts are
     * unpacked under charts/.
     */
    Map<String, byte[]> files(String version);

    @Override
    default Batch read() {
        return changes(versions());
    }
}
