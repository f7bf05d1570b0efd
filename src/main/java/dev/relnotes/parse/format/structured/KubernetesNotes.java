package dev.relnotes.parse.format.structured;

import dev.relnotes.model.Entry;
import dev.relnotes.model.Format;
import dev.relnotes.model.Kind;
import dev.relnotes.model.ReadOptions;
import dev.relnotes.model.Ref;
import dev.relnotes.model.Release;
import dev.relnotes.parse.entry.EntryStyle;
import dev.relnotes.parse.entry.SectionContext;
import dev.relnotes.parse.format.Formats;
import dev.relnotes.tree.Value;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/**
 * Reads Kubernetes' {@code release-notes.json}, an object that maps each pull request's number to its note. The file
 * states no version.
 */
final class KubernetesNotes implements DataReader {
    /**
     * Maps the kinds of change in Kubernetes' release-notes.json to ours. A note with several kinds gets the one that
     * comes first in this list, as it does in Kubernetes' own changelog.
     */
    private static final List<Map.Entry<String, Kind>> KINDS = List.of(
            Map.entry("deprecation", Kind.DEPRECATION),
            Map.entry("api-change", Kind.API),
            Map.entry("feature", Kind.FEATURE),
            Map.entry("documentation", Kind.DOCS),
            Map.entry("failing-test", Kind.TEST),
            Map.entry("bug", Kind.FIX),
            Map.entry("regression", Kind.FIX),
            Map.entry("cleanup", Kind.CHORE),
            Map.entry("flake", Kind.CHORE));

    @Override
    public boolean recognises(Value document) {
        return document.isMapping()
                && !document.fields().isEmpty()
                && document.fields().values().stream().allMatch(note -> note.has("pr_number") && note.has("text"));
    }

    @Override
    public List<Release> read(Value document, ReadOptions options) {
        List<Entry> entries = document.fields().values().stream()
                .filter(note -> !note.get("do_not_publish").flag())
                .flatMap(KubernetesNotes::entries)
                .toList();
        String project = entries.stream()
                .map(entry -> entry.prs().get(0).repo())
                .filter(Objects::nonNull)
                .findFirst()
                .orElse(null);
        return List.of(DataEntries.release(null, Format.KUBERNETES, document)
                .project(project)
                .entries(entries)
                .build());
    }

    private static Stream<Entry> entries(Value note) {
        List<String> kinds = note.get("kinds").list(Value::text);
        Kind kind = KINDS.stream()
                .filter(known -> kinds.contains(known.getKey()))
                .map(Map.Entry::getValue)
                .findFirst()
                .orElse(null);
        SectionContext context =
                SectionContext.stating(kind, note.get("action_required").flag(), false);
        List<Ref> linked = DataEntries.pullAt(note.find("pr_url"));
        List<Ref> prs = linked.isEmpty() ? List.of(new Ref(note.get("pr_number").number(), null, null)) : linked;
        List<String> sigs = note.get("sigs").list(Value::text);
        EntryStyle style = DataEntries.withoutAttribution(Formats.of(Format.KUBERNETES));
        return DataEntries.of(note.get("text").text(), context, style, note.line()).stream()
                .map(entry -> entry.prs(prs)
                        .authors(Stream.ofNullable(note.find("author")).toList())
                        .commits(Stream.ofNullable(note.find("commit")).toList())
                        .components(Stream.concat(entry.build().components().stream(), sigs.stream())
                                .distinct()
                                .toList())
                        .build());
    }
}
