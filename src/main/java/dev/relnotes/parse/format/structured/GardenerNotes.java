package dev.relnotes.parse.format.structured;

import dev.relnotes.model.Entry;
import dev.relnotes.model.Format;
import dev.relnotes.model.Note;
import dev.relnotes.model.ReadOptions;
import dev.relnotes.model.Release;
import dev.relnotes.outline.Outline;
import dev.relnotes.outline.Text;
import dev.relnotes.parse.entry.EntryStyle;
import dev.relnotes.parse.entry.SectionContext;
import dev.relnotes.parse.format.Formats;
import dev.relnotes.parse.release.ReleaseBlocks;
import dev.relnotes.parse.section.ReleaseContent;
import dev.relnotes.parse.section.SectionWalker;
import dev.relnotes.parse.words.Audience;
import dev.relnotes.parse.words.ComponentHeading;
import dev.relnotes.parse.words.HeadingMeaning;
import dev.relnotes.parse.words.RepoLink;
import dev.relnotes.parse.words.Vocabulary;
import dev.relnotes.tree.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Reads the Gardener project's {@code *.release-notes.yaml} files. Each holds the notes of one version of one
 * component.
 */
final class GardenerNotes implements DataReader {
    private static final Pattern ADDRESS = Pattern.compile("https?://[^\\s)]++");

    @Override
    public boolean recognises(Value document) {
        return document.at("release_notes").isList();
    }

    @Override
    public List<Release> read(Value document, ReadOptions options) {
        ComponentHeading component = ComponentHeading.parse(
                "[" + Objects.requireNonNullElse(document.at("ocm").find("component_name"), "") + "]");
        List<Entry> entries = new ArrayList<>();
        List<Note> notes = new ArrayList<>();
        for (Value note : document.get("release_notes").oneOrMore()) {
            String contents = Objects.requireNonNullElse(note.find("contents"), "");
            if ("prerendered".equals(note.find("type"))) {
                ReleaseContent content = SectionWalker.walk(
                        ReleaseBlocks.of(
                                Outline.ofMarkdown(contents, note.line()).blocks()),
                        Formats.of(Format.GARDENER));
                entries.addAll(content.entries());
                notes.addAll(content.notes());
            } else {
                entries.addAll(entries(note, contents, component));
            }
        }
        return List.of(DataEntries.release(document.at("ocm").find("component_version"), Format.GARDENER, document)
                .project(component == null ? null : component.repo())
                .entries(entries)
                .notes(notes)
                .build());
    }

    private static List<Entry> entries(Value note, String contents, @Nullable ComponentHeading component) {
        String category = Objects.requireNonNullElse(note.find("category"), "");
        HeadingMeaning meaning = Vocabulary.meaning(category);
        SectionContext context = SectionContext.stating(
                meaning.kind(), meaning.breaking() || category.equals("action"), meaning.notable());
        Matcher address = ADDRESS.matcher(Objects.requireNonNullElse(note.find("reference"), ""));
        String url = address.find() ? address.group() : null;
        RepoLink link = RepoLink.parse(url);
        EntryStyle style = DataEntries.withoutAttribution(Formats.of(Format.GARDENER));
        return DataEntries.of(contents, context, style, note.line()).stream()
                .map(entry -> entry.prs(DataEntries.pullAt(url))
                        .commits(link != null && link.isCommit() ? List.of(link.rest()) : List.of())
                        .authors(Stream.ofNullable(note.at("author").find("username"))
                                .toList())
                        .audience(Audience.opening(Text.of(
                                "[" + String.valueOf(note.find("audience")).toUpperCase(Locale.ROOT) + "]")))
                        .components(Stream.ofNullable(component)
                                .map(ComponentHeading::name)
                                .toList())
                        .build())
                .toList();
    }
}
