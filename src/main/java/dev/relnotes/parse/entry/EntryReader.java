package dev.relnotes.parse.entry;

import dev.relnotes.impact.Advisories;
import dev.relnotes.impact.Impact;
import dev.relnotes.model.Entry;
import dev.relnotes.model.Kind;
import dev.relnotes.model.Ref;
import dev.relnotes.model.Warning;
import dev.relnotes.outline.Block;
import dev.relnotes.outline.LimitException;
import dev.relnotes.outline.Text;
import dev.relnotes.parse.attribution.Attribution;
import dev.relnotes.parse.attribution.Mentions;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Turns a top-level bullet into an entry, or into several entries if the bullets nested in it are separate changes. */
public final class EntryReader {
    /**
     * The entries that were read from one bullet, and warnings about typing mistakes in them. The caller adds the
     * file's name to the warnings.
     */
    public record Read(List<Entry> entries, List<Warning> slips) {}

    /**
     * A bullet, with those of its nested bullets that are separate changes as {@code members}. That list is empty if
     * the nested bullets only give details of the parent.
     */
    private record Group(ParsedBullet bullet, List<Group> members, List<Block> paragraphs, boolean credited) {}

    private final EntryStyle style;
    private final List<Entry> entries = new ArrayList<>(1);
    private final List<Warning> slips = new ArrayList<>(0);

    private EntryReader(EntryStyle style) {
        this.style = style;
    }

    public static Read read(List<Block> blocks, SectionContext context, EntryStyle style) {
        if (context.listsDependencies() && blocks.size() == 1) {
            Entry listed = Dependencies.listed(blocks.get(0), context);
            if (listed != null) {
                return new Read(List.of(listed), List.of());
            }
        }
        EntryReader reader = new EntryReader(style);
        reader.add(reader.group(blocks, context), context);
        return new Read(reader.entries, reader.slips);
    }

    public static Attribution attributionOf(List<Block> blocks, EntryStyle style) {
        return ParsedBullet.of(blocks, style, false).attribution();
    }

    private Group group(List<Block> blocks, SectionContext context) {
        ParsedBullet bullet = ParsedBullet.of(blocks, style, context.kind() != null);
        List<Block> details = bullet.details();
        if (bullet.attribution().credits() || details.isEmpty()) {
            return new Group(bullet, List.of(), List.of(), bullet.attribution().credits());
        }
        List<Group> members = new ArrayList<>();
        List<Block> paragraphs = new ArrayList<>();
        for (int at = 0, end; at < details.size(); at = end) {
            end = Block.end(details, at);
            if (details.get(at).isBullet()) {
                members.add(group(details.subList(at, end), context));
            } else {
                paragraphs.add(details.get(at));
            }
        }
        boolean credited = members.stream().anyMatch(Group::credited);
        // Nested bullets are details of their parent, and not separate changes, unless one of them has a credit such as
        // "(#12)" or the parent is only a label such as "Breaking:".
        if (!credited && !bullet.prefix().words().isEmpty()) {
            members.clear();
        }
        return new Group(bullet, members, paragraphs, credited);
    }

    private void add(Group group, SectionContext context) {
        if (group.members.isEmpty()) {
            entries.add(entry(group.bullet, context));
            return;
        }
        SectionContext inner = context.inside(group.bullet.prefix(), group.paragraphs);
        int shared = inner.words().length()
                + inner.details().stream()
                        .mapToInt(block -> block.text().length())
                        .sum();
        LimitException.checkCopies(
                (long) shared * group.members.size(), group.bullet.bullet().line());
        for (Group member : group.members) {
            add(member, inner);
        }
    }

    private Entry entry(ParsedBullet parsed, SectionContext context) {
        Block bullet = parsed.bullet();
        SectionContext own = context.inside(parsed.prefix(), List.of());
        Text words = own.words();
        List<Block> details = new ArrayList<>(parsed.details());
        for (Block shared : context.details()) {
            details.add(shared.as(shared.type(), bullet.level()));
        }
        if (words.isEmpty()) {
            words = EntryContent.wordsOf(details.isEmpty() ? bullet : details.remove(0));
        }
        Attribution attribution = parsed.attribution();
        List<Ref> prs = attribution.prs().isEmpty() ? style.pullsIn(words) : attribution.prs();
        for (Attribution.Slip slip : attribution.slips()) {
            slips.add(new Warning(null, bullet.line(), slip.rule(), slip.message()));
        }
        List<Text> written = new ArrayList<>(List.of(context.words()));
        written.addAll(Block.texts(parsed.blocks()));
        Entry.Builder entry = EntryContent.of(words, details, bullet.level())
                .notable(context.notable())
                .components(own.componentsWith(attribution.sigs()))
                .audience(own.audience())
                .section(context.section())
                .prs(context.inRepo(prs))
                .authors(authors(attribution, words, parsed.details()))
                .commits(attribution.commits())
                .references(context.inRepo(Mentions.references(words, details, attribution.references(), prs)))
                .advisories(Advisories.in(written))
                .line(bullet.line());
        List<Block> content = new ArrayList<>(List.of(bullet.withText(words)));
        content.addAll(details);
        Entry read = EntryClassifier.classified(entry, content, own.kind(), own.breaking());
        // An entry under the heading "Security" stays a security fix when a marker such as "fix:" sets its kind.
        boolean underSecurity = context.kind() == Kind.SECURITY && !Impact.onlyDenies(read.text());
        return underSecurity ? read.toBuilder().security(true).build() : read;
    }

    /**
     * Returns an entry's authors from its credit, or else from a sentence that thanks them. Thanks in a nested bullet
     * are ignored, since they are for that bullet alone.
     */
    private List<String> authors(Attribution attribution, Text words, List<Block> details) {
        if (!attribution.authors().isEmpty()) {
            return attribution.authors();
        }
        Set<String> authors = new LinkedHashSet<>(style.authorsIn(words));
        for (Block detail : details) {
            if (detail.isBullet()) {
                break;
            }
            authors.addAll(style.authorsIn(detail.text()));
        }
        return List.copyOf(authors);
    }
}
