package dev.relnotes.parse;

import dev.relnotes.impact.Advisories;
import dev.relnotes.impact.Impact;
import dev.relnotes.model.Artifact;
import dev.relnotes.model.Entry;
import dev.relnotes.model.Format;
import dev.relnotes.model.Kind;
import dev.relnotes.model.Note;
import dev.relnotes.model.Ref;
import dev.relnotes.model.Release;
import dev.relnotes.model.Risk;
import dev.relnotes.model.Warning;
import dev.relnotes.outline.Block;
import dev.relnotes.outline.Outline;
import dev.relnotes.outline.Text;
import dev.relnotes.parse.attribution.Attribution;
import dev.relnotes.parse.attribution.AttributionToken;
import dev.relnotes.parse.attribution.Mentions;
import dev.relnotes.parse.entry.Dependencies;
import dev.relnotes.parse.entry.EntryContent;
import dev.relnotes.parse.release.Boilerplate;
import dev.relnotes.parse.section.Artifacts;
import dev.relnotes.parse.words.Audience;
import dev.relnotes.parse.words.Dates;
import dev.relnotes.parse.words.HeadingMeaning;
import dev.relnotes.parse.words.Vocabulary;
import dev.relnotes.source.Document;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Reads the Markdown that {@code relnotes parse} writes. Its layout is fixed, so nothing is guessed. A level-2 heading
 * is a release. An entry's bold start has its kind, risks and components, and its last brackets have its pull requests
 * and authors.
 */
final class OwnMarkdown {
    /**
     * Matches the HTML comment in which relnotes' own Markdown output names the format of the original notes. The
     * comment opens the document, and is repeated wherever the format changes.
     */
    private static final Pattern FORMAT_MARK = Pattern.compile("\\s*+<!-- relnotes: ([a-z-]++) -->");

    private static final String SEPARATOR = " · ";

    private OwnMarkdown() {}

    static boolean recognises(Document document) {
        return formatMarkedIn(document.body()).isPresent();
    }

    private static Optional<Format> formatMarkedIn(String text) {
        Matcher mark = FORMAT_MARK.matcher(text);
        return Stream.of(Format.values())
                .filter(format -> mark.lookingAt() && format.id().equals(mark.group(1)))
                .findFirst();
    }

    static ReadNotes read(Document document) {
        Outline outline = Outline.ofMarkdown(document.body(), document.firstLine());
        List<Block> blocks = outline.blocks();
        List<String> lines = document.body().lines().toList();
        int[] starts = IntStream.rangeClosed(0, blocks.size())
                .filter(i -> i == blocks.size() || blocks.get(i).headingLevel() == 2)
                .toArray();
        List<LazyRelease> found = new ArrayList<>();
        Format format = formatMarkedIn(document.body()).orElseThrow();
        for (int i = 0; i + 1 < starts.length; i++) {
            Block heading = blocks.get(starts[i]);
            String above = lines.get(Math.max(0, heading.line() - document.firstLine() - 1));
            format = formatMarkedIn(above).orElse(format);
            int lastLine = i + 2 < starts.length ? blocks.get(starts[i + 1]).line() - 1 : Integer.MAX_VALUE;
            List<Block> own = blocks.subList(starts[i] + 1, starts[i + 1]);
            RawText raw = new RawText(document, heading.endLine() + 1, lastLine, outline.definitions());
            found.add(new LazyRelease(release(heading.text().oneLine(), own, format, document.origin()), raw));
        }
        List<Warning> unread = blocks.subList(0, starts[0]).stream()
                .filter(block -> !Boilerplate.saysNothing(block.text().plain()))
                .map(block -> ReadNotes.unread(block.line(), block.text().plain()))
                .toList();
        return new ReadNotes(found, unread, true);
    }

    private static Release release(String title, List<Block> blocks, Format format, String source) {
        Release.Builder release =
                Release.builder().source(source).format(format).version(title.equals("No version") ? null : title);
        List<Entry> entries = new ArrayList<>();
        List<Note> notes = new ArrayList<>();
        List<Artifact> artifacts = new ArrayList<>();
        String section = "";
        String topic = null;
        for (int at = 0, end; at < blocks.size(); at = end) {
            Block block = blocks.get(at);
            end = Block.end(blocks, at);
            List<Artifact> listed = section.equals("Artifacts") ? Artifacts.in(block.text()) : null;
            if (block.headingLevel() == 3) {
                section = block.text().plain();
                topic = null;
            } else if (block.headingLevel() > 0) {
                topic = block.text().oneLine();
            } else if (at == 0 && block.text().has(0, Text.EMPHASIS)) {
                facts(block.text().oneLine(), release);
            } else if (listed != null) {
                artifacts.addAll(listed);
            } else if (block.isBullet() && !section.toLowerCase(Locale.ROOT).contains("notes")) {
                entries.add(entry(blocks.subList(at, end), section));
            } else if (!section.isEmpty()
                    || !Boilerplate.saysNothing(block.text().plain())) {
                Kind kind = Vocabulary.meaning(Objects.requireNonNullElse(topic, ""))
                        .kind();
                notes.add(EntryContent.note(blocks.subList(at, end), topic, kind, section.equals("Upgrade notes")));
            }
        }
        return release.entries(entries).notes(notes).artifacts(artifacts).build();
    }

