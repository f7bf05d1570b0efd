package dev.relnotes.parse.entry;

import dev.relnotes.outline.Block;
import dev.relnotes.outline.Text;
import dev.relnotes.parse.attribution.Attribution;
import dev.relnotes.parse.attribution.AttributionToken;
import dev.relnotes.parse.attribution.LaterAttribution;
import dev.relnotes.parse.words.Vocabulary;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Finds a bullet's attribution, wherever it stands: at either end of its first paragraph, inside it, or further down. */
final class BulletAttribution {
    private static final int MAX_LINES_TRIED = 20;

    /** A word in lower case that is no label. */
    private static final Pattern WRAPPED_WORD = Pattern.compile("\\p{Ll}\\w*+(?!: )");

    /**
     * @param attribution its rest is what is left of the first paragraph
     * @param details the blocks after that paragraph, less the attribution
     */
    record Found(Attribution attribution, List<Block> details) {}

    private final Block bullet;
    private final List<Block> details;
    private final EntryStyle style;

    private BulletAttribution(List<Block> blocks, EntryStyle style) {
        this.bullet = blocks.get(0);
        this.details = blocks.subList(1, blocks.size());
        this.style = style;
    }

    static Found find(List<Block> blocks, EntryStyle style) {
        return new BulletAttribution(blocks, style).find();
    }

    private Found find() {
        Attribution opening = style.trailingAttribution(bullet.text());
        Attribution leading = style.leadingAttribution(bullet.text());
        if (leading.credits() && !opening.isFull()) {
            // The PR first and the author last; or the issue first and the PR last.
            Attribution last = opening.credits() ? style.trailingAttribution(leading.rest()) : opening;
            boolean completes = last.credits()
                    && !last.rest().isEmpty()
                    && (last.prs().isEmpty() || leading.hasOnlyIssues() && !last.hasOnlyIssues());
            return new Found(completes ? leading.and(last) : leading, details);
        }
        if (!leading.isEmpty() && !leading.credits() && !opening.isEmpty()) {
            // A hash in front, and the PR at the end.
            opening = opening.and(style.leadingAttribution(opening.rest()));
        }
        Found found = style.isComplete(opening) ? null : furtherDown(opening);
        if (found == null && opening.isEmpty()) {
            found = endingEarlierLine();
            found = found == null ? beforeRemark() : found;
            found = found == null ? beforeColon() : found;
        }
        if (found == null && opening.credits() && opening.authors().isEmpty()) {
            found = signedBelow(opening);
        }
        return found == null ? new Found(opening, details) : found;
    }

    /** At the end of one of the bullet's own later paragraphs, or of its very last line. */
    private @Nullable Found furtherDown(Attribution opening) {
        for (int i = details.size() - 1; i >= 0; i--) {
            Block block = details.get(i);
            boolean nested = block.level() != bullet.level();
            if (block.type() == Block.Type.CODE || nested && i < details.size() - 1) {
                continue;
            }
            Attribution found = style.trailingAttribution(block.text());
            String written = block.text()
                    .plain()
                    .substring(Math.min(found.rest().length(), block.text().length()));
            // A number that ended the first paragraph gives way only to an attribution with an author, and is words
            // again.
            boolean outweighs = !opening.credits() || !found.authors().isEmpty();
            if (outweighs
                    && style.closesBullet(new LaterAttribution(found, written, nested, details.subList(0, i), style))) {
                List<Block> left = new ArrayList<>(details);
                left.set(i, block.withText(found.rest()));
                return new Found(found.withRest(opening.credits() ? bullet.text() : opening.rest()), left);
            }
        }
        return null;
    }

    /** The PR ends the first paragraph, and a plain name is all of the last. */
    private @Nullable Found signedBelow(Attribution opening) {
        Text last =
                details.isEmpty() ? Text.EMPTY : details.get(details.size() - 1).text();
        Attribution names = last.has(0, Text.PERSON) ? style.trailingAttribution(last) : null;
        return names == null || !names.rest().isEmpty()
                ? null
                : new Found(names.and(opening), details.subList(0, details.size() - 1));
    }

    /** "New fields (#1):" over a list whose items have no attribution of their own. */
    private @Nullable Found beforeColon() {
        Text text = bullet.text();
        if (!text.plain().endsWith("):") || details.stream().anyMatch(this::hasOwnAttribution)) {
            return null;
        }
        Attribution found = style.trailingAttribution(text.slice(0, text.length() - 1));
        return found.credits() ? new Found(found.withRest(found.rest().join("", Text.of(":"))), details) : null;
    }

    private boolean hasOwnAttribution(Block child) {
        return style.trailingAttribution(child.text()).credits()
                || style.leadingAttribution(child.text()).credits();
    }

    private @Nullable Found endingEarlierLine() {
        String plain = bullet.text().plain();
        int end = plain.indexOf('\n');
        for (int tried = 0; end > 0 && tried < MAX_LINES_TRIED; tried++) {
            Attribution found = style.trailingAttribution(bullet.text().slice(0, end));
            // A hard-wrapped sentence can have "(#1)" at a line's end by chance.
            boolean runsOn =
                    WRAPPED_WORD.matcher(plain).region(end + 1, plain.length()).lookingAt()
                            && !bullet.text().has(end + 1, Text.CODE);
            boolean endsLine = found.isFull() || found.credits() && !runsOn;
            if (endsLine && !leadsWords(found)) {
                return withDetailFrom(end, found);
            }
            end = plain.indexOf('\n', end + 1);
        }
        return null;
    }

    /** "text by @a in #1 remark", or "text (#1, @a) remark". */
    private @Nullable Found beforeRemark() {
        Text text = bullet.text();
        int by = text.plain().lastIndexOf(" by @");
        int in = by < 0 ? -1 : text.plain().indexOf(" in ", by);
        int author = text.plain().lastIndexOf('@');
        int bracketEnd = author < 0 ? 0 : text.plain().indexOf(')', author) + 1;
        int end = in > 0
                ? AttributionToken.startingAt(text, in + " in ".length(), text.length())
                        .end()
                : bracketEnd;
        Attribution found = style.trailingAttribution(text.slice(0, end));
        return found.isFull() && !leadsWords(found) ? withDetailFrom(end, found) : null;
    }

    /** After nothing but components, as in a group's child, an attribution leads the words that follow it. */
    private boolean leadsWords(Attribution found) {
        Text words =
                PrefixReader.read(Attribution.none(found.rest()), style, false).words();
        return words.isEmpty()
                || words.plain().indexOf(' ') < 0
                        && Vocabulary.meaning(words.plain()).isLabel();
    }

    private Found withDetailFrom(int start, Attribution found) {
        List<Block> all = new ArrayList<>(details);
        all.add(
                0,
                bullet.as(Block.Type.PARAGRAPH, bullet.level())
                        .withText(bullet.text().from(start)));
        return new Found(found, all);
    }
}
