package dev.relnotes.parse.attribution;

import dev.relnotes.outline.Text;
import dev.relnotes.parse.words.Vocabulary;
import dev.relnotes.parse.words.Words;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Recognises a person who is named without an "@": by a full name, a bare login or a link to a profile. */
final class People {
    private static final String WORD = "\\p{Lu}(?:\\.|[\\p{L}\\p{M}'’-]*+)";
    private static final String PARTICLES = "(?:(?:van|von|de|der|den|da|di|del|le|la|dos)\\s){0,2}";

    /** The pattern of a name with two to four parts, such as "Ada Example" or "Bo K. van Example". */
    static final String FULL_NAME = WORD + "(?:\\s" + PARTICLES + WORD + "){1,3}";

    private static final Pattern FULL = Pattern.compile(FULL_NAME);
    private static final Pattern WORD_GAP = Pattern.compile("[\\s-]");
    private static final Pattern LOGIN = Pattern.compile("[A-Za-z][\\w-]++");

    /**
     * Matches words that could pass for a user name but are none, such as "v2", "ROCKET-12", a commit's hash,
     * "untested" and "finally".
     */
    private static final Pattern NO_LOGIN =
            Pattern.compile("v\\d++|[A-Z\\d_-]++|\\w++-\\d++|[0-9a-f]{7,}|[a-z-]{4,}(?:ed|ly|ing|tion)");

    private static final Pattern PROFILE =
            Pattern.compile("https?://(?:www\\.)?git(?:hub|lab)\\.com/(?:apps/)?(\\w[\\w-]*+)/?");
    private static final Set<String> NO_NAMES = Words.set("""
            only api change changes breaking windows linux server mode support edition issue release version feature
            enterprise experimental deprecated required part beta alpha cloud web security fix incompatible
            compatible backwards backward action major minor main master regression partial again backport macos
            optional default preview follow followup revert upstream others all everyone etc client wip""");

    private People() {}

    static boolean isFullName(String words) {
        return FULL.matcher(words).matches() && !hasOrdinaryWord(words);
    }

    /** Whether a word, in a place where authors are named, can be a login such as "ada" and is no remark. */
    static boolean isLogin(String word) {
        return LOGIN.matcher(word).matches()
                && !NO_LOGIN.matcher(word).matches()
                && !hasOrdinaryWord(word)
                && !Vocabulary.meaning(word).isKnownHeading();
    }

    /**
     * Whether words that might be an author's name contain a common word that rules this out, as "Windows Server" and
     * "experimental" do.
     */
    static boolean hasOrdinaryWord(String words) {
        return WORD_GAP.splitAsStream(words.toLowerCase(Locale.ROOT)).anyMatch(NO_NAMES::contains);
    }

    /** Returns the login whose profile on GitHub or GitLab the text links to at this offset, or null. */
    static @Nullable String linkedAt(Text text, int index) {
        String url = text.urlAt(index);
        if (url == null) {
            return null;
        }
        Matcher profile = PROFILE.matcher(url);
        return profile.matches() ? profile.group(1) : null;
    }
}
