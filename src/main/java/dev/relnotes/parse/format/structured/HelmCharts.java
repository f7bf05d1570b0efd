package dev.relnotes.parse.format.structured;

import dev.relnotes.model.Entry;
import dev.relnotes.model.Format;
import dev.relnotes.model.ReadOptions;
import dev.relnotes.model.Ref;
import dev.relnotes.model.Release;
import dev.relnotes.model.RelnotesException;
import dev.relnotes.parse.entry.EntryContent;
import dev.relnotes.parse.entry.SectionContext;
import dev.relnotes.parse.format.Formats;
import dev.relnotes.parse.release.Tags;
import dev.relnotes.parse.words.Dates;
import dev.relnotes.parse.words.HeadingMeaning;
import dev.relnotes.parse.words.RepoLink;
import dev.relnotes.parse.words.Vocabulary;
import dev.relnotes.tree.Value;
import dev.relnotes.tree.ValueReader;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Reads the changes listed in a Helm chart's {@code Chart.yaml}, or in a Helm repository's {@code index.yaml}, which
 * has the same fields for every version of every chart.
 */
final class HelmCharts implements DataReader {
    private static final String CHANGES = "artifacthub.io/changes";

    @Override
    public boolean recognises(Value document) {
        boolean isChart = Stream.of("apiVersion", "name", "version").allMatch(document::has) && !document.has("kind");
        return isChart || isIndex(document);
    }

    private static boolean isIndex(Value document) {
        return document.has("apiVersion") && document.at("entries").isMapping();
    }

    @Override
    public List<Release> read(Value document, ReadOptions options) {
        if (!isIndex(document)) {
            return List.of(release(document, document.get("name").text()));
        }
        // A Helm repository's index may hold hundreds of charts. If --tag-prefix names one chart, the changes of the
        // other charts are not parsed.
        Map<String, Value> charts = document.get("entries").fields();
        String wanted = Tags.productInPrefix(Objects.requireNonNullElse(options.tagPrefix(), ""));
        return charts.values().stream()
                .filter(versions ->
                        !charts.containsKey(wanted) || versions.name().equals(wanted))
                .flatMap(HelmCharts::releases)
                .toList();
    }

    /**
     * Reads the versions of one chart in a Helm repository's index. As Helm does, it skips an item that is null or has
     * no version.
     */
    private static Stream<Release> releases(Value versions) {
        return versions.list(Function.identity()).stream()
                .filter(chart -> chart.find("version") != null)
                .map(chart -> release(chart, Objects.requireNonNullElse(chart.find("name"), versions.name())));
    }

    /**
     * Makes a release from one version of a Helm chart. Its tag is the chart's name and version, such as
     * "rocket-1.2.0", so that {@code --tag-prefix} can choose a chart.
     */
    private static Release release(Value chart, String name) {
        String version = chart.get("version").text();
        Value annotations = chart.at("annotations");
        String created = chart.find("created");

        Release.Builder release = DataEntries.release(version, Format.HELM_CHART, chart)
                .tag(name + "-" + version)
                .appVersion(chart.find("appVersion"))
                .date(Dates.isoIn(created))
                .dateText(created)
                .project(repository(chart))
                .entries(changes(annotations.at(CHANGES)));
        if ("true".equals(annotations.find("artifacthub.io/containsSecurityUpdates"))) {
            release.notes(List.of(
                    EntryContent.note("This version of the chart contains security updates.", annotations.line())));
        }
        if ("true".equals(annotations.find("artifacthub.io/prerelease"))) {
            release.prerelease(true);
        }
        return release.build();
    }

    /**
     * Returns the repository from whose releases a Helm chart's archive is downloaded. The chart's {@code sources}
     * field is not used, since it may name the repository of the packaged software instead.
     */
    private static @Nullable String repository(Value chart) {
        return chart.at("urls").oneOrMore().stream()
                .map(url -> RepoLink.parse(url.textOrNull()))
                .filter(link -> link != null && link.page().equals("releases"))
                .map(RepoLink::repo)
                .findFirst()
                .orElse(null);
    }

    /**
     * Reads a Helm chart's {@code artifacthub.io/changes} annotation, which is usually a string that holds a YAML list.
     * If that YAML is invalid, each line that starts with "- " begins one change.
     */
    private static List<Entry> changes(Value annotation) {
        if (annotation.isList()) {
            return annotation.oneOrMore().stream()
                    .flatMap(item -> change(item, item.line()))
                    .toList();
        }
        String yaml = Objects.requireNonNullElse(annotation.textOrNull(), "");
        List<Value> items = itemsIn(yaml, annotation.origin());
        if (items.isEmpty()) {
            return Stream.of(yaml.split("(?m)^ ?- ", -1))
                    .flatMap(words -> entries(words, "", annotation.line()))
                    .toList();
        }
        return items.stream()
                .flatMap(item -> change(item, annotation.line() + item.line()))
                .toList();
    }

    private static List<Value> itemsIn(String yaml, String origin) {
        try {
            List<Value> items = ValueReader.read(origin, yaml, true).stream()
                    .flatMap(list -> list.oneOrMore().stream())
                    .map(item -> asWritten(item, yaml))
                    .toList();
            boolean usable =
                    items.stream().allMatch(item -> item.content() instanceof String || item.has("description"));
            return usable ? items : List.of();
        } catch (RelnotesException e) {
            return List.of();
        }
    }

    /**
     * Recovers the full text of an unquoted item, such as "- CI: fix #1", in a Helm chart's list of changes. A YAML
     * parser would read that line as a key, a value and a comment.
     */
    private static Value asWritten(Value item, String yaml) {
        if (item.has("description")) {
            return item;
        }
        String line = yaml.lines().skip(item.line() - 1L).findFirst().orElse("").strip();
        boolean cut = line.matches("- [^\"'|>].*") && (item.isMapping() || line.contains(" #"));
        return cut ? new Value(item.origin(), item.line(), item.name(), line.substring(2)) : item;
    }

    private static Stream<Entry> change(Value item, int line) {
        if (!item.isMapping()) {
            return entries(item.text(), "", line);
        }
        List<Ref> linked = item.at("links").list(link -> DataEntries.pullAt(link.find("url"))).stream()
                .flatMap(List::stream)
                .toList();
        String kind = Objects.requireNonNullElse(item.find("kind"), "");
        return entries(Objects.requireNonNullElse(item.find("description"), ""), kind, line)
                .map(entry ->
                        entry.prs().isEmpty() ? entry.toBuilder().prs(linked).build() : entry);
    }

    private static Stream<Entry> entries(String words, String kind, int line) {
        HeadingMeaning meaning = Vocabulary.meaning(kind);
        SectionContext context = SectionContext.stating(meaning.kind(), meaning.breaking(), false);
        return DataEntries.of(words, context, Formats.of(Format.HELM_CHART), line).stream()
                .map(Entry.Builder::build);
    }
}
