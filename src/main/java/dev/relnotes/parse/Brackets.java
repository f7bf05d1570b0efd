package dev.relnotes.parse;

import dev.relnotes.model.Ref;
import dev.relnotes.model.Warning;
import dev.relnotes.outline.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Reads an attribution in brackets: {@code (#1, @a; #2, @b)}, {@code [@a, #1]}, {@code (1a2b3c4)}. */
final class Brackets {
    private static final int MAX_NAME_WORDS = 4;
    private static final int MAX_LENGTH = 4000;
    private static final Set<String> CLOSING = Set.of("closes", "fixes", "resolves", "refs");

    private Brackets() {}

    static boolean opens(char c) {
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
    static boolean isClosing(Token token) {
        return token.type() == Token.Type.FILLER && CLOSING.contains(token.value());
    }

    /** The tokens between the offsets if they are an attribution and nothing else; otherwise none. */
    static List<Token> tokens(Text text, int from, int to, boolean bareAuthors) {
        List<Token> tokens = new ArrayList<>(3);
        boolean pr = false;
        boolean credit = false;
        int at = from;
        while (at < to) {
            if (text.plain().startsWith("](", at) && pr && partner(text, at + 1) > 0) {
                Token.Slip slip =
                        new Token.Slip(Warning.Rule.ATTRIBUTION, "the link in the attribution has no valid address");
                tokens.add(new Token(Token.Type.FILLER, at, at, "", null, slip));
                at = partner(text, at + 1);
            } else if (Token.isSeparator(text, at)) {
                at++;
            } else {
                Token token = Token.startingAt(text, at, to);
                token = token.type() == Token.Type.OTHER && at == from ? asNumber(text, token) : token;
                if (token.type() == Token.Type.OTHER && bareAuthors && pr && token.end() == to) {
                    token = asAuthor(text, token);
                }
                if (token.type() == Token.Type.OTHER && !token.value().equals("!") || isClosing(token)) {
                    return List.of();
                }
                pr |= token.type() == Token.Type.REF;
                credit |= token.type() == Token.Type.AUTHOR || token.type() == Token.Type.COMMIT;
                tokens.add(token);
                at = token.end();
            }
        }
        return pr || credit ? tokens : List.of();
    }

    /** "(12, @a)" is how a browser copies a link whose text has no "#". */
    private static Token asNumber(Text text, Token token) {
        int number = text.plain().startsWith(", @", token.end())
                ? RepoLink.number(text.plain(), token.start(), token.end())
                : -1;
        return number < 0
                ? token
                : new Token(
                        Token.Type.REF, token.start(), token.end(), token.value(), new Ref(number, null, null), null);
    }

    /** A committer's name, as generators print it from git: with a mail address, or after the commit's hash. */
    static List<Token> person(Text text, int open, int close) {
        String inner = text.plain().substring(open + 1, close);
        int mail = inner.lastIndexOf(' ');
        boolean mailed = mail > 0
                && inner.indexOf('@', mail) > mail + 2
                && (inner.endsWith(">") || String.valueOf(text.urlAt(close - 1)).startsWith("mailto:"));
        boolean afterHash = open > 1
                && !Token.isSeparator(text, open - 2)
                && Token.endingAt(text, open - 1).type() == Token.Type.COMMIT
                && inner.split(" ", -1).length <= MAX_NAME_WORDS
                && !inner.isEmpty()
                && Character.isUpperCase(inner.charAt(0));
        return mailed || afterHash
                ? List.of(new Token(
                        Token.Type.AUTHOR, open + 1, close, mailed ? inner.substring(0, mail) : inner, null, null))
                : List.of();
    }

    private static Token asAuthor(Text text, Token token) {
        String name = text.plain().substring(token.start(), token.end());
        boolean listed = text.plain().startsWith(", ", token.start() - 2) && Token.isLogin(name);
        return listed
                ? new Token(Token.Type.AUTHOR, token.start(), token.end(), name, null, Token.misspelt(name, name))
                : token;
    }

    static boolean have(List<Token> tokens, Token.Type type) {
        for (Token token : tokens) {
            if (token.type() == type) {
                return true;
            }
        }
        return false;
    }
}
