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

    /**
     * Looks for an entry's pull request and author in front of closing remarks, as in "Add fins (#12) fixes #3". The
     * remarks stay in the entry's text, because a warning sign or an issue's number still says something.
     */
    private static Attribution beforeAfterwords(Text text, AttributionStyle style, int most) {
        Attribution found = atEnd(text, style);
        if (found.credits() && found.prs().isEmpty() && found.rest().plain().endsWith(".")) {
            // The author may follow the full stop while the pull request stands before it, as in "Add fins (#12). -
            // @ada", so both places are read.
            Attribution pull = atEnd(found.rest(), style);
            found = pull.credits() && pull.authors().isEmpty() ? found.and(pull) : found;
        }
        if (most == 0 || (found.credits() && !Afterwords.introduceIssue(found.rest()))) {
            return found;
        }
        int start = Afterwords.start(text);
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
            if (stopped && plain.charAt(end - 1) == '.' && lacksFullStop(rest)) {
                rest = rest.join("", Text.of("."));
            }
        }
        return Attribution.of(tokens, sigs(plain, sigsStart), rest);
    }

    private static boolean lacksFullStop(Text words) {
        return !words.isEmpty() && ".!?:".indexOf(words.plain().charAt(words.length() - 1)) < 0;
    }

    /** Returns the offset of Kubernetes' closing "[SIG Node and Apps]", or the text's length if it has none. */
    private static int sigsStart(String plain) {
        int open = plain.lastIndexOf('[');
        boolean found = plain.endsWith("]") && plain.startsWith(SIGS, open) && plain.length() - open < MAX_SIGS_LENGTH;
        return found ? open : plain.length();
    }

    private static List<String> sigs(String plain, int start) {
        if (start == plain.length()) {
            return List.of();
        }
        return Components.split(
                plain.substring(start + SIGS.length(), plain.length() - 1).replace('\n', ' '));
    }
}
