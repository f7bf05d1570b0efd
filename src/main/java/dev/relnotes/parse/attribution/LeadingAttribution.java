package dev.relnotes.parse.attribution;

import dev.relnotes.outline.Text;
import dev.relnotes.parse.words.Emoji;
import java.util.ArrayList;
import java.util.List;

/** Reads an attribution that opens a text: {@code #1: text}, {@code #1 1a2b3c4 Thanks @a! - text}, {@code (#1, @a) text}. */
final class LeadingAttribution {
    private static final String GAP = " \n,&:!-–";

    private LeadingAttribution() {}

    static Attribution of(Text text, AttributionStyle style) {
        String plain = text.plain();
        List<AttributionToken> tokens = new ArrayList<>();
        boolean bracketed = false;
        int end = 0;
        int at = 0;
        while (at < plain.length()) {
            int close = BracketedAttribution.opens(plain.charAt(at)) ? BracketedAttribution.partner(text, at) : -1;
            List<AttributionToken> next =
                    close > 0 ? BracketedAttribution.tokens(text, at + 1, close, style) : word(text, at, tokens);
            if (next.isEmpty()) {
                break;
            }
            bracketed |= close > 0;
            tokens.addAll(next);
            at = close > 0 ? close + 1 : next.get(0).end();
            at += plain.startsWith("[bot]", at) ? "[bot]".length() : 0;
            end = close > 0 || next.get(0).type() != AttributionToken.Type.FILLER ? at : end;
            at = skipGap(text, at);
        }
        int rest = skipGap(text, end);
        // "#12 was reverted" is a sentence; a link, brackets, a colon or a capital letter set an attribution apart.
        if (end > 0
                && (bracketed
                        || text.urlAt(0) != null
                        || rest > end + 1
                        || rest == plain.length()
                        || !Character.isLowerCase(plain.charAt(rest))
                        || tokens.get(0).type() == AttributionToken.Type.COMMIT)) {
            return Attribution.of(tokens, List.of(), text.from(rest));
        }
        return Attribution.none(text);
    }

    private static List<AttributionToken> word(Text text, int at, List<AttributionToken> before) {
        AttributionToken token = AttributionToken.startingAt(text, at, text.length());
        AttributionToken last = before.isEmpty() ? null : before.get(before.size() - 1);
        boolean fits = switch (token.type()) {
            case REF, COMMIT -> last == null || last.type() != AttributionToken.Type.AUTHOR;
            case AUTHOR ->
                last != null
                        && (last.is("thanks")
                                || last.is("and")
                                || last.type() == AttributionToken.Type.AUTHOR
                                        && text.plain().charAt(last.end()) == ',');
            case FILLER -> last != null && (token.is("thanks") || token.is("and") || token.is("/"));
            default -> false;
        };
        return fits ? List.of(token) : List.of();
    }

    /** A dash is a gap only where it stands alone: "--flag" is the text. */
    private static int skipGap(Text text, int from) {
        String plain = text.plain();
        int at = from;
        while (at < plain.length() && !text.has(at, Text.CODE)) {
            char c = plain.charAt(at);
            boolean slash = c == '/' && plain.startsWith("#", at + 1);
            if (!slash && GAP.indexOf(c) < 0
                    || c == '-' && !plain.startsWith(" ", at + 1)
                    || c == ':' && Emoji.end(plain, at) > at) {
                break;
            }
            at++;
        }
        return at;
    }
}
