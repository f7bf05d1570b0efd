package dev.relnotes.parse.attribution;

import dev.relnotes.model.Ref;
import dev.relnotes.outline.Text;
import dev.relnotes.parse.words.RepoLink;
import dev.relnotes.parse.words.Spelled;
import dev.relnotes.parse.words.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/**
 * Reads an entry's pull requests, authors and commits when they are in brackets: {@code (#1, @a; #2, @b)}, {@code [@a,
 * #1]} or {@code (1a2b3c4)}.
 */
public final class BracketedAttribution {
    private static final int MAX_NAME_WORDS = 4;
    private static final int MAX_LENGTH = 4000;
    private static final Set<String> CLOSING = Set.of("closes", "fixes", "resolves", "refs");

    /** A number that follows one of these words, as in "(fixes #12)", is an issue and not a pull request. */
    private static final Set<String> ISSUE_WORDS =
            Words.set("closes fixes resolves refs issue issues close fix fixed bug");

    private static final Set<String> PHRASE_WORDS = Words.set("contributed request merge commit author gh ! :");

    private BracketedAttribution() {}

    public static boolean opens(char c) {
        return c == '(' || c == '[' || c == '（';
    }

    static boolean closes(char c) {
        return c == ')' || c == ']' || c == '）';
    }

    /** Returns the offset of the bracket that opens or closes the one at {@code index}, or -1 if it has no partner. */
    static int partner(Text text, int index) {
        String plain = text.plain();
        int step = opens(plain.charAt(index)) ? 1 : -1;
        int depth = 0;
        for (int at = index;
                !text.has(index, Text.CODE) && at >= 0 && at < plain.length() && Math.abs(at - index) < MAX_LENGTH;
                at += step) {
            if (opens(plain.charAt(at)) && !text.has(at, Text.CODE)) {
                depth++;
            } else if (closes(plain.charAt(at)) && !text.has(at, Text.CODE)) {
                depth--;
            }
            if (depth == 0) {
                return at;
            }
        }
        return -1;
    }

    /** Whether the word says that the entry closes an issue, as "fixes" does in "(fixes #12)". */
    static boolean isClosing(AttributionToken token) {
        return token.is(TokenType.FILLER) && CLOSING.contains(token.value());
    }

    /**
     * Reads the words inside brackets, such as "#12, @ada", as pull requests, authors and commits. Returns an empty
     * list if any word does not belong in such a credit.
     */
    static List<AttributionToken> tokens(Text text, int from, int to, AttributionStyle style) {
        List<AttributionToken> tokens = new ArrayList<>();
        boolean pr = false;
        boolean issues = false;
        int at = from;
        while (at < to) {
            if (text.plain().startsWith("](", at) && pr && partner(text, at + 1) > 0) {
                tokens.add(AttributionToken.slip(at, "the link in the attribution has no valid address"));
                at = partner(text, at + 1);
            } else if (AttributionToken.isSeparator(text, at)) {
                at++;
            } else {
                AttributionToken token = AttributionToken.startingAt(text, at, to);
                if (token.is(TokenType.OTHER) && at == from) {
                    token = asNumber(text, token);
                } else if (token.is(TokenType.OTHER) && pr && token.end() == to) {
                    token = followsLabelledPull(tokens) ? asPlainName(text, token) : style.wordAfterPr(text, token);
                }
                boolean issueWord = ISSUE_WORDS.contains(token.value()) && !token.is(TokenType.AUTHOR);
                if (token.is(TokenType.OTHER) && !issueWord && !isPartOfPhrase(token, tokens)) {
                    return List.of();
                }
                issues = issueWord || (issues && !token.labelsPull() && !isLinkedPull(token));
                pr |= token.is(TokenType.REF) && !issues;
                tokens.add(issues && token.ref() != null ? token.asIssue() : token);
                at = token.end();
            }
        }
        boolean credit =
                AttributionToken.any(tokens, TokenType.AUTHOR) || AttributionToken.any(tokens, TokenType.COMMIT);
        return pr || credit ? tokens : List.of();
    }

    /** Whether a credit opens with words like "PR #12 by", after which a name counts as an author even without "@". */
    private static boolean followsLabelledPull(List<AttributionToken> before) {
        return before.get(0).labelsPull() && before.get(before.size() - 1).is("by");
    }

    private static AttributionToken asPlainName(Text text, AttributionToken word) {
        String name = text.plain().substring(word.start(), word.end());
        return new AttributionToken(TokenType.AUTHOR, word.start(), word.end(), name);
    }

    /**
     * Whether an ordinary word may stand in an entry's credit because it is part of "contributed by", "pull request" or
     * "thanks to".
     */
    private static boolean isPartOfPhrase(AttributionToken word, List<AttributionToken> before) {
        if (word.value().equals("to")) {
            return !before.isEmpty() && before.get(before.size() - 1).is("thanks");
        }
        return PHRASE_WORDS.contains(word.value());
    }

    /**
     * Whether a number really links to a pull request. The link of "acme/rocket#12" does not count, because relnotes
     * made that address up, and the number may be an issue.
     */
    private static boolean isLinkedPull(AttributionToken token) {
        boolean guessed = token.value().contains("/") && !token.value().contains("://");
        RepoLink link = token.ref() == null ? null : RepoLink.parse(token.ref().url());
        return !guessed && link != null && link.isPull();
    }

    /** Reads the "12" of "(12, @ada)" as a pull request: a browser copies a link whose text has no "#" that way. */
    private static AttributionToken asNumber(Text text, AttributionToken token) {
        int number = Spelled.number(text.plain(), token.start(), token.end());
        if (number < 0 || !text.plain().startsWith(", @", token.end())) {
            return token;
        }
        Ref ref = new Ref(number, null, null);
        return new AttributionToken(TokenType.REF, token.start(), token.end(), token.value(), ref, null);
    }

    /** Reads a committer as generators print one: "(Ada Example ada@example.com)" or "1a2b3c4 (Ada Example)". */
    static List<AttributionToken> person(Text text, int open, int close) {
        String inner = text.plain().substring(open + 1, close);
        int mail = inner.lastIndexOf(' ');
        boolean mailed = mail > 0
                && inner.indexOf('@', mail) > mail + 2
                && (inner.endsWith(">") || String.valueOf(text.urlAt(close - 1)).startsWith("mailto:"));
        if (mailed) {
            return List.of(new AttributionToken(TokenType.AUTHOR, open + 1, close, inner.substring(0, mail)));
        }
        boolean afterHash = open > 1
                && !AttributionToken.isSeparator(text, open - 2)
                && AttributionToken.endingAt(text, open - 1).is(TokenType.COMMIT)
                && inner.split(" ", -1).length <= MAX_NAME_WORDS
                && !inner.isEmpty()
                && Character.isUpperCase(inner.charAt(0));
        return afterHash ? List.of(new AttributionToken(TokenType.AUTHOR, open + 1, close, inner)) : List.of();
    }
}
