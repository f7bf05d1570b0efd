package dev.relnotes.parse.attribution;

import dev.relnotes.outline.Text;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;

/**
 * Collects the pull requests and authors at the end of an entry, from right to left. In "Add fins by @ada (#12)" it
 * gets "(#12)" first, and the author next.
 */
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

    /**
     * Records more words, such as "by @ada", as part of the credit that ends an entry. The credit then runs from the
     * offset {@code from} to the end of the entry.
     */
    void take(List<AttributionToken> tokens, int from) {
        parts.addFirst(tokens);
        hasPr |= AttributionToken.any(tokens, TokenType.REF);
        hasAuthor |= AttributionToken.any(tokens, TokenType.AUTHOR);
        start = from;
    }

    /**
     * Returns the offset at which an entry's description ends and its closing credit, such as "(#12, @ada)", begins.
     */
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

    /** Whether the credit that ends an entry begins without a bracket, as "#12 (@ada)" does. */
    boolean startsBare() {
        return parts.getFirst().get(0).start() == start;
    }

    List<AttributionToken> tokens() {
        List<AttributionToken> tokens = new ArrayList<>();
        parts.forEach(tokens::addAll);
        return tokens;
    }

    /** Steps left from an offset over any of the given characters, stopping at a code span, and returns the offset. */
    int before(int from, String signs) {
        int at = from;
        while (at > 0 && signs.indexOf(plain.charAt(at - 1)) >= 0 && !text.has(at - 1, Text.CODE)) {
            at--;
        }
        return at;
    }
}
