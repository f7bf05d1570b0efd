package dev.relnotes.parse.attribution;

import dev.relnotes.outline.Text;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;

/** Collects an attribution while an entry is read from right to left: first "(#12)", then "by @ada" before it. */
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

    /** Adds tokens to the attribution, which then covers all of the entry's text from the offset {@code from} on. */
    void take(List<AttributionToken> tokens, int from) {
        parts.addFirst(tokens);
        hasPr |= AttributionToken.any(tokens, TokenType.REF);
        hasAuthor |= AttributionToken.any(tokens, TokenType.AUTHOR);
        start = from;
    }

    /** Returns the offset at which the entry's own words end and the attribution begins. */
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

    /** Whether the attribution begins with a plain word, as "#12 (@ada)" does, and not with a bracket. */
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
