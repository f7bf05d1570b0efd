package dev.relnotes.parse.attribution;

import dev.relnotes.outline.Text;
import dev.relnotes.parse.words.Components;
import java.util.List;

/**
 * Reads an attribution from the right end of a text, since a title may itself hold " by ", "@name" or "#12". From the
 * right it has these parts, any of which may be missing:
 *
 * <pre>
 * Add fins   by @a        (#1) (1a2b3c4)   closes #2    .   [SIG Node]
 *            bare words   groups           bare words
 * </pre>
 */
final class TrailingAttribution {
    private static final String SIGS = "[SIG ";
    private static final int MAX_SIGS_LENGTH = 600;
    private static final int MAX_AFTERWORDS = 3;

    private TrailingAttribution() {}

    static Attribution of(Text text, AttributionStyle style) {
        return beforeAfterwords(text, style, MAX_AFTERWORDS);
    }

    /** Afterwords stay part of the entry's words: a warning sign or an issue's number still says something. */
    private static Attribution beforeAfterwords(Text text, AttributionStyle style, int most) {
        Attribution found = atEnd(text, style);
        int start =
                most == 0 || found.credits() && !Afterwords.introduceIssue(found.rest()) ? -1 : Afterwords.start(text);
        if (start <= 0) {
            return found;
        }
        Attribution earlier = beforeAfterwords(text.slice(0, start), style, most - 1);
        return earlier.credits() ? earlier.withRest(earlier.rest().join(" ", text.from(start))) : found;
    }

    private static Attribution atEnd(Text text, AttributionStyle style) {
        String plain = text.plain();
        int sigsStart = sigsStart(plain);
        AttributionTail tail = new AttributionTail(text, sigsStart);
        int end = tail.before(sigsStart, " \n");
        boolean stopped = end > 0 && ".!".indexOf(plain.charAt(end - 1)) >= 0 && !text.has(end - 1, Text.CODE);

        TrailingGroups groups = new TrailingGroups(tail, style);
        TrailingWords.Outcome last = TrailingWords.take(tail, stopped ? end - 1 : end, stopped, groups);
        boolean endsInWords = !tail.isEmpty();
        groups.takeBefore(last.groupsEnd());
        boolean complete = tail.hasPr() && (endsInWords || tail.hasAuthor());
        if (!tail.isEmpty() && !complete) {
            TrailingWords.take(tail, tail.start(), stopped, groups);
        }
        if (tail.hasPr() && !tail.hasAuthor()) {
            TrailingWords.takeCreditSentence(tail);
        }
        if (tail.start() == plain.length()) {
            return Attribution.none(text);
        }

        List<AttributionToken> tokens = tail.tokens();
        Text rest = text.slice(0, tail.before(tail.start(), " \n,-–—"));
        if (!tail.isEmpty()) {
            tokens.addAll(last.closedIssues());
            rest = stopped && plain.charAt(end - 1) == '.' ? withFullStop(rest) : rest;
        }
        return Attribution.of(tokens, sigs(plain, sigsStart), rest);
    }

    /** "text (#1)." keeps its full stop. */
    private static Text withFullStop(Text rest) {
        boolean ended = rest.isEmpty() || ".!?:".indexOf(rest.plain().charAt(rest.length() - 1)) >= 0;
        return ended ? rest : rest.join("", Text.of("."));
    }

    /** Where {@code [SIG A and B]} starts, or else the text's end. */
    private static int sigsStart(String plain) {
        int open = plain.endsWith("]") ? plain.lastIndexOf('[') : -1;
        boolean found = open >= 0 && plain.length() - open < MAX_SIGS_LENGTH && plain.startsWith(SIGS, open);
        return found ? open : plain.length();
    }

    private static List<String> sigs(String plain, int start) {
        return start == plain.length()
                ? List.of()
                : Components.split(plain.substring(start + SIGS.length(), plain.length() - 1)
                        .replace('\n', ' '));
    }
}
