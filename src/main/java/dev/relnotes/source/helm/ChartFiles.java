package dev.relnotes.source.helm;

import dev.relnotes.model.ReadOptions;
import dev.relnotes.model.RelnotesException;
import dev.relnotes.source.LocalFiles;
import dev.relnotes.source.SizeLimit;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;

/**
 * Reads one chart's files into memory; nothing is written to disk. The limits on size and count hold for the chart and
 * its subcharts together, so a small archive cannot unpack to a large one.
 */
final class ChartFiles {
    static final String CHART_YAML = "Chart.yaml";
    private static final int MAX_FILES = 20_000;
    private static final int MAX_NESTING = 8;
    private static final Pattern PACKED_SUBCHART = Pattern.compile("(?:charts/[^/]++/)*charts/[^/]+\\.tgz");

    private final Map<String, byte[]> files = new TreeMap<>();
    private final String origin;
    private final ReadOptions options;
    private long bytes;
    private int count;

    ChartFiles(String origin, ReadOptions options) {
        this.origin = origin;
        this.options = options;
    }

    Map<String, byte[]> ofArchive(byte[] archive) {
        unpack(archive, "", 0);
        return whole();
    }

    /**
     * Reads a Helm chart from a local folder. Symbolic links are followed as Helm follows them, but only within the
     * chart's folder or the working directory.
     */
    Map<String, byte[]> ofFolder(Path folder) {
        if (!Files.exists(folder.resolve(CHART_YAML))) {
            throw noChart();
        }
        try (Stream<Path> paths = Files.walk(folder, FileVisitOption.FOLLOW_LINKS)) {
            List<Path> roots = List.of(folder.toRealPath(), Path.of("").toRealPath());
            for (Path file : (Iterable<Path>) paths.filter(Files::isRegularFile)::iterator) {
                String name = folder.relativize(file).toString().replace('\\', '/');
                if (name.startsWith(".git/")) {
                    continue;
                }
                if (roots.stream().noneMatch(file.toRealPath()::startsWith)) {
                    throw new RelnotesException(
                            file + " is a link that leads out of the chart and the working directory");
                }
                options.onRead().accept(file);
                admit(Files.size(file));
                add(name, Files.readAllBytes(file), 0);
            }
        } catch (IOException e) {
            throw new RelnotesException("cannot read " + origin + ": " + LocalFiles.cause(e), e);
        } catch (UncheckedIOException e) {
            throw new RelnotesException("cannot read " + origin + ": " + e.getMessage(), e);
        }
        return whole();
    }

    private Map<String, byte[]> whole() {
        if (!files.containsKey(CHART_YAML)) {
            throw noChart();
        }
        return Collections.unmodifiableMap(files);
    }

    private RelnotesException noChart() {
        return new RelnotesException(origin + ": this is not a chart, as it has no " + CHART_YAML);
    }

    /**
     * Unpacks a Helm chart's .tgz archive, which holds one folder with the chart's name. That folder stays in the paths
     * of a subchart's files, and is dropped from those of the outermost chart.
     */
    private void unpack(byte[] archive, String parent, int depth) {
        if (depth > MAX_NESTING) {
            throw new RelnotesException(origin + ": subcharts are nested over the limit of " + MAX_NESTING + " levels");
        }
        try (InputStream in = new GZIPInputStream(new ByteArrayInputStream(archive))) {
            Tar.read(in, this::admit, (name, content) -> {
                String path = name.replace('\\', '/').replaceFirst("^(?:\\./)++", "");
                if (path.startsWith("/") || ("/" + path + "/").contains("/../")) {
                    throw new RelnotesException(origin + ": a path in the archive leads out of the chart");
                }
                add(depth == 0 ? path.substring(path.indexOf('/') + 1) : parent + path, content, depth);
            });
        } catch (IOException e) {
            throw new RelnotesException(origin + ": this is not a .tgz archive, or it is damaged or cut short", e);
        }
    }

    private void add(String path, byte[] content, int depth) {
        if (PACKED_SUBCHART.matcher(path).matches()) {
            unpack(content, path.substring(0, path.lastIndexOf('/') + 1), depth + 1);
        } else {
            files.put(path, content);
        }
    }

    /**
     * Counts one file of a Helm chart against the limits on total size and number of files, before it is read. Throws
     * if a limit is exceeded.
     */
    private void admit(long size) {
        bytes += size;
        new SizeLimit(Math.min(options.maxInputBytes(), Integer.MAX_VALUE)).check(bytes, origin + ", unpacked");
        if (++count > MAX_FILES) {
            throw new RelnotesException(origin + ": the chart is over the limit of " + MAX_FILES + " files");
        }
    }
}
