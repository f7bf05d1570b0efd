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
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Decides from its spelling and its link whether a word is a pull request, an author, a commit or none of these. */
record WordClassifier(
        String word,
        int start,
        @Nullable String url,
        @Nullable RepoLink link) {
    private static final Set<String> FILLERS = Words.set("""
            by in with and via thanks thx co-authored pr prs pull mr bot backport upstream w closes fixes resolves
            refs - -- – — /""");
    private static final Pattern BEFORE_NAME =
            Pattern.compile("(?i)(?:^|[(\\n]|(?:\\bby|\\band|thanks(?: to)?|[,.&–—-]) )\\z");
    private static final Pattern HANDLE = Pattern.compile("(?<signs>#|@++)(?<name>\\w[\\w-]*+)");
    private static final Pattern HASH = Pattern.compile("(?<owner>\\$|[^@/]++/[^@]*+@)?(?<hash>[0-9a-f]{7,64})");
    private static final Pattern DIGITS_OR_LETTERS = Pattern.compile("\\d++|[a-f]++");
    private static final Pattern NUMBER = Pattern.compile("(?:(?i:GH)-|(?<qualifier>[^#!]*+)[#!])?(?<digits>\\d{1,9})");

    static AttributionToken classify(Text text, int start, int end) {
        String word = text.plain().substring(start, end);
        if (text.has(start, Text.PERSON) && text.has(end - 1, Text.PERSON)) {
            return new AttributionToken(TokenType.AUTHOR, start, end, word.replace('\n', ' '));
        }
        String login = People.linkedAt(text, start);
        if (login != null && (login.equalsIgnoreCase(word) || isCreditedName(text, start, word))) {
            return new AttributionToken(TokenType.AUTHOR, start, end, login.equalsIgnoreCase(word) ? word : login);
        }
        String url = text.urlAt(start);
        WordClassifier classifier = new WordClassifier(word, start, url, RepoLink.parse(url));
        boolean code = text.has(start, Text.CODE);
        if (code && url == null) {
            return classifier.codeSpan();
        }
        String hash = classifier.hash();
        if (hash != null && (!code || classifier.link != null)) {
            return classifier.token(TokenType.COMMIT, hash);
        }
        AttributionToken reference = classifier.reference();
        return reference == null ? classifier.named() : reference;
    }

    /**
     * Reads a code span as an author's name. That works only for a name with a mail address: {@code Ada
     * <ada@example.com>}.
     */
    private AttributionToken codeSpan() {
        int mail = word.indexOf(" <");
        if (word.endsWith(">") && mail > 0 && word.indexOf('@') > mail) {
            return token(TokenType.AUTHOR, word.substring(0, mail));
        }
        return token(TokenType.OTHER, word);
    }

    /**
     * Returns the commit hash that a word spells, or null. A hash with no link and no "owner/repo@" in front must have
     * both a digit and a letter, which rules out "defaced" and "1048576".
     */
    private @Nullable String hash() {
        Matcher match = HASH.matcher(word);
        if (!match.matches() || (link != null && !link.isCommit())) {
            return null;
        }
        boolean certain = link != null
                || match.group("owner") != null
                || !DIGITS_OR_LETTERS.matcher(word).matches();
        return certain ? match.group("hash") : null;
    }

    /**
     * Reads a word as a pull request or commit. The word may be "#12", "acme/rocket#12", "GH-12", "!12", a linked "12",
     * or a web address.
     */
    private @Nullable AttributionToken reference() {
        RepoLink written = RepoLink.parse(word);
        if (written != null) {
            if (written.number() >= 0) {
                return ref(new Ref(written.number(), written.repo(), word), null);
            }
            boolean commit = written.isCommit() && HASH.matcher(written.rest()).matches();
            return commit ? token(TokenType.COMMIT, written.rest()) : null;
        }
        Matcher match = NUMBER.matcher(word);
        if (!match.matches()) {
            return null;
        }
        int number = Integer.parseInt(match.group("digits"));
        String qualifier = Objects.requireNonNullElse(match.group("qualifier"), "");
        Ref inNamedRepo = inRepo(qualifier, number);
        if (link != null && link.number() >= 0) {
            return linkedNumber(number, inNamedRepo, link);
        }
        if (inNamedRepo != null) {
            return ref(inNamedRepo, null);
        }
        boolean colour = word.startsWith("#0");
        boolean signed = match.start("digits") > 0 && (qualifier.isEmpty() || qualifier.matches("(?i)PR|MR|GH"));
        return signed && !colour ? ref(new Ref(number, null, null), null) : null;
    }

    /** When "#12" links to pull request 21, the written number is believed, and the link becomes a warning. */
    private AttributionToken linkedNumber(int number, @Nullable Ref inNamedRepo, RepoLink target) {
        if (target.number() == number) {
            return ref(new Ref(number, target.repo(), url), null);
        }
        String message = "#" + number + " links to number " + target.number() + "; read as #" + number;
        Slip slip = new Slip(Warning.Rule.LINK_MISMATCH, message);
        if (inNamedRepo != null && !target.repo().equalsIgnoreCase(inNamedRepo.repo())) {
            return ref(inNamedRepo, slip);
        }
        return ref(new Ref(number, target.repo(), target.withNumber(number), url), slip);
    }

    private AttributionToken named() {
        Matcher handle = HANDLE.matcher(word);
        if (handle.matches()) {
            String name = handle.group("name");
            if (handle.group("signs").equals("@")) {
                return token(TokenType.AUTHOR, name);
            }
            TokenType type = word.startsWith("#") ? TokenType.NAME : TokenType.AUTHOR;
            return new AttributionToken(type, start, start + word.length(), name, null, Slip.misspelt(word, name));
        }
        String lower = word.toLowerCase(Locale.ROOT);
        if (Advisories.opens(word)) {
            return token(TokenType.ADVISORY, lower);
        }
        return token(lower.isEmpty() || FILLERS.contains(lower) ? TokenType.FILLER : TokenType.OTHER, lower);
    }

    /**
     * Whether a link such as "[Ada Example](https://github.com/ada)" names an entry's author. It could also name a
     * company, so it counts only after words that give credit, such as "by" or "thanks to".
     */
    private static boolean isCreditedName(Text text, int start, String word) {
        String before = text.plain().substring(Math.max(0, start - "thanks to ".length()), start);
        boolean name = People.isFullName(word) || (People.isLogin(word) && before.endsWith("by "));
        return name && BEFORE_NAME.matcher(before).find();
    }

    private AttributionToken token(TokenType type, String value) {
        return new AttributionToken(type, start, start + word.length(), value);
    }

    private AttributionToken ref(Ref ref, @Nullable Slip slip) {
        return new AttributionToken(TokenType.REF, start, start + word.length(), word, ref, slip);
    }

    /**
     * Makes a reference to a numbered pull request in another repository. The form "group/project!42" means GitLab,
     * where a project may lie in nested groups.
     */
    private @Nullable Ref inRepo(String name, int number) {
        if (word.contains("!") && Spelled.asGitLabProject(name)) {
            return Repository.onGitLab(name).pull(number);
        }
        return Spelled.asRepo(name) ? Repository.onGitHub(name).pull(number) : null;
    }
}
