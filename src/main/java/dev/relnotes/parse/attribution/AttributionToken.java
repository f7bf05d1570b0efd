package dev.relnotes.parse.attribution;

import dev.relnotes.model.Ref;
import dev.relnotes.model.Warning;
import dev.relnotes.outline.Text;
import dev.relnotes.parse.attribution.Attribution.Slip;
import dev.relnotes.parse.words.Spelled;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One word of an attribution such as "by @ada in #12", with its offsets in the entry's text.
 *
 * @param value the author's name, the commit's hash, a number as it was written, or else the word in lower case
 * @param slip a typing mistake in the word, which becomes a warning
 */
public record AttributionToken(
        TokenType type,
        int start,
        int end,
        String value,
        @Nullable Ref ref,
        @Nullable Slip slip) {
    AttributionToken(TokenType type, int start, int end, String value) {
        this(type, start, end, value, null, null);
    }

    /**
     * Whether a character separates two words of a credit such as "(#12, @ada)". A slash does so only in "#1/#2" and
     * "@ada/@bo". A space inside a name that links to a user's profile does not.
     */
    static boolean isSeparator(Text text, int index) {
        return switch (text.plain().charAt(index)) {
            case '/' -> isSlashInList(text, index);
            case ' ' -> People.linkedAt(text, index) == null && !text.has(index, Text.CODE | Text.PERSON);
            case '\n', ',', ';', '&', '(', ')', '[', ']', '，', '（', '）' -> !text.has(index, Text.CODE | Text.PERSON);
            default -> false;
        };
    }

    private static boolean isSlashInList(Text text, int slash) {
        String plain = text.plain();
        if (plain.startsWith("/#", slash)) {
            return slash > 0 && Character.isDigit(plain.charAt(slash - 1));
        }
        return plain.startsWith("/@", slash) && !plain.startsWith("/", slash + 2) && text.urlAt(slash) == null;
    }

    static AttributionToken endingAt(Text text, int end) {
        int start = end;
        while (start > 0 && !isSeparator(text, start - 1) && (start == end || !startsLinkedNumber(text, start))) {
            start--;
        }
        return WordClassifier.classify(text, start, end);
    }

    /**
     * Whether a linked number starts at this offset. It counts as a new word even with no space before it, as in
     * "frontend[#12](...)".
     */
    private static boolean startsLinkedNumber(Text text, int at) {
        String url = text.urlAt(at);
        return text.plain().charAt(at) == '#' && url != null && !url.equals(text.urlAt(at - 1));
    }

    /** Reads the word that starts at {@code start}, leaving out a ":" or "!" that closes it. */
    public static AttributionToken startingAt(Text text, int start, int limit) {
        int end = start;
        while (end < limit && !isSeparator(text, end)) {
            end++;
        }
        while (end > start + 1 && ":!".indexOf(text.plain().charAt(end - 1)) >= 0) {
            end--;
        }
        return WordClassifier.classify(text, start, end);
    }

    /**
     * Makes a token with no text, which only carries a warning about the punctuation of an entry's credit, such as the
     * unclosed bracket in "(#12, @ada".
     */
    static AttributionToken slip(int at, String message) {
        return new AttributionToken(TokenType.FILLER, at, at, "", null, new Slip(Warning.Rule.ATTRIBUTION, message));
    }

    static boolean any(List<AttributionToken> tokens, TokenType type) {
        return tokens.stream().anyMatch(token -> token.is(type));
    }

    /** Whether this word announces a pull request's number, as "PR" does in "PR #12". */
    boolean labelsPull() {
        return is("pr") || is("pull") || is("mr");
    }

    AttributionToken asIssue() {
        return new AttributionToken(TokenType.ISSUE, start, end, value, ref, null);
    }

    /** Reads the "ada" of "(#12, ada)" as an author whose "@" was forgotten. Any other word is returned unchanged. */
    public AttributionToken asForgottenAuthor(Text text) {
        String name = text.plain().substring(start, end);
        boolean listed = text.plain().startsWith(", ", start - 2) && Spelled.asLogin(name);
        return listed
                ? new AttributionToken(TokenType.AUTHOR, start, end, name, null, Slip.misspelt(name, name))
                : this;
    }

    boolean is(TokenType wanted) {
        return type == wanted;
    }

    boolean is(String filler) {
        return type == TokenType.FILLER && value.equals(filler);
    }
}
