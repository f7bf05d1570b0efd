package dev.relnotes.parse.attribution;

import dev.relnotes.outline.Text;
import dev.relnotes.parse.attribution.AttributionToken.Type;
import java.util.List;

/** Takes the groups in brackets off the end of a text: {@code (#1, @a) (#2, @b)}, {@code (#1) (1a2b3c4)}. */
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
            fullGroups += isFull(group) ? 1 : 0;
            tail.take(group, open);
            end = tail.before(open, " \n,&-");
        }
    }

    /** Whether an attribution in brackets ends here. */
    boolean endsAt(int end) {
        int open = opening(end);
        return open >= 0
                && !BracketedAttribution.tokens(text, open + 1, end - 1, style).isEmpty();
    }

    /** In "text (#1) (#2, @a)" and in "text (#1) #2" the first number is the text's own. */
    private boolean belongsToWords(List<AttributionToken> group, int fullGroupsAfter) {
        if (fullGroupsAfter > 0) {
            return !isFull(group) || fullGroupsAfter >= style.mostFullGroups();
        }
        return AttributionToken.any(group, Type.REF) && tail.hasPr() && (tail.hasAuthor() || tail.startsBare());
    }

    private static boolean isFull(List<AttributionToken> group) {
        return AttributionToken.any(group, Type.REF) && AttributionToken.any(group, Type.AUTHOR);
    }

    /** "call(#1)" may be an attribution with no space before it; "list[#1]" is not. */
    private boolean isGlued(int open) {
        return open > 0
                && tail.plain.charAt(open) == '['
                && Character.isLetterOrDigit(tail.plain.charAt(open - 1))
                && text.urlAt(open + 1) == null;
    }

    /** Where the brackets that end at {@code end} open, or -1. */
    private int opening(int end) {
        return isClosedAt(end) ? BracketedAttribution.partner(text, end - 1) : -1;
    }

    private boolean isClosedAt(int end) {
        return end > 0 && BracketedAttribution.closes(tail.plain.charAt(end - 1)) && !text.has(end - 1, Text.CODE);
    }

    /** {@code (#1, @a))} and {@code (#1, @a}. */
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
        if (AttributionToken.any(group, Type.REF)) {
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
