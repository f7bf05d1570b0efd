package dev.relnotes.parse.format.structured;

import dev.relnotes.model.Entry;
import dev.relnotes.model.Format;
import dev.relnotes.model.ReadOptions;
import dev.relnotes.model.Release;
import dev.relnotes.parse.entry.SectionContext;
import dev.relnotes.parse.format.Formats;
import dev.relnotes.parse.release.Boilerplate;
import dev.relnotes.parse.words.Dates;
import dev.relnotes.parse.words.HeadingMeaning;
import dev.relnotes.parse.words.Vocabulary;
import dev.relnotes.tree.Value;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Reads one release's notes from YAML whose keys are section headings, such as {@code bug fixes} or {@code
 * breaking_changes}. A section holds lines of text, or a list of texts or of objects with a {@code change}.
 */
final class SectionedNotes implements DataReader {
    private static final List<String> FIELDS = List.of("date", "release_date", "version");
    private static final String[] TEXT_KEYS = {"change", "description", "text", "note", "message", "summary", "title"};

    /** The headings that the tool reno prints for those of its keys that would not be understood alone. */
    private static final Map<String, String> RENO_TITLES =
            Map.of("upgrade", "upgrade notes", "critical", "critical fixes");

    private static final Pattern BULLET = Pattern.compile("[-*] ");

    /**
     * Whether a YAML file is release notes with a key for each section. A configuration file may have a key such as
     * "features" too, so at least half of the keys must be section names, a date or a version.
     */
    @Override
    public boolean recognises(Value document) {
        if (!document.isMapping()) {
            return false;
        }
        Collection<Value> values = document.fields().values();
        long sections = values.stream().filter(SectionedNotes::isSection).count();
        long fields = FIELDS.stream().filter(document::has).count();
        return values.stream().anyMatch(value -> isSection(value) && hasSentence(value))
                && (sections + fields) * 2 >= values.size();
    }

    private static boolean isSection(Value value) {
        HeadingMeaning meaning = Vocabulary.meaning(title(value));
        boolean listsChanges =
                meaning.kind() != null || meaning.breaking() || title(value).endsWith("changes");
        return listsChanges && !value.isMapping();
    }

    private static boolean hasSentence(Value section) {
        return section.oneOrMore().stream().map(SectionedNotes::textOf).anyMatch(text -> text.contains(" "));
    }

    private static String title(Value section) {
        return RENO_TITLES.getOrDefault(section.name(), section.name().replace('_', ' '));
    }

    private static String textOf(Value item) {
        return item.content() instanceof String text ? text : Objects.requireNonNullElse(item.find(TEXT_KEYS), "");
    }

    @Override
    public List<Release> read(Value document, ReadOptions options) {
        List<Entry> entries = document.fields().values().stream()
                .filter(section -> !FIELDS.contains(section.name()))
                .flatMap(section -> entries(section, title(section)))
                .toList();
        String date = document.find("date", "release_date");
        return List.of(DataEntries.release(document.find("version"), Format.DEFAULT, document)
                .date(Dates.isoIn(date))
                .dateText(date)
                .entries(entries)
                .build());
    }

    private static Stream<Entry> entries(Value value, String title) {
        if (value.isList()) {
            return value.oneOrMore().stream().flatMap(item -> listed(item, title));
        }
        if (value.isMapping()) {
            return value.fields().values().stream().flatMap(inner -> entries(inner, title + ": " + title(inner)));
        }
        return lines(textOf(value), title, value.line());
    }

    private static Stream<Entry> listed(Value item, String title) {
        if (textOf(item).isEmpty()) {
            return entries(item, title);
        }
        String area = Objects.requireNonNullElse(item.find("area", "component", "scope"), "");
        String heading = Vocabulary.meaning(area).breaking() ? area : title;
        Stream<Entry> own = texts(item, heading);
        if (item.isMapping()) {
            // In YAML release notes, one change may have a further key beside its text that names a section, such as
            // "breaking-change". The text under that key becomes entries too.
            Stream<Entry> more = item.fields().values().stream()
                    .filter(field -> isSection(field) && !List.of(TEXT_KEYS).contains(field.name()))
                    .flatMap(field -> entries(field, title(field)));
            own = Stream.concat(own, more);
        }
        boolean namesComponent = !area.isEmpty() && heading.equals(title);
        return own.map(entry ->
                namesComponent ? entry.toBuilder().components(List.of(area)).build() : entry);
    }

    /**
     * Turns one item of a list in YAML release notes into entries. If the item's text ends in a full stop, it is a
     * single change. Otherwise its lines are read as separate changes.
     */
    private static Stream<Entry> texts(Value item, String title) {
        String text = textOf(item);
        return text.strip().endsWith(".") ? entry(text, title, item.line()) : lines(text, title, item.line());
    }

    /**
     * Splits a text of several lines in YAML release notes into entries. Each line starts an entry, unless it is
     * indented or continues the sentence of the line above.
     */
    private static Stream<Entry> lines(String text, String title, int keyLine) {
        boolean bulleted = BULLET.matcher(text).lookingAt();
        String[] changes = text.split(bulleted ? "\n(?=[-*] )" : "\n(?![\\s\\p{Ll}])|(?<=[.!])\n(?!\\s)", -1);
        Stream.Builder<Entry> entries = Stream.builder();
        // In YAML, a text of several lines that is written as "key: |" starts on the line below its key.
        int line = text.contains("\n") ? keyLine + 1 : keyLine;
        for (String change : changes) {
            entry(change, title, line).forEach(entries);
            line += change.split("\n", -1).length;
        }
        return entries.build();
    }

    private static Stream<Entry> entry(String text, String title, int line) {
        if (Boilerplate.saysNothing(text.strip())) {
            return Stream.empty();
        }
        HeadingMeaning meaning = Vocabulary.meaning(title);
        SectionContext context = SectionContext.stating(meaning.kind(), meaning.breaking(), meaning.notable());
        return DataEntries.of(text, context, Formats.of(Format.DEFAULT), line).stream()
                .map(entry -> entry.section(title).build());
    }
}
