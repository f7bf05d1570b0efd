package dev.relnotes.parse.attribution;

import dev.relnotes.outline.Text;
import dev.relnotes.parse.words.Emoji;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** Reads an attribution that opens an entry, as in "#12: Add fins" or "#12 1a2b3c4 Thanks @ada! - Add fins". */
final class LeadingAttribution {

    private static final Pattern AFTER_AUTHOR = Pattern.compile(": | [-–—] |, @| \\p{Lu}\\p{Ll}");

    private LeadingAttribution() {}

    static Attribution of(Text text, AttributionStyle style) {
        String plain = text.plain();
        List<AttributionToken> tokens = new ArrayList<>();
        boolean bracketed = false;
        int end = 0;
        int at = 0;
        while (at < plain.length()) {
            int close = BracketedAttribution.opens(plain.charAt(at)) ? BracketedAttribution.partner(text, at) : -1;
            AttributionToken word = wordAt(text, at, tokens);
            if (close > 0 && tokens.addAll(BracketedAttribution.tokens(text, at + 1, close, style))) {
                bracketed = true;
                at = close + 1;
            } else if (close < 0 && mayFollow(word, tokens, text)) {
                tokens.add(word);
                at = word.end();
            } else {
                break;
            }
            if (plain.startsWith("[bot]", at)) {
                at += "[bot]".length();
            }
            if (close > 0 || !word.is(TokenType.FILLER)) {
                end = at;
            }
            at = skipGap(text, at);
        }
        int rest = skipGap(text, end);
        // A number that opens an entry is the entry's pull request only if a link, brackets, a colon or a capital
        // letter sets it apart from the words after it. In "#12 was reverted" it is part of the sentence.
        boolean runsOn = rest <= end + 1 && rest < plain.length() && Character.isLowerCase(plain.charAt(rest));
        boolean setApart = bracketed || text.urlAt(0) != null || !runsOn;
        if (end > 0 && (setApart || tokens.get(0).is(TokenType.COMMIT))) {
            return Attribution.of(tokens, List.of(), text.from(rest));
        }
        return Attribution.none(text);
    }

    /**
     * Reads one word of the credit that opens an entry. After a linked number with no "#", a bold word is the author,
     * as in "[12](...) **ada**: Add fins".
     */
    private static AttributionToken wordAt(Text text, int at, List<AttributionToken> before) {
        AttributionToken word = AttributionToken.startingAt(text, at, text.length());
        String written = text.plain().substring(at, word.end());
        boolean afterPlainNumber =
                !before.isEmpty() && before.get(before.size() - 1).value().matches("\\d++");
        if (afterPlainNumber && text.styledTo(at, Text.STRONG) == word.end() && People.isLogin(written)) {
            return new AttributionToken(TokenType.AUTHOR, at, word.end(), written);
        }
        return word;
    }

    private static boolean mayFollow(AttributionToken word, List<AttributionToken> before, Text text) {
        boolean setOff = AFTER_AUTHOR
                .matcher(text.plain())
                .region(word.end(), text.length())
                .lookingAt();
        if (before.isEmpty()) {
            // A word with "@" that opens an entry is an author only if it is linked or bold, since "@Inject: allow
            // lists" names an annotation.
            boolean author = word.is(TokenType.AUTHOR)
                    && setOff
                    && (text.urlAt(word.start()) != null || text.has(word.start(), Text.STRONG))
                    && text.plain().startsWith("@");
            return author || word.is(TokenType.REF) || word.is(TokenType.COMMIT);
        }
        AttributionToken last = before.get(before.size() - 1);
        boolean inListOfAuthors = last.is(TokenType.AUTHOR) && text.plain().startsWith(",", last.end());
        boolean announced = last.is("thanks") || last.is("and") || last.is("by") || inListOfAuthors;
        return switch (word.type()) {
            case REF, COMMIT -> !last.is(TokenType.AUTHOR);
            case AUTHOR -> announced || (last.is(TokenType.REF) && (setOff || text.has(word.start(), Text.STRONG)));
            default -> word.is("thanks") || word.is("and") || word.is("by") || word.is("/");
        };
    }

    private static int skipGap(Text text, int from) {
        int at = from;
        while (at < text.length() && !text.has(at, Text.CODE) && isGap(text.plain(), at)) {
            at++;
        }
        return at;
    }

    /**
     * Whether a character is punctuation between an opening pull request and the entry's text, like the colon in "#12:
     * Add fins". The dashes of "--flag" and the colons of ":bug:" belong to the text.
     */
    private static boolean isGap(String plain, int at) {
        return switch (plain.charAt(at)) {
            case '/' -> plain.startsWith("#", at + 1);
            case '-' -> plain.startsWith(" ", at + 1);
            case ':' -> Emoji.end(plain, at) == at;
            default -> " \n,&!–—".indexOf(plain.charAt(at)) >= 0;
        };
    }
}
