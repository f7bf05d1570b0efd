package dev.relnotes.parse;

import dev.relnotes.model.Artifact;
import dev.relnotes.model.Entry;
import dev.relnotes.model.Format;
import dev.relnotes.model.Kind;
import dev.relnotes.model.Note;
import dev.relnotes.model.Ref;
import dev.relnotes.model.Release;
import dev.relnotes.model.Risk;
import dev.relnotes.outline.Block;
import dev.relnotes.outline.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Reads the Markdown that {@code relnotes parse} writes. Its layout is fixed, so nothing is guessed: a level-2 heading is
 * a release, an entry's bold start holds its kind, risks and components, and its last brackets are its attribution.
 */
final class OwnMarkdown {
    private static final String MARKER = "<!-- relnotes: ";
    private static final String SEPARATOR = " · ";

    private OwnMarkdown() {}

    /** The format that the marker on the first line names, or null if the body has none. */
    static @Nullable Format formatOf(String body) {
        int start = 0;
        while (start < body.length() && body.charAt(start) <= ' ') {
            start++;
        }
        for (Format format : body.startsWith(MARKER, start) ? Format.values() : new Format[0]) {
            if (body.startsWith(format.id() + " -->", start + MARKER.length())) {
                return format;
            }
        }
        return null;
    }

    static List<Draft> split(List<Block> blocks, Findings findings) {
        List<Draft> drafts = new ArrayList<>();
        for (Block block : blocks) {
            if (block.isHeading() && block.level() == 2) {
                if (!drafts.isEmpty()) {
                    drafts.get(drafts.size() - 1).lastLine = block.line() - 1;
                }
                drafts.add(new Draft(block, block.endLine() + 1));
            } else if (!drafts.isEmpty()) {
                drafts.get(drafts.size() - 1).add(block);
            } else if (!Boilerplate.saysNothing(block.text().plain())) {
                findings.unread(block.line(), block.text().plain());
            }
        }
        return drafts;
    }

    static Release read(Draft draft, Format format, String source) {
        String title = Objects.requireNonNull(draft.start).text().oneLine();
        Release.Builder release =
                Release.builder().source(source).format(format).version(title.equals("No version") ? null : title);
        List<Entry> entries = new ArrayList<>();
        List<Note> notes = new ArrayList<>();
        List<Artifact> artifacts = new ArrayList<>();
        String section = "";
        String topic = null;
        for (int at = 0, end; at < draft.blocks.size(); at = end) {
            Block block = draft.blocks.get(at);
            end = block.isBullet() ? Item.end(draft.blocks, at) : at + 1;
            List<Artifact> listed = section.equals("Artifacts") ? Artifacts.in(block.text()) : null;
            if (block.isHeading() && block.level() > 0) {
                section = block.level() == 3 ? block.text().plain() : section;
                topic = block.level() == 3 ? null : block.text().oneLine();
            } else if (at == 0 && block.text().has(0, Text.EMPHASIS)) {
                facts(block.text().oneLine(), release);
            } else if (listed != null) {
                artifacts.addAll(listed);
            } else if (block.isBullet() && !section.equals("Notes") && !section.equals("Upgrade notes")) {
                entries.add(entry(draft.blocks.subList(at, end), section));
            } else if (!section.isEmpty()
                    || !Boilerplate.saysNothing(block.text().plain())) {
                notes.add(SectionWalker.noteOf(draft.blocks.subList(at, end), topic, section.equals("Upgrade notes")));
            }
        }
        return release.entries(entries).notes(notes).artifacts(artifacts).build();
    }

    private static void facts(String line, Release.Builder release) {
        for (String fact : line.split(SEPARATOR, -1)) {
            String value = fact.substring(fact.indexOf(' ') + 1);
            switch (fact.split(" ", 2)[0]) {
                case "since" -> release.previous(value);
                case "tag" -> release.tag(value);
                case "released" -> release.dateText(value).date(value.matches("\\d{4}-\\d\\d-\\d\\d") ? value : null);
                case "pre-release" -> release.prerelease(true);
                case "yanked" -> release.yanked(true);
                default -> release.project(fact);
            }
        }
    }

    private static Entry entry(List<Block> blocks, String section) {
        Text text = blocks.get(0).text();
        Meaning meaning = Vocabulary.meaning(section);
        Entry.Builder entry = Entry.builder()
                .section(section)
                .line(blocks.get(0).line())
                .breaking(meaning.breaking())
                .kind(meaning.kind() == null ? Kind.CHANGE : meaning.kind());
        int bold = text.styledTo(0, Text.STRONG);
        lead(text.slice(0, bold), entry);
        Attribution attribution = attribution(text.from(bold));
        List<Block> details = blocks.subList(1, blocks.size());
        EntryReader.content(entry, attribution.rest, details, 1);
        return entry.prs(attribution.prs)
                .authors(attribution.authors)
                .dependency(Dependencies.bump(attribution.rest.oneLine()))
                .references(Mentions.references(attribution.rest, details, attribution))
                .advisories(Mentions.advisories(Text.EMPTY, blocks))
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
                Kind.find(words[0]).ifPresent(entry::kind);
                for (int i = 1; i < words.length; i++) {
                    Risk.find(words[i]).ifPresent(risks::add);
                }
            }
        }
        entry.components(components).risks(risks);
    }

    private static Attribution attribution(Text text) {
        Attribution none = new Attribution(text);
        int close = text.length() - 1;
        int open = text.plain().lastIndexOf('(');
        while (open > 0 && text.has(open, Text.CODE)) {
            open = text.plain().lastIndexOf('(', open - 1);
        }
        if (open < 0 || !text.plain().endsWith(")") || text.has(close, Text.CODE) || text.urlAt(open) != null) {
            return none;
        }
        Attribution found = new Attribution(text.slice(0, open));
        Text inner = text.slice(open + 1, close);
        int end = -2;
        for (Text.Run run : inner.runs()) {
            String word = inner.plain().substring(run.start(), run.end());
            Ref ref = Token.startingAt(
                            run.url() == null ? Text.of(word) : inner.slice(run.start(), run.end()), 0, word.length())
                    .ref();
            if (run.start() != end + 2 || ref == null && !word.startsWith("@")) {
                return none;
            }
            if (ref == null) {
                found.authors.add(word.substring(1));
            } else {
                found.prs.add(ref);
            }
            end = run.end();
        }
        return end == inner.length() ? found : none;
    }
}
