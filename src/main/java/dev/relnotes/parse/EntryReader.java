package dev.relnotes.parse;

import dev.relnotes.model.Entry;
import dev.relnotes.outline.Block;
import dev.relnotes.outline.LimitException;
import dev.relnotes.outline.Text;
import java.util.ArrayList;
import java.util.List;

/** Turns a top-level bullet into an entry or, if it groups others, into several. */
final class EntryReader {
    private final Dialect dialect;
    private final Findings findings;
    private final List<Entry> entries;

    EntryReader(Dialect dialect, Findings findings, List<Entry> entries) {
        this.dialect = dialect;
        this.findings = findings;
        this.entries = entries;
    }

    void read(List<Block> blocks, Context context) {
        Entry listed =
                context.listsDependencies() && blocks.size() == 1 ? Dependencies.listed(blocks.get(0), context) : null;
        if (listed != null) {
            entries.add(listed);
        } else {
            read(tree(blocks, context), context);
        }
    }

    /** An item and, if it is a group, its members. */
    private record Node(Item item, List<Node> members, List<Block> paragraphs, boolean credited) {}

    private Node tree(List<Block> blocks, Context context) {
        Item item = new Item(blocks, dialect, context.kind() != null);
        if (item.attribution.credits() || item.details.isEmpty()) {
            return new Node(item, List.of(), List.of(), item.attribution.credits());
        }
        List<Node> members = new ArrayList<>();
        List<Block> paragraphs = new ArrayList<>();
        boolean credited = false;
        int at = 0;
        while (at < item.details.size()) {
            Block block = item.details.get(at);
            int end = block.isBullet() ? Item.end(item.details, at) : at + 1;
            if (block.isBullet()) {
                members.add(tree(item.details.subList(at, end), context));
                credited |= members.get(members.size() - 1).credited;
            } else {
                paragraphs.add(block);
            }
            at = end;
        }
        // A bullet that is only a label, such as "Breaking:", is a heading for its children.
        boolean group = credited || item.lead.rest.isEmpty();
        return new Node(item, group ? members : List.of(), paragraphs, credited);
    }

    private void read(Node node, Context context) {
        if (node.members.isEmpty()) {
            entries.add(entry(node.item, context));
            return;
        }
        Context inner = context.inside(node.item.lead, node.paragraphs);
        int shared = inner.words().length()
                + inner.details().stream()
                        .mapToInt(block -> block.text().length())
                        .sum();
        LimitException.checkCopies(
                (long) shared * node.members.size(), node.item.bullet().line());
        for (Node member : node.members) {
            read(member, inner);
        }
    }

    private Entry entry(Item item, Context context) {
        Lead lead = item.lead;
        Attribution attribution = item.attribution;
        Text words = context.inFrontOf(lead.rest);
        List<Block> details = new ArrayList<>(item.details);
        for (Block shared : context.details()) {
            details.add(shared.as(shared.type(), item.bullet().level()));
        }
        if (words.isEmpty()) {
            Block next = details.isEmpty() ? item.bullet() : details.remove(0);
            words = next.type() == Block.Type.CODE ? Text.of(next.text().plain()) : next.text();
        }
        if (attribution.prs.isEmpty() && dialect.has(Rule.LINKED_WORDS)) {
            Mentions.linkedPulls(words).forEach(attribution::addPr);
        }
        for (Token.Slip slip : attribution.slips) {
            findings.add(item.bullet().line(), slip.rule(), slip.message());
        }
        List<String> components = new ArrayList<>(lead.components);
        components.addAll(attribution.sigs);
        Entry.Builder entry = Entry.builder()
                .notable(context.notable())
                .components(context.componentsWith(components))
                .audience(lead.audience == null ? context.audience() : lead.audience)
                .section(context.section())
                .prs(Projects.inRepo(attribution.prs, context.repo()))
                .authors(attribution.authors)
                .commits(attribution.commits)
                .references(Projects.inRepo(Mentions.references(words, details, attribution), context.repo()))
                .advisories(Mentions.advisories(context.words(), item.blocks))
                .line(item.bullet().line());
        content(entry, words, details, item.bullet().level());
        Wording.classify(
                entry,
                words,
                details,
                lead.kind == null ? context.kind() : lead.kind,
                context.breaking() || lead.breaking);
        return entry.build();
    }

    static void content(Entry.Builder entry, Text words, List<Block> details, int level) {
        List<String> plain = new ArrayList<>(details.size());
        for (Block block : details) {
            if (!block.text().isEmpty()) {
                plain.add(
                        block.type() == Block.Type.CODE
                                ? block.text().plain()
                                : block.text().oneLine());
            }
        }
        entry.text(words.oneLine()).details(plain).markdown(BlockMarkdown.of(words, details, level));
    }
}
