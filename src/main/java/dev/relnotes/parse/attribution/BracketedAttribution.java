package dev.relnotes.parse.attribution;

import dev.relnotes.model.Ref;
import dev.relnotes.outline.Text;
import dev.relnotes.parse.words.RepoLink;
import dev.relnotes.parse.words.Spelled;
import dev.relnotes.parse.words.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Reads an attribution in brackets: {@code (#1, @a; #2, @b)}, {@code [@a, #1]}, {@code (1a2b3c4)}. */
public final class BracketedAttribution {
    private static final int MAX_NAME_WORDS = 4;
    private static final int MAX_LENGTH = 4000;
    private static final Set<String> CLOSING = Set.of("closes", "fixes", "resolves", "refs");

    /** The numbers after one of these are issues. */
    private static final Set<String> ISSUE_WORDS =
            Words.set("closes fixes resolves refs issue issues close fix fixed bug");

    private static final Set<String> PHRASE_WORDS = Words.set("contributed request to !");

    private BracketedAttribution() {}

    public static boolean opens(char c) {
        return c == '(' || c == '[' || c == '（';
    }

    static boolean closes(char c) {
        return c == ')' || c == ']' || c == '）';
    }

    /** The bracket that pairs with the one at {@code index}, in either direction, or -1. */
    static int partner(Text text, int index) {
        String plain = text.plain();
        int step = opens(plain.charAt(index)) ? 1 : -1;
        int depth = 0;
        for (int at = index; at >= 0 && at < plain.length() && Math.abs(at - index) < MAX_LENGTH; at += step) {
            char c = plain.charAt(at);
            if ((opens(c) || closes(c)) && !text.has(at, Text.CODE)) {
                depth += opens(c) ? step : -step;
                if (depth == 0) {
                    return at;
                }
            }
        }
        return -1;
    }

    /** "(fixes #12)" names an issue, not the entry's PR. */
    static boolean isClosing(AttributionToken token) {
        return token.type() == AttributionToken.Type.FILLER && CLOSING.contains(token.value());
    }

    /** The tokens between the offsets if they are an attribution and nothing else; otherwise none. */
    static List<AttributionToken> tokens(Text text, int from, int to, AttributionStyle style) {
        List<AttributionToken> tokens = new ArrayList<>(3);
        boolean pr = false;
        boolean credit = false;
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
                token = token.type() == AttributionToken.Type.OTHER && at == from ? asNumber(text, token) : token;
                if (token.type() == AttributionToken.Type.OTHER && pr && token.end() == to) {
                    token = followsLabelledPull(tokens) ? asPlainName(text, token) : style.wordAfterPr(text, token);
                }
                boolean issueWord = ISSUE_WORDS.contains(token.value()) && token.type() != AttributionToken.Type.AUTHOR;
                if (token.type() == AttributionToken.Type.OTHER && !issueWord && !isPartOfPhrase(token, tokens)) {
                    return List.of();
                }
                issues = issueWord || issues && !token.labelsPull() && !isLinkedPull(token);
                token = issues && token.ref() != null ? token.asIssue() : token;
                pr |= token.type() == AttributionToken.Type.REF;
                credit |= token.type() == AttributionToken.Type.AUTHOR || token.type() == AttributionToken.Type.COMMIT;
                tokens.add(token);
                at = token.end();
            }
        }
        return pr || credit ? tokens : List.of();
    }

    /** "(PR #1 by ada)". */
    private static boolean followsLabelledPull(List<AttributionToken> before) {
        return before.get(0).labelsPull() && before.get(before.size() - 1).is("by");
    }

    private static AttributionToken asPlainName(Text text, AttributionToken word) {
        String name = text.plain().substring(word.start(), word.end());
        return new AttributionToken(AttributionToken.Type.AUTHOR, word.start(), word.end(), name, null, null);
    }

    /** "contributed by", "pull request", "thanks to". */
    private static boolean isPartOfPhrase(AttributionToken word, List<AttributionToken> before) {
        return PHRASE_WORDS.contains(word.value())
                && (!word.value().equals("to")
                        || !before.isEmpty() && before.get(before.size() - 1).is("thanks"));
    }

    private static boolean isLinkedPull(AttributionToken token) {
        RepoLink link = token.ref() == null
                        || token.value().contains("/") && !token.value().contains("://")
                ? null
                : RepoLink.parse(token.ref().url());
        return link != null && link.isPull();
    }

    /** "(12, @a)" is how a browser copies a link whose text has no "#". */
    private static AttributionToken asNumber(Text text, AttributionToken token) {
        int number = text.plain().startsWith(", @", token.end())
                ? Spelled.number(text.plain(), token.start(), token.end())
                : -1;
        return number < 0
                ? token
                : new AttributionToken(
                        AttributionToken.Type.REF,
                        token.start(),
                        token.end(),
                        token.value(),
                        new Ref(number, null, null),
                        null);
    }

    /** A committer's name, as generators print it from git: with a mail address, or after the commit's hash. */
    static List<AttributionToken> person(Text text, int open, int close) {
        String inner = text.plain().substring(open + 1, close);
        int mail = inner.lastIndexOf(' ');
        boolean mailed = mail > 0
                && inner.indexOf('@', mail) > mail + 2
                && (inner.endsWith(">") || String.valueOf(text.urlAt(close - 1)).startsWith("mailto:"));
        boolean afterHash = open > 1
                && !AttributionToken.isSeparator(text, open - 2)
                && AttributionToken.endingAt(text, open - 1).type() == AttributionToken.Type.COMMIT
                && inner.split(" ", -1).length <= MAX_NAME_WORDS
                && !inner.isEmpty()
                && Character.isUpperCase(inner.charAt(0));
        return mailed || afterHash
                ? List.of(new AttributionToken(
                        AttributionToken.Type.AUTHOR,
                        open + 1,
                        close,
                        mailed ? inner.substring(0, mail) : inner,
                        null,
                        null))
                : List.of();
    }
}
