package dev.relnotes.parse.attribution;

import dev.relnotes.outline.Block;
import dev.relnotes.outline.Text;
import dev.relnotes.parse.words.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Marks the plain names that sign a release's entries: "(Ada Example)", or "*Ada Example*" on a last line. Alone, such
 * brackets could as well hold "Windows Server", so they count only where a good share of the release's bullets have
 * them.
 */
public final class Signatures {
    private static final String WORD = "\\p{Lu}[\\p{L}\\p{M}'’.-]*+";
    private static final String NAME =
            WORD + "(?:\\s(?:(?:van|von|de|der|den|da|di|del|le|la|dos)\\s){0,2}" + WORD + "){1,3}";
    private static final Pattern FULL_NAME = Pattern.compile(NAME);
    private static final Pattern ANY_NAME = Pattern.compile(NAME + "|[\\p{L}\\d][\\p{L}\\d_.-]*+(?:\\s\\p{L}++){0,2}");
    private static final Pattern SEPARATOR = Pattern.compile("(?:,|\\sand|\\s&)\\s");
    private static final Pattern LAST_BRACKETS =
            Pattern.compile("\\(([^()#@]{2,120})\\)(?:\\s[\\[(]?#\\d++[\\])]?)?\\.?$");
    private static final Pattern CREDIT = Pattern.compile("Contributed by\\s(" + NAME + ")");
    private static final Set<String> NO_NAMES = Words.set("""
            only api change changes breaking windows linux server mode support edition issue release version feature
            enterprise experimental deprecated required part beta alpha cloud web security fix incompatible
            compatible backwards backward action major minor""");
    private static final int ONE_IN = 3;
    private static final int MAX_TAIL = 140;

    /** The offsets of what may be a list of names in one block, and whether one of them has a first and a last name. */
    private record Span(int block, int start, int end, boolean fullNames) {}

    private Signatures() {}

    public static List<Block> mark(List<Block> blocks) {
        List<Span> spans = new ArrayList<>();
        List<Block> marked = new ArrayList<>(blocks);
        long bullets = blocks.stream()
                .filter(block -> block.isBullet() && block.level() == 1)
                .count();
        for (int at = 0; at < blocks.size(); at++) {
            Block block = blocks.get(at);
            if (block.inList() && block.type() != Block.Type.CODE) {
                spanIn(block, at).ifPresent(spans::add);
            }
            marked.set(at, withCredit(block));
        }
        long signed = spans.stream().filter(Span::fullNames).count();
        if (signed * ONE_IN >= bullets && signed > 0) {
            // If nine bullets in ten end in such brackets, a single word such as "(ada)" is a name too.
            boolean nicknames = spans.size() * 10L >= bullets * 9 && signed > 1;
            spans.stream()
                    .filter(span -> span.fullNames || nicknames)
                    .forEach(span -> marked.set(span.block, withNames(marked.get(span.block), span)));
        }
        return marked;
    }

    private static Optional<Span> spanIn(Block block, int index) {
        Text text = block.text();
        if (!block.isBullet()
                && !text.isEmpty()
                && text.has(0, Text.EMPHASIS)
                && text.has(text.length() - 1, Text.EMPHASIS)) {
            return names(text, index, 0, text.length());
        }
        int from = Math.max(0, text.length() - MAX_TAIL);
        Matcher brackets = LAST_BRACKETS.matcher(text.plain()).region(from, text.length());
        if (!brackets.find() || text.has(brackets.start(1), Text.CODE) || text.urlAt(brackets.start(1)) != null) {
            return Optional.empty();
        }
        return names(text, index, brackets.start(1), brackets.end(1));
    }

    private static Optional<Span> names(Text text, int index, int start, int end) {
        String list = text.plain().substring(start, end);
        String[] names = SEPARATOR.split(list, -1);
        if (list.length() > MAX_TAIL
                || !Stream.of(names).allMatch(ANY_NAME.asMatchPredicate())
                || Stream.of(list.toLowerCase(Locale.ROOT).split("\\s", -1)).anyMatch(NO_NAMES::contains)) {
            return Optional.empty();
        }
        return Optional.of(new Span(index, start, end, Stream.of(names).anyMatch(FULL_NAME.asMatchPredicate())));
    }

    private static Block withNames(Block block, Span span) {
        Text text = block.text();
        Matcher separator = SEPARATOR.matcher(text.plain()).region(span.start, span.end);
        int start = span.start;
        while (separator.find()) {
            text = text.styled(start, separator.start(), Text.PERSON);
            start = separator.end();
        }
        return block.withText(text.styled(start, span.end, Text.PERSON));
    }

    private static Block withCredit(Block block) {
        Matcher credit = CREDIT.matcher(block.text().plain());
        if (!block.inList() || !credit.find()) {
            return block;
        }
        int end = credit.start(1) + credit.group(1).replaceFirst("\\.$", "").length();
        return block.withText(block.text().styled(credit.start(1), end, Text.PERSON));
    }
}
