package dev.relnotes.parse.format.structured;

import dev.relnotes.model.Entry;
import dev.relnotes.model.Format;
import dev.relnotes.model.Ref;
import dev.relnotes.model.Release;
import dev.relnotes.model.RelnotesException;
import dev.relnotes.parse.entry.EntryContent;
import dev.relnotes.parse.entry.SectionContext;
import dev.relnotes.parse.format.Formats;
import dev.relnotes.parse.words.Dates;
import dev.relnotes.parse.words.HeadingMeaning;
import dev.relnotes.parse.words.RepoLink;
import dev.relnotes.parse.words.Vocabulary;
import dev.relnotes.tree.Value;
import dev.relnotes.tree.ValueReader;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A chart's {@code Chart.yaml}, or a repository's {@code index.yaml}, which has the same for every version of every chart. */
final class HelmCharts implements DataReader {
    private static final String CHANGES = "artifacthub.io/changes";

    @Override
    public boolean recognises(Value document) {
        return isIndex(document)
                || document.has("apiVersion")
                        && document.has("name")
                        && document.has("version")
                        && !document.has("kind");
    }

    private static boolean isIndex(Value document) {
        return document.has("apiVersion") && document.at("entries").isMapping();
    }

    @Override
    public List<Release> read(Value document) {
        return isIndex(document)
                ? document.get("entries").fields().values().stream()
                        .flatMap(versions -> versions.list(HelmCharts::release).stream())
                        .toList()
                : List.of(release(document));
    }

    /** The tag is chart-releaser's, NAME-VERSION, so that {@code --tag-prefix} chooses a chart. */
    private static Release release(Value chart) {
        String version = chart.get("version").text();
        Value annotations = chart.at("annotations");
        String created = chart.find("created");
        Dates.Found date = created == null ? null : Dates.find(created);
        Release.Builder release = DataEntries.release(version, Format.HELM_CHART, chart)
                .tag(chart.get("name").text() + "-" + version)
                .appVersion(chart.find("appVersion"))
                .date(date == null ? null : date.iso())
                .dateText(created)
                .project(repository(chart))
                .entries(changes(annotations.at(CHANGES)));
        if ("true".equals(annotations.find("artifacthub.io/containsSecurityUpdates"))) {
            release.notes(List.of(
                    EntryContent.note("This version of the chart contains security updates.", annotations.line())));
        }
        return "true".equals(annotations.find("artifacthub.io/prerelease"))
                ? release.prerelease(true).build()
                : release.build();
    }

    /** {@code sources} may name the software's repository; only a release's download names the chart's. */
    private static @Nullable String repository(Value chart) {
        return chart.at("urls").oneOrMore().stream()
                .map(url -> RepoLink.parse(url.textOrNull()))
                .filter(link -> link != null && link.page().equals("releases"))
                .map(RepoLink::repo)
                .findFirst()
                .orElse(null);
    }

    /** The annotation is a string that holds YAML. Where that is broken, it is still a list as Markdown reads it. */
    private static List<Entry> changes(Value annotation) {
        String yaml = annotation.isList() ? "" : Objects.requireNonNullElse(annotation.textOrNull(), "");
        List<Value> items = annotation.isList() ? annotation.oneOrMore() : itemsIn(yaml, annotation.origin());
        int offset = annotation.isList() ? 0 : annotation.line();
        if (items.isEmpty()) {
            return Stream.of(yaml.split("(?m)^ ?- ", -1))
                    .flatMap(words -> entries(words, null, annotation.line()).stream())
                    .map(Entry.Builder::build)
                    .toList();
        }
        return items.stream()
                .flatMap(item -> change(item, offset + item.line()))
                .toList();
    }

    private static List<Value> itemsIn(String yaml, String origin) {
        try {
            List<Value> items = ValueReader.read(origin, yaml, true).stream()
                    .flatMap(list -> list.oneOrMore().stream())
                    .map(item -> asWritten(item, yaml))
                    .toList();
            return items.stream().allMatch(item -> item.content() instanceof String || item.has("description"))
                    ? items
                    : List.of();
        } catch (RelnotesException e) {
            return List.of();
        }
    }

    /** To YAML, an unquoted "CI: fix #1" is a mapping with a comment. To its writer it is one line of text. */
    private static Value asWritten(Value item, String yaml) {
        String line = item.has("description")
                ? ""
                : yaml.lines().skip(item.line() - 1L).findFirst().orElse("").strip();
        boolean cut = line.matches("- [^\"'|>].*") && (item.isMapping() || line.contains(" #"));
        return cut ? new Value(item.origin(), item.line(), item.name(), line.substring(2)) : item;
    }

    private static Stream<Entry> change(Value item, int line) {
        if (!item.isMapping()) {
            return entries(item.text(), null, line).stream().map(Entry.Builder::build);
        }
        List<Ref> linked = item.at("links").list(link -> DataEntries.pullAt(link.find("url"))).stream()
                .flatMap(List::stream)
                .toList();
        return entries(Objects.requireNonNullElse(item.find("description"), ""), item.find("kind"), line).stream()
                .map(Entry.Builder::build)
                .map(entry ->
                        entry.prs().isEmpty() ? entry.toBuilder().prs(linked).build() : entry);
    }

    private static List<Entry.Builder> entries(String words, @Nullable String kind, int line) {
        HeadingMeaning meaning = Vocabulary.meaning(kind == null ? "" : kind);
        return DataEntries.of(
                words,
                SectionContext.stating(meaning.kind(), meaning.breaking(), false),
                Formats.of(Format.HELM_CHART),
                line);
    }
}