    private static void facts(String line, Release.Builder release) {
        for (String fact : line.split(SEPARATOR, -1)) {
            String value = fact.substring(fact.indexOf(' ') + 1);
            switch (fact.split(" ", 2)[0]) {
                case "since" -> release.previous(value);
                case "app" -> release.appVersion(value);
                case "tag" -> release.tag(value);
                case "released" -> release.dateText(value).date(Dates.isoIn(value));
                case "pre-release" -> release.prerelease(true);
                case "yanked" -> release.yanked(true);
                default -> release.project(fact);
            }
        }
    }

    private static Entry entry(List<Block> blocks, String section) {
        Text text = blocks.get(0).text();
        HeadingMeaning meaning = Vocabulary.meaning(section);
        int bold = text.styledTo(0, Text.STRONG);
        Attribution attribution = attribution(text.from(bold));
        List<Block> details = blocks.subList(1, blocks.size());
        Entry.Builder entry = EntryContent.of(attribution.rest(), details, 1)
                .section(section)
                .line(blocks.get(0).line())
                .breaking(meaning.breaking() || text.plain().substring(0, bold).contains(SEPARATOR + "breaking"))
                .kind(Objects.requireNonNullElse(meaning.kind(), Kind.CHANGE));
        lead(text.slice(0, bold), entry);
        List<Block> words = new ArrayList<>(blocks);
        words.set(0, blocks.get(0).withText(attribution.rest()));
        Impact impact = Impact.of(words, entry.build().kind(), meaning.breaking());
        return entry.prs(attribution.prs())
                .security(impact.security()
                        || meaning.kind() == Kind.SECURITY
                        || text.plain().substring(0, bold).contains(SEPARATOR + "security fix"))
                .subjects(impact.subjects())
                .authors(attribution.authors())
                .dependency(Dependencies.bump(attribution.rest().oneLine()))
                .references(Mentions.references(attribution.rest(), details, List.of(), attribution.prs()))
                .advisories(Advisories.in(Block.texts(blocks)))
                .build();
    }

    private static void lead(Text lead, Entry.Builder entry) {
        List<String> components = new ArrayList<>();
        List<Risk> risks = new ArrayList<>();
        for (Text.Run run : lead.runs()) {
            String part = lead.plain().substring(run.start(), run.end());
            if ((run.style() & Text.CODE) != 0) {
                components.add(part);
                continue;
            }
            for (String label : part.split("·", -1)) {
                String[] words = label.strip().split("[ ,:]+", -1);
                Kind.find(words[0])
                        .filter(kind -> !label.contains("security fix"))
                        .ifPresent(entry::kind);
                if (words[0].equals("for") && words.length > 1) {
                    entry.audience(Audience.opening(Text.of("[" + words[1].toUpperCase(Locale.ROOT) + "]")));
                }
                for (int i = 1; i < words.length; i++) {
                    Risk.find(words[i]).ifPresent(risks::add);
                }
            }
        }
        entry.components(components).risks(risks);
    }

    private static Attribution attribution(Text text) {
        Attribution none = Attribution.none(text);
        int close = text.length() - 1;
        int open = text.plain().lastIndexOf('(');
        while (open > 0 && text.has(open, Text.CODE)) {
            open = text.plain().lastIndexOf('(', open - 1);
        }
        if (open < 0 || !text.plain().endsWith(")") || text.has(close, Text.CODE) || text.urlAt(open) != null) {
            return none;
        }
        List<Ref> prs = new ArrayList<>();
        List<String> authors = new ArrayList<>();
        Text inner = text.slice(open + 1, close);
        int end = -2;
        for (Text.Run run : inner.runs()) {
            String word = inner.plain().substring(run.start(), run.end());
            Ref ref = AttributionToken.startingAt(
                            run.url() == null ? Text.of(word) : inner.slice(run.start(), run.end()), 0, word.length())
                    .ref();
            boolean isCredit = ref != null || word.startsWith("@") || run.style() == Text.EMPHASIS;
            if (run.start() != end + ", ".length() || !isCredit) {
                return none;
            }
            if (ref == null) {
                authors.add(word.replaceFirst("^@", ""));
            } else {
                prs.add(ref);
            }
            end = run.end();
        }
        if (end != inner.length()) {
            return none;
        }
        return new Attribution(prs, authors, List.of(), List.of(), List.of(), List.of(), text.slice(0, open));
    }
}
