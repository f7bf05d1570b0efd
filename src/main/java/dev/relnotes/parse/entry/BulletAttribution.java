package dev.relnotes.parse.entry;

import dev.relnotes.outline.Block;
import dev.relnotes.outline.Text;
import dev.relnotes.parse.attribution.Attribution;
import dev.relnotes.parse.attribution.AttributionToken;
import dev.relnotes.parse.attribution.LaterAttribution;
import dev.relnotes.parse.words.Vocabulary;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** Finds a bullet's attribution, such as "(#12, @ada)": in its first paragraph, or on one of its later lines. */
final class BulletAttribution {
    private static final int MAX_LINES_TRIED = 20;

    /** Matches a lower-case word that continues a sentence from the line above, and is no label such as "fix: ". */
    private static final Pattern WRAPPED_WORD = Pattern.compile("\\p{Ll}\\w*+(?!: )");

    /**
     * The result of searching a bullet for a credit such as "(#12, @ada)". It holds the credit with the bullet's first
     * paragraph, and the bullet's later paragraphs with the credit taken out.
     */
    record Found(Attribution attribution, List<Block> details) {
        private Found with(Attribution credit, List<Block> remaining) {
            return new Found(attribution.and(credit).withRest(attribution.rest()), remaining);
        }

        /**
         * Adds an entry's missing author or pull request from a last paragraph such as "By @ada in #12" or "*Ada
         * Example*".
         */
        private Found withCreditParagraph(Block bullet, EntryStyle style) {
            int last = details.size() - 1;
            if (last < 0 || attribution.isFull() || details.get(last).type() != Block.Type.PARAGRAPH) {
                return this;
            }
            Attribution credit = style.creditLine(details.get(last).text());
            boolean belongsToChild = details.get(last).level() > bullet.level();
            return credit.authors().isEmpty() || belongsToChild ? this : with(credit, details.subList(0, last));
        }
    }

    private final Block bullet;
    private final List<Block> details;
    private final EntryStyle style;

    private BulletAttribution(List<Block> blocks, EntryStyle style) {
        this.bullet = blocks.get(0);
        this.details = blocks.subList(1, blocks.size());
        this.style = style;
    }

    static Found find(List<Block> blocks, EntryStyle style) {
        List<Block> others = new ArrayList<>();
        List<Attribution> credits = new ArrayList<>();
        for (int at = 0; at < blocks.size(); at++) {
            Block block = blocks.get(at);
            boolean leaf =
                    block.isBullet() && block.level() == blocks.get(0).level() + 1 && Block.end(blocks, at) == at + 1;
            Attribution credit = leaf ? style.creditLine(block.text()) : Attribution.none(block.text());
            if (credit.isEmpty()) {
                others.add(block);
            } else {
                credits.add(credit);
            }
        }
        BulletAttribution bullet = new BulletAttribution(others, style);
        // A nested line that is only a credit, such as "By @ada in #12", normally belongs to the parent bullet. That is
        // not assumed if other nested bullets have credits of their own.
        if (credits.isEmpty() || bullet.details.stream().filter(Block::isBullet).anyMatch(bullet::hasOwnAttribution)) {
            return new BulletAttribution(blocks, style).find().withCreditParagraph(blocks.get(0), style);
        }
        Found found = bullet.find();
        for (Attribution credit : credits) {
            found = found.with(credit, found.details);
        }
        return found;
    }

    private Found find() {
        Attribution opening = style.trailingAttribution(bullet.text());
        Attribution leading = style.leadingAttribution(bullet.text());
        if (leading.credits() && !opening.isFull()) {
            // An entry may have credits at both ends: a pull request and an author, as in "#12 Add fins (@ada)", or an
            // issue in front and the pull request that fixes it at the end.
            Attribution last = style.trailingAttribution(leading.rest());
            boolean issueThenPull = leading.hasOnlyIssues() && !last.hasOnlyIssues();
            boolean completes = opening.credits()
                    && last.credits()
                    && !last.rest().isEmpty()
                    && (last.prs().isEmpty() || leading.prs().isEmpty() || issueThenPull);
            return new Found(completes ? leading.and(last) : leading, details);
        }
        if (!leading.isEmpty() && !leading.credits() && !opening.isEmpty()) {
            // An entry may start with a commit's hash and end with its pull request, as in "1a2b3c4 Add fins (#12)".
            opening = opening.and(style.leadingAttribution(opening.rest()));
        }
        return elsewhere(opening).orElse(new Found(opening, details));
    }

