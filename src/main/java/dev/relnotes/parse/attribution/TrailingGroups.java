package dev.relnotes.parse.attribution;

import dev.relnotes.outline.Text;
import java.util.List;

/**
 * Reads the bracketed pull requests, authors and commits at the end of an entry, such as {@code (#1, @a) (#2, @b)} or
 * {@code (#1) (1a2b3c4)}.
 */
final class TrailingGroups {
    private final AttributionTail tail;
    private final Text text;
    private final AttributionStyle style;

    TrailingGroups(AttributionTail tail, AttributionStyle style) {
        this.tail = tail;
        this.text = tail.text;
        this.style = style;
    }

    void takeBefore(int from) {
        int end = tail.before(from, " \n");
        if (end > 0 && opening(end) < 0 && tail.isEmpty()) {
            takeUnbalanced(end);
            return;
        }
        int fullGroups = 0;
        for (int open = opening(end); open >= 0; open = opening(end)) {
            List<AttributionToken> group = BracketedAttribution.tokens(text, open + 1, end - 1, style);
            if (group.isEmpty() && tail.isEmpty()) {
                group = BracketedAttribution.person(text, open, end - 1);
            }
            if (group.isEmpty() || isGlued(open) || belongsToWords(group, fullGroups)) {
                return;
            }
            if (isFull(group)) {
                fullGroups++;
            }
            tail.take(group, open);
            end = tail.before(open, " \n,&-");
        }
    }

    boolean endsAt(int end) {
        int open = opening(end);
        return open >= 0
                && !BracketedAttribution.tokens(text, open + 1, end - 1, style).isEmpty();
    }

    /**
     * Whether a number in brackets is part of the entry's title and not its credit, as "(#1)" is in "Revert fins (#1)
     * (#2, @ada)".
     */
    private boolean belongsToWords(List<AttributionToken> group, int fullGroupsAfter) {
        if (fullGroupsAfter > 0) {
            return !isFull(group) || fullGroupsAfter >= style.mostFullGroups();
        }
        return AttributionToken.any(group, TokenType.REF) && tail.hasPr() && (tail.hasAuthor() || tail.startsBare());
    }

    private static boolean isFull(List<AttributionToken> group) {
        return AttributionToken.any(group, TokenType.REF) && AttributionToken.any(group, TokenType.AUTHOR);
    }

    /**
     * Whether square brackets touch the word before them, as in "list[#1]". That is code, and names no pull request.
     */
    private boolean isGlued(int open) {
        return open > 0
                && tail.plain.charAt(open) == '['
                && Character.isLetterOrDigit(tail.plain.charAt(open - 1))
                && text.urlAt(open + 1) == null;
    }

    /** Returns the offset of the bracket that is closed just before {@code end}, or -1 if none is closed there. */
    private int opening(int end) {
        return isClosedAt(end) ? BracketedAttribution.partner(text, end - 1) : -1;
    }

    private boolean isClosedAt(int end) {
        return end > 0 && BracketedAttribution.closes(tail.plain.charAt(end - 1)) && !text.has(end - 1, Text.CODE);
    }

    /**
     * Reads an entry's closing credit that has a bracket too many or too few, such as "(#12, @ada))", and records a
     * warning.
     */
    private void takeUnbalanced(int end) {
        if (isClosedAt(end)) {
            if (endsAt(end - 1)) {
                takeBefore(end - 1);
                noteSlip("a stray ')' after the attribution");
            }
            return;
        }
        int open = tail.plain.lastIndexOf('(', end);
        if (open < 0 || text.has(open, Text.CODE) || BracketedAttribution.partner(text, open) >= 0) {
            return;
        }
        List<AttributionToken> group = BracketedAttribution.tokens(text, open + 1, end, style);
        if (AttributionToken.any(group, TokenType.REF)) {
            tail.take(group, open);
            noteSlip("the attribution's '(' is never closed");
        }
    }

    private void noteSlip(String message) {
        if (!tail.isEmpty()) {
            tail.take(List.of(AttributionToken.slip(tail.start() + 1, message)), tail.start());
        }
    }
}
