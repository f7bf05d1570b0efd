package dev.relnotes.source.helm;

import dev.relnotes.model.ReadOptions;
import dev.relnotes.model.RelnotesException;
import dev.relnotes.source.Batch;
import dev.relnotes.source.Decoder;
import dev.relnotes.source.Document;
import dev.relnotes.source.LocalFiles;
import dev.relnotes.tree.Value;
import dev.relnotes.tree.ValueReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** A chart in a local folder or .tgz file. It is read when it is opened. */
final class LocalChart implements Chart {
    private final String place;
    private final Map<String, byte[]> files;
    private final Document chartYaml;
    private final Value metadata;

    LocalChart(String place, ReadOptions options) {
        this.place = place.replaceFirst("(?<=.)/++$", "");
        Path path = LocalFiles.path(place);
        ChartFiles reader = new ChartFiles(place, options);
        this.files = Files.isDirectory(path)
                ? reader.ofFolder(path)
                : reader.ofArchive(new LocalFiles(options).bytes(place));
        String origin = this.place + "/" + ChartFiles.CHART_YAML;
        String text = Decoder.decode(Objects.requireNonNull(files.get(ChartFiles.CHART_YAML)), origin)
                .text()
                .replace('\u00a0', ' ');
        this.chartYaml = Document.of(origin, text, Document.Syntax.YAML);
        this.metadata = ValueReader.read(origin, text, true).stream()
                .findFirst()
                .orElseThrow(() -> new RelnotesException(origin + " is empty"));
    }

    @Override
    public String name() {
        return metadata.get("name").text();
    }

    @Override
    public String origin() {
        return place;
    }

    @Override
    public boolean isLocal() {
        return true;
    }

    @Override
    public List<String> versions() {
        return List.of(metadata.get("version").text());
    }

    @Override
    public Batch changes(List<String> versions) {
        return new Batch(List.of(chartYaml), List.of(), null);
    }

    @Override
    public Value metadata(String version) {
        return metadata;
    }

    @Override
    public Map<String, byte[]> files(String version) {
        return files;
    }
}