    /**
     * Looks for a bullet's pull request and author in less usual places, such as a later paragraph, when the credit at
     * the end of its first paragraph, {@code opening}, is missing or incomplete.
     */
    private Optional<Found> elsewhere(Attribution opening) {
        Optional<Found> found = style.isComplete(opening) ? Optional.empty() : furtherDown(opening);
        if (opening.isEmpty()) {
            return found.or(this::endingEarlierLine).or(this::beforeRemark).or(this::beforeColon);
        }
        return found;
    }

    /**
     * Looks for a credit such as "(#12, @ada)" at the end of each later paragraph of a bullet, and of its last nested
     * line.
     */
    private Optional<Found> furtherDown(Attribution opening) {
        for (int i = details.size() - 1; i >= 0; i--) {
            Block block = details.get(i);
            boolean nested = block.level() != bullet.level();
            if (block.type() == Block.Type.CODE || (nested && i < details.size() - 1)) {
                continue;
            }
            Attribution found = style.trailingAttribution(block.text());
            String written = block.text()
                    .plain()
                    .substring(Math.min(found.rest().length(), block.text().length()));
            // If a bullet's first paragraph already ends in a credit such as "(#12)", a credit in a later paragraph
            // replaces it only if the later one names an author.
            boolean outweighs = !opening.credits() || !found.authors().isEmpty();
            if (outweighs
                    && style.closesBullet(new LaterAttribution(found, written, nested, details.subList(0, i), style))) {
                List<Block> left = new ArrayList<>(details);
                left.set(i, block.withText(found.rest()));
                return Optional.of(new Found(found.withRest(opening.credits() ? bullet.text() : opening.rest()), left));
            }
        }
        return Optional.empty();
    }

    /**
     * Reads the pull request in a bullet such as "New fields (#12):", unless the bullets nested below it have credits
     * of their own.
     */
    private Optional<Found> beforeColon() {
        Text text = bullet.text();
        if (!text.plain().endsWith("):") || details.stream().anyMatch(this::hasOwnAttribution)) {
            return Optional.empty();
        }
        return Optional.of(style.trailingAttribution(text.slice(0, text.length() - 1)))
                .filter(Attribution::credits)
                .map(found -> new Found(found.withRest(found.rest().join("", Text.of(":"))), details));
    }

    private boolean hasOwnAttribution(Block child) {
        return style.trailingAttribution(child.text()).credits()
                || style.leadingAttribution(child.text()).credits();
    }

    private Optional<Found> endingEarlierLine() {
        String plain = bullet.text().plain();
        int end = plain.indexOf('\n');
        for (int tried = 0; end > 0 && tried < MAX_LINES_TRIED; tried++) {
            Attribution found = style.trailingAttribution(bullet.text().slice(0, end));
            // A sentence that is wrapped over several lines can have "(#1)" at a line's end by chance. If the sentence
            // goes on in the next line, that number is not the entry's pull request.
            boolean runsOn =
                    WRAPPED_WORD.matcher(plain).region(end + 1, plain.length()).lookingAt()
                            && !bullet.text().has(end + 1, Text.CODE);
            boolean endsLine = found.isFull() || (found.credits() && !runsOn);
            if (endsLine && !leadsWords(found)) {
                return Optional.of(withDetailFrom(end, found));
            }
            end = plain.indexOf('\n', end + 1);
        }
        return Optional.empty();
    }

    /** Reads an attribution that a remark follows, as in "Add fins (#12, @ada) Needs a restart". */
    private Optional<Found> beforeRemark() {
        int end = endOfInnerAttribution(bullet.text());
        return Optional.of(style.trailingAttribution(bullet.text().slice(0, end)))
                .filter(found -> found.isFull() && !leadsWords(found))
                .map(found -> withDetailFrom(end, found));
    }

    private static int endOfInnerAttribution(Text text) {
        int by = text.plain().lastIndexOf(" by @");
        int in = text.plain().indexOf(" in ", by);
        if (by >= 0 && in > 0) {
            return AttributionToken.startingAt(text, in + " in ".length(), text.length())
                    .end();
        }
        int author = text.plain().lastIndexOf('@');
        return author < 0 ? 0 : text.plain().indexOf(')', author) + 1;
    }

    /**
     * Whether a credit stands before the entry's description, with only a component or label in front of it, as in
     * "agent: (#12, @ada) Add fins".
     */
    private boolean leadsWords(Attribution found) {
        Text words =
                PrefixReader.read(Attribution.none(found.rest()), style, false).words();
        return words.isEmpty()
                || (!words.plain().contains(" ")
                        && Vocabulary.meaning(words.plain()).isLabel());
    }

    private Found withDetailFrom(int start, Attribution found) {
        List<Block> all = new ArrayList<>(details);
        Block remark = bullet.as(Block.Type.PARAGRAPH, bullet.level())
                .withText(bullet.text().from(start));
        all.add(0, remark);
        return new Found(found, all);
    }
}
