package dev.relnotes.parse.attribution;

import dev.relnotes.impact.Advisories;
import dev.relnotes.model.Ref;
import dev.relnotes.model.Warning;
import dev.relnotes.outline.Text;
import dev.relnotes.parse.attribution.Attribution.Slip;
import dev.relnotes.parse.words.RepoLink;
import dev.relnotes.parse.words.Repository;
import dev.relnotes.parse.words.Spelled;
import dev.relnotes.parse.words.Words;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A word of an attribution.
 *
 * @param value the author's name, the commit's hash, or else the word in lower case
 * @param slip what is wrong with how it was written
 */
public record AttributionToken(
        Type type,
        int start,
        int end,
        String value,
        @Nullable Ref ref,
        @Nullable Slip slip) {
    /** What a word is. A {@code FILLER} may stand between the others; {@code NAME} is {@code #name}. */
    public enum Type {
        REF,
        /** A number that the entry closes. */
        ISSUE,
        AUTHOR,
        NAME,
        COMMIT,
        ADVISORY,
        FILLER,
        OTHER
    }

    private static final Set<String> FILLERS = Words.set(
            "by in with and via thanks thx co-authored pr prs pull mr bot backport upstream w closes fixes resolves refs - – — /");
    private static final int MIN_HASH = 7;
    private static final int MAX_HASH = 64;

    static boolean isSeparator(Text text, int index) {
        String plain = text.plain();
        char c = plain.charAt(index);
        return switch (c) {
            case ' ', '\n', ',', ';', '&', '(', ')', '[', ']', '，', '（', '）' ->
                !text.has(index, Text.CODE | Text.PERSON);
            case '/' ->
                plain.startsWith("#", index + 1) && index > 0 && Character.isDigit(plain.charAt(index - 1))
                        || plain.startsWith("@", index + 1)
                                && !plain.startsWith("/", index + 2)
                                && text.urlAt(index) == null;
            default -> false;
        };
    }

    /** The word that ends at {@code end}. */
    static AttributionToken endingAt(Text text, int end) {
        int start = end;
        while (start > 0 && !isSeparator(text, start - 1) && (start == end || !startsLinkedNumber(text, start))) {
            start--;
        }
        return of(text, start, end);
    }

    /** A link needs no space before it: "frontend[#12](...)". */
    private static boolean startsLinkedNumber(Text text, int at) {
        String url = text.plain().charAt(at) == '#' ? text.urlAt(at) : null;
        return url != null && !url.equals(text.urlAt(at - 1));
    }

    /** The word that starts at {@code start}, which may close with ":" or "!". */
    public static AttributionToken startingAt(Text text, int start, int limit) {
        int end = start;
        while (end < limit && !isSeparator(text, end)) {
            end++;
        }
        while (end > start + 1 && ":!".indexOf(text.plain().charAt(end - 1)) >= 0) {
            end--;
        }
        return of(text, start, end);
    }

    private static AttributionToken of(Text text, int start, int end) {
        String word = text.plain().substring(start, end);
        if (text.has(start, Text.PERSON) && text.has(end - 1, Text.PERSON)) {
            return new AttributionToken(Type.AUTHOR, start, end, word.replace('\n', ' '), null, null);
        }
        String url = text.urlAt(start);
        RepoLink link = RepoLink.parse(url);
        String hash = word.substring(word.startsWith("$") ? 1 : word.indexOf('/') > 0 ? word.indexOf('@') + 1 : 0);
        boolean code = text.has(start, Text.CODE);
        if (isHash(hash, link != null && link.isCommit() || hash.length() < word.length())
                && (link == null ? !code : link.isCommit())) {
            return new AttributionToken(Type.COMMIT, start, end, hash, null, null);
        }
        if (code && url == null) {
            boolean mail = word.endsWith(">") && word.indexOf(" <") > 0 && word.indexOf('@') > word.indexOf(" <");
            return new AttributionToken(
                    mail ? Type.AUTHOR : Type.OTHER,
                    start,
                    end,
                    mail ? word.substring(0, word.indexOf(" <")) : word,
                    null,
                    null);
        }
        AttributionToken ref = reference(word, start, url, link);
        return ref != null ? ref : named(word, start, url);
    }

    private static @Nullable AttributionToken reference(
            String word, int start, @Nullable String url, @Nullable RepoLink link) {
        int end = start + word.length();
        RepoLink written = RepoLink.parse(word);
        if (written != null) {
            return written.number() >= 0
                    ? new AttributionToken(
                            Type.REF, start, end, word, new Ref(written.number(), written.repo(), word), null)
                    : written.isCommit() && isHash(written.rest(), true)
                            ? new AttributionToken(Type.COMMIT, start, end, written.rest(), null, null)
                            : null;
        }
        int linked = link == null ? -1 : link.number();
        int sign = word.startsWith("GH-") ? 2 : word.startsWith("!") ? 0 : word.indexOf('#');
        int number = sign < 0 && linked < 0 ? -1 : Spelled.number(word, sign + 1, word.length());
        String qualifier = sign > 0 && word.charAt(sign) == '#' ? word.substring(0, sign) : "";
        String repo = Spelled.asRepo(qualifier) ? qualifier : null;
        // "#000000" is a colour.
        if (number < 0
                || word.startsWith("#0") && linked < 0
                || repo == null && !qualifier.isEmpty() && linked < 0 && !qualifier.equalsIgnoreCase("PR")) {
            return null;
        }
        if (link == null || url == null || linked < 0) {
            return new AttributionToken(
                    Type.REF,
                    start,
                    end,
                    word,
                    repo == null
                            ? new Ref(number, null, null)
                            : Repository.onGitHub(repo).pull(number),
                    null);
        }
        if (linked == number) {
            return new AttributionToken(Type.REF, start, end, word, new Ref(number, link.repo(), url), null);
        }
        Ref rebuilt = repo == null || repo.equalsIgnoreCase(link.repo())
                ? new Ref(number, link.repo(), link.withNumber(number), url)
                : Repository.onGitHub(repo).pull(number);
        return new AttributionToken(
                Type.REF,
                start,
                end,
                word,
                rebuilt,
                new Slip(
                        Warning.Rule.LINK_MISMATCH,
                        "#" + number + " links to number " + linked + "; read as #" + number));
    }

    private static AttributionToken named(String word, int start, @Nullable String url) {
        int end = start + word.length();
        int signs = 0;
        while (word.startsWith("@", signs)) {
            signs++;
        }
        String name = word.substring(word.startsWith("#") ? 1 : signs);
        if (Spelled.asLogin(name)) {
            boolean profile = url != null
                    && (url.equalsIgnoreCase(Repository.GITHUB + name)
                            || url.equalsIgnoreCase(Repository.GITHUB + "apps/" + name));
            if (signs > 0 || profile || word.startsWith("#")) {
                Slip slip = name.length() + 1 < word.length() || word.startsWith("#") ? misspelt(word, name) : null;
                return new AttributionToken(
                        word.startsWith("#") ? Type.NAME : Type.AUTHOR, start, end, name, null, slip);
            }
        }
        String lower = word.toLowerCase(Locale.ROOT);
        Type type = Advisories.opens(word)
                ? Type.ADVISORY
                : lower.isEmpty() || FILLERS.contains(lower) ? Type.FILLER : Type.OTHER;
        return new AttributionToken(type, start, end, lower, null, null);
    }

    private static Slip misspelt(String word, String name) {
        return new Slip(Warning.Rule.ATTRIBUTION, "read '" + word + "' as @" + name);
    }

    /** A token that stands for no word, and only carries a slip. */
    static AttributionToken slip(int at, String message) {
        return new AttributionToken(Type.FILLER, at, at, "", null, new Slip(Warning.Rule.ATTRIBUTION, message));
    }

    static boolean any(List<AttributionToken> tokens, Type type) {
        for (AttributionToken token : tokens) {
            if (token.type == type) {
                return true;
            }
        }
        return false;
    }

    /** "PR", "Pull" or "MR". */
    boolean labelsPull() {
        return is("pr") || is("pull") || is("mr");
    }

    AttributionToken asIssue() {
        return new AttributionToken(Type.ISSUE, start, end, value, ref, null);
    }

    /** This word as an author whose "@" was forgotten, if it can be one. */
    public AttributionToken asForgottenAuthor(Text text) {
        String name = text.plain().substring(start, end);
        boolean listed = text.plain().startsWith(", ", start - 2) && Spelled.asLogin(name);
        return listed ? new AttributionToken(Type.AUTHOR, start, end, name, null, misspelt(name, name)) : this;
    }

    /** Unless something else vouches for it, a hash needs a digit and a letter: "defaced" and "1048576" are none. */
    private static boolean isHash(String word, boolean vouched) {
        if (word.length() < MIN_HASH || word.length() > MAX_HASH) {
            return false;
        }
        int digits = 0;
        for (int i = 0; i < word.length(); i++) {
            char c = word.charAt(i);
            if (c >= '0' && c <= '9') {
                digits++;
            } else if (c < 'a' || c > 'f') {
                return false;
            }
        }
        return vouched || digits > 0 && digits < word.length();
    }

    boolean is(String filler) {
        return type == Type.FILLER && value.equals(filler);
    }
}
