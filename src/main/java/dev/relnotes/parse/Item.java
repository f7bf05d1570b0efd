package dev.relnotes.parse;

import dev.relnotes.outline.Block;
import dev.relnotes.outline.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** A bullet and all that is nested in it, with its attribution and its lead taken off. */
final class Item {
    private static final int MAX_LINES_TRIED = 20;

    /** As written. */
    final List<Block> blocks;
    /** What follows the first paragraph. */
    final List<Block> details;

    final Attribution attribution;
    final Lead lead;

    private final Dialect dialect;

    Item(List<Block> blocks, Dialect dialect, boolean headingNamesKind) {
        this.blocks = blocks;
        this.dialect = dialect;
        this.details = new ArrayList<>(blocks.subList(1, blocks.size()));
        this.attribution = find();
        this.lead = new Lead(attribution.rest, attribution, dialect, headingNamesKind);
    }

    Block bullet() {
        return blocks.get(0);
    }

    /** Where the bullet that starts at {@code start} ends. */
    static int end(List<Block> blocks, int start) {
        int level = Math.max(1, blocks.get(start).level());
        int end = start + 1;
        while (end < blocks.size()
                && !blocks.get(end).isHeading()
                && blocks.get(end).level() >= (blocks.get(end).isBullet() ? level + 1 : level)) {
            end++;
        }
        return end;
    }

    private Attribution find() {
        Text first = bullet().text();
        Attribution found = TrailingAttribution.of(first, dialect);
        Attribution leading = LeadingAttribution.of(first);
        if (leading.credits() && !found.isFull()) {
            return leading;
        }
        if (!leading.isEmpty() && !leading.credits() && !found.isEmpty()) {
            leading = LeadingAttribution.of(found.rest);
            found.addAll(leading);
            found.rest = leading.rest;
        }
        if (!found.credits() || dialect.has(Rule.CLOSING_ATTRIBUTION) && found.authors.isEmpty()) {
            Attribution closing = closing(found.credits());
            if (closing != null) {
                closing.rest = found.credits() ? first : found.rest;
                return closing;
            }
        }
        return found.isEmpty() ? inside(first, found) : found;
    }

    /** An attribution at the end of a later paragraph or of the last nested line. */
    private @Nullable Attribution closing(boolean needsAuthor) {
        for (int i = details.size() - 1; i >= 0; i--) {
            Block block = details.get(i);
            boolean own = block.level() == bullet().level();
            if (block.type() == Block.Type.CODE || !own && i < details.size() - 1) {
                continue;
            }
            Attribution found = TrailingAttribution.of(block.text(), dialect);
            String gap = block.text()
                    .plain()
                    .substring(Math.min(found.rest.length(), block.text().length()));
            boolean onOwnLine = gap.startsWith("\n") && found.isFull();
            boolean closes = dialect.has(Rule.CLOSING_ATTRIBUTION) && (!found.authors.isEmpty() || gap.contains("["));
            if ((found.credits() || closes && !found.isEmpty())
                    && (own
                            || closes && !hasBullet(i, Attribution::isFull)
                            || onOwnLine && !hasBullet(i, Attribution::credits))
                    && (!needsAuthor || !found.authors.isEmpty())) {
                details.set(i, block.withText(found.rest));
                return found;
            }
        }
        return null;
    }

    /** Children that each have an attribution are a group, and the last one's is its own. */
    private boolean hasBullet(int before, Predicate<Attribution> credited) {
        for (Block block : details.subList(0, before)) {
            if (block.isBullet() && credited.test(TrailingAttribution.of(block.text(), dialect))) {
                return true;
            }
        }
        return false;
    }

    /** An attribution that ends an earlier line, or a full one with a remark after it; what follows is a detail. */
    private Attribution inside(Text first, Attribution none) {
        String plain = first.plain();
        int end = plain.indexOf('\n');
        for (int tried = 0; end > 0 && tried < MAX_LINES_TRIED; tried++) {
            Attribution found = TrailingAttribution.of(first.slice(0, end), dialect);
            // A hard-wrapped sentence can have "(#1)" at a line's end by chance.
            boolean endsLine = found.isFull() || found.credits() && !Character.isLowerCase(plain.charAt(end + 1));
            if (endsLine && !isBeforeWords(found)) {
                return withDetail(found, first.from(end));
            }
            end = plain.indexOf('\n', end + 1);
        }
        int by = plain.lastIndexOf(" by @");
        int in = by < 0 ? -1 : plain.indexOf(" in ", by);
        int author = plain.lastIndexOf('@');
        end = in > 0
                ? Token.startingAt(first, in + " in ".length(), plain.length()).end()
                : author < 0 ? 0 : plain.indexOf(')', author) + 1;
        Attribution found = end == 0 ? none : TrailingAttribution.of(first.slice(0, end), dialect);
        return found.isFull() && !isBeforeWords(found) ? withDetail(found, first.from(end)) : none;
    }

    /** After nothing but components, as in a group's child, an attribution leads the words that follow it. */
    private boolean isBeforeWords(Attribution found) {
        return new Lead(found.rest, new Attribution(found.rest), dialect, false).rest.isEmpty();
    }

    private Attribution withDetail(Attribution found, Text detail) {
        details.add(0, bullet().as(Block.Type.PARAGRAPH, bullet().level()).withText(detail));
        return found;
    }
}
