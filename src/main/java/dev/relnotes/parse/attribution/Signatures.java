package dev.relnotes.parse.attribution;

import dev.relnotes.outline.Block;
import dev.relnotes.outline.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Finds authors whose names end an entry without an "@": "(Ada Example)", "(#12, ada)", or "*Ada Example*" on a last
 * line. Brackets with no pull request could as well hold "Windows Server", so they count only if a good share of the
 * release's bullets end that way.
 */
public final class Signatures {
    private static final Pattern ANY_NAME =
            Pattern.compile(People.FULL_NAME + "|[\\p{L}\\d][\\p{L}\\d_.-]*+(?:\\s\\p{L}++){0,2}");
    private static final Pattern SEPARATOR = Pattern.compile("(?:,|(?<!\\d)\\sand|\\s&|(?<=\\d)\\sby)\\s");
    private static final Pattern LAST_BRACKETS =
            Pattern.compile("[(\\[](?<!\\w\\[)([^()\\[\\]]{2,120})[)\\]](?:\\s[\\[(]?#\\d++[\\])]?)?\\.?$");
    private static final Pattern NUMBER = Pattern.compile("(?:PR |GH|[\\w.-]++/[\\w.-]++)?[#!]\\d++");
    private static final Pattern LABELLED_NUMBER = Pattern.compile("[A-Z][a-z]++ #\\d++[:,]");
    private static final Pattern CREDIT = Pattern.compile("[Cc]ontributed by\\s(" + People.FULL_NAME + ")");
    private static final Pattern AFTER_NUMBER = Pattern.compile(
            "#\\d++[)\\]]?[.,;]? (?:(?<word>by|thanks(?: to)?)|[-–—]{1,2}) (?<name>[^()#@]{2,60}?)\\)?\\.?$");
    private static final int ONE_IN = 3;
    private static final int MAX_TAIL = 140;

    /**
     * A stretch of an entry that may list its authors, such as "(Ada Example, Bo)", with its offsets and its
     * comma-separated parts.
     */
    private record Span(int block, int start, int end, List<String> parts) {
        boolean hasFullName() {
            return parts.stream().anyMatch(People::isFullName);
        }

        boolean isOnlyNames() {
            return parts.stream().allMatch(part -> ANY_NAME.matcher(part).matches() && !People.hasOrdinaryWord(part));
        }

        /**
         * Whether brackets hold a pull request and names, as in "(#12, ada)". Such names count as authors even if no
         * other entry of the release has any.
         */
        boolean isNumberAndNames() {
            List<String> names =
                    parts.stream().filter(NUMBER.asMatchPredicate().negate()).toList();
            return names.size() < parts.size()
                    && names.stream().allMatch(name -> People.isFullName(name) || People.isLogin(name));
        }
    }

    private Signatures() {}

    public static List<Block> mark(List<Block> blocks) {
        List<Span> spans = new ArrayList<>();
        List<Block> marked = new ArrayList<>(blocks);
        for (int at = 0; at < blocks.size(); at++) {
            Block block = blocks.get(at);
            if (block.inList() && block.type() != Block.Type.CODE) {
                spanIn(block, at).ifPresent(spans::add);
                marked.set(at, withNameAfterNumber(withCredit(block)));
            }
        }
        Stream.concat(spans.stream().filter(Span::isNumberAndNames), signatures(spans, blocks))
                .forEach(span -> marked.set(span.block, withNames(marked.get(span.block), span)));
        return marked;
    }

    /**
     * Picks out the closing brackets, such as "(Ada Example)", that really name authors. They do if enough of the
     * release's bullets end in names the same way.
     */
    private static Stream<Span> signatures(List<Span> spans, List<Block> blocks) {
        List<Block> bullets = blocks.stream()
                .filter(block -> block.isBullet() && block.level() == 1)
                .toList();
        List<Span> names = spans.stream().filter(Span::isOnlyNames).toList();
        long fullNames = names.stream().filter(Span::hasFullName).count();
        boolean signed = fullNames * ONE_IN >= bullets.size();
        // If nine in ten of a release's bullets end in names in brackets, even a single word such as "(ada)" is taken
        // for an author.
        boolean nicknames = signed && fullNames > 1 && names.size() * 10L >= bullets.size() * 9L;
        // A single word in closing brackets is also taken for an author if most numbered entries end in one, as "Bug
        // #12: Oil the vent (ada)" does.
        long numbered = bullets.stream().filter(Signatures::isNumbered).count();
        boolean numberedAreSigned = names.stream()
                                .filter(span -> isNumbered(blocks.get(span.block)))
                                .count()
                        * 2
                > numbered;
        return names.stream()
                .filter(span -> nicknames
                        || (signed && span.hasFullName())
                        || (numberedAreSigned
                                && (numbered * 2 > bullets.size() || isNumbered(blocks.get(span.block)))));
    }

    private static boolean isNumbered(Block bullet) {
        return LABELLED_NUMBER.matcher(bullet.text().plain()).lookingAt();
    }

    private static Optional<Span> spanIn(Block block, int index) {
        Text text = block.text();
        int tail = Math.max(0, text.length() - MAX_TAIL);
        if (!block.isBullet()
                && tail == 0
                && text.has(0, Text.EMPHASIS)
                && text.has(text.length() - 1, Text.EMPHASIS)) {
            return Optional.of(new Span(index, 0, text.length(), List.of(SEPARATOR.split(text.plain(), -1))));
        }
        Matcher brackets = LAST_BRACKETS.matcher(text.plain()).region(tail, text.length());
        if (!brackets.find() || text.has(brackets.start(1), Text.CODE) || text.has(brackets.end(1) - 1, Text.CODE)) {
            return Optional.empty();
        }
        Span span =
                new Span(index, brackets.start(1), brackets.end(1), List.of(SEPARATOR.split(brackets.group(1), -1)));
        return Optional.of(span).filter(found -> text.urlAt(found.start) == null || found.isNumberAndNames());
    }

    private static Block withNames(Block block, Span span) {
        Text text = block.text();
        int start = span.start;
        for (String part : span.parts) {
            start = text.plain().indexOf(part, start);
            if (!NUMBER.matcher(part).matches() && text.urlAt(start) == null) {
                text = text.styled(start, start + part.length(), Text.PERSON);
            }
            start += part.length();
        }
        return block.withText(text);
    }

    private static Block withCredit(Block block) {
        Matcher credit = CREDIT.matcher(block.text().plain());
        if (!credit.find() || block.text().urlAt(credit.start(1)) != null) {
            return block;
        }
        return block.withText(block.text().styled(credit.start(1), credit.end(1), Text.PERSON));
    }

    /**
     * Marks the name after a pull request as the author, in "Oil it (#12) by ada" or "Oil it (#12) - Ada Example". A
     * single word after the dash is taken for a remark and not a name.
     */
    private static Block withNameAfterNumber(Block block) {
        Matcher credit = AFTER_NUMBER.matcher(block.text().plain());
        if (!credit.find()
                || block.text().urlAt(credit.start("name")) != null
                || block.text().has(credit.start("name"), Text.CODE)) {
            return block;
        }
        String name = credit.group("name");
        boolean person = People.isFullName(name) || (credit.group("word") != null && People.isLogin(name));
        return person
                ? block.withText(block.text().styled(credit.start("name"), credit.end("name"), Text.PERSON))
                : block;
    }
}
