package dev.relnotes.parse.attribution;

import dev.relnotes.outline.Text;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;

/** The attribution that has been taken so far off the right end of a text. It grows leftward, a part at a time. */
final class AttributionTail {
    final Text text;
    final String plain;
    private final Deque<List<AttributionToken>> parts = new ArrayDeque<>();
    private boolean hasPr;
    private boolean hasAuthor;
    private int start;

    AttributionTail(Text text, int end) {
        this.text = text;
        this.plain = text.plain();
        this.start = end;
    }

    /** Takes tokens, and all of the text from {@code from} on. */
    void take(List<AttributionToken> tokens, int from) {
        parts.addFirst(tokens);
        hasPr |= AttributionToken.any(tokens, AttributionToken.Type.REF);
        hasAuthor |= AttributionToken.any(tokens, AttributionToken.Type.AUTHOR);
        start = from;
    }

    /** Everything from here on is attribution. */
    int start() {
        return start;
    }

    boolean isEmpty() {
        return parts.isEmpty();
    }

    boolean hasPr() {
        return hasPr;
    }

    boolean hasAuthor() {
        return hasAuthor;
    }

    /** Whether its leftmost part stands in no brackets. */
    boolean startsBare() {
        return parts.getFirst().get(0).start() == start;
    }

    List<AttributionToken> tokens() {
        List<AttributionToken> tokens = new ArrayList<>();
        parts.forEach(tokens::addAll);
        return tokens;
    }

    /** The offset before a run of these signs, outside code, that ends at {@code from}. */
    int before(int from, String signs) {
        int at = from;
        while (at > 0 && signs.indexOf(plain.charAt(at - 1)) >= 0 && !text.has(at - 1, Text.CODE)) {
            at--;
        }
        return at;
    }
}
