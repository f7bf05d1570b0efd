package dev.relnotes.parse.attribution;

import dev.relnotes.outline.Text;
import dev.relnotes.parse.words.Words;
import dev.relnotes.util.KeywordPrefilter;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads credits that are written in words, such as "Thanks to @ada." or "Added by Ada Example in #12". */
final class CreditPhrases {
    private static final int MAX_LINE = 400;
    private static final String THANKS = "(?:thanks|thank you|thx|kudos|credits?|props)(?: go(?:es)?)?(?: to|[,:])?";
    private static final String MADE_BY = "(?:(?:contributed|contribution|patch|authored|submitted|pr|pull request) by"
            + "|(?:patch|contribution) from|courtesy of)";
    private static final String DONE_BY =
            "(?:added|changed|deprecated|fix|fixed|implemented|removed|updated|written) by";
    private static final String FIELD = "(?:authors?|contributors?|by):";

    /** Matches the words that open a line which only credits someone, such as "Thanks to" or "Contributed by". */
    private static final Pattern LABEL =
            Pattern.compile("(?i)(?:" + String.join("|", THANKS, MADE_BY, DONE_BY, FIELD, "by") + ")\\s");

    /**
     * Matches words that introduce an entry's author, such as "Thanks to". The words "Fixed by" count only at the start
     * of a sentence, since "a leak that was fixed by Ada" may tell of another change.
     */
    private static final Pattern PHRASE = Pattern.compile(
            "(?i)\\b(?:" + THANKS + "|" + MADE_BY + "|(?<=^|[.!]\\s|[(\\n])(?:" + DONE_BY + "|" + FIELD + "|by))\\s");

    /** Every match of {@link #PHRASE} has one of these words, and most entries have none. */
    private static final KeywordPrefilter KEYWORDS =
            new KeywordPrefilter(List.of("thank thx kudos credit props by patch_from contribut courtesy author"));

    private static final Pattern PERSON = Pattern.compile("@\\w[\\w-]*+(?!/)|" + People.FULL_NAME + "|\\w[\\w-]*+");
    private static final Pattern AND = Pattern.compile("(?:,?\\s(?:and|&)|,)\\s");
    private static final Pattern HANDLE_AFTER_NAME = Pattern.compile("\\s\\(@(\\w[\\w-]*+)\\)");
    private static final String FOR_THE_WORK =
            "\\sfor (?:\\w++ ){0,2}?(?:fix|patch|PR|pull request|contribut|implement)";

    /**
     * Matches what may follow the name in a credit such as "Thanks to Ada." It does not match "for the report" or "for
     * testing", since a person who is thanked for those is not the change's author.
     */
    private static final Pattern END_OF_CREDIT =
            Pattern.compile("$|[.!;)\\]\\n]|\\s[(\\[#]|\\sin (?:[#!]|http|PR|[Pp]ull)|" + FOR_THE_WORK);

    /** A person who is named in a credit, and the offsets of the name. */
    private record Person(String name, int start, int end) {}

    private static final Set<String> ISSUE_WORDS = Words.set("issue issues closes fixes resolves refs");
    private static final Set<String> WORK_WORDS = Words.set("added fixed implemented merged contributed merge commit");
    private static final Set<String> JOINING_WORDS = Words.set("request requests regards to for the fix patch ! :");

    private CreditPhrases() {}

    /** Returns the people whom a sentence of the text thanks for the change, or names as having made it. */
    static List<String> authorsIn(Text text) {
        if (!KEYWORDS.passes(text.plain())) {
            return List.of();
        }
        List<String> authors = new ArrayList<>();
        Matcher phrase = PHRASE.matcher(text.plain());
        while (phrase.find()) {
            if (!text.has(phrase.start(), Text.CODE)) {
                peopleAfter(text, phrase).forEach(person -> authors.add(person.name));
            }
        }
        return authors;
    }

    /**
     * Reads a line that holds only a credit, such as "By @ada in #12" or "PR: #12". For any other line, the result has
     * no pull requests or authors.
     */
    static Attribution line(Text line) {
        if (line.length() > MAX_LINE) {
            return Attribution.none(line);
        }
        Text marked = line;
        int start = 0;
        Matcher label = LABEL.matcher(line.plain());
        if (label.lookingAt()) {
            start = label.end();
            for (Person person : peopleAfter(line, label)) {
                if (line.plain().substring(person.start, person.end).equals(person.name)) {
                    marked = marked.styled(person.start, person.end, Text.PERSON);
                }
            }
        }
        Attribution found = Attribution.of(creditWords(marked.slice(start, line.length())), List.of(), Text.EMPTY);
        // A bare "@Inject" in a list is more likely an annotation than an author.
        boolean announced =
                start > 0 || line.plain().contains(" by ") || line.urlAt(0) != null || line.has(0, Text.PERSON);
        boolean bareHandle =
                !announced && found.prs().isEmpty() && found.commits().isEmpty();
        if (found.isEmpty() || bareHandle) {
            return Attribution.none(line);
        }
        return found.hasOnlyIssues() ? found.asIssues() : found;
    }

    /**
     * Returns the pull requests, issues and authors in a line such as "By @ada in #12". The result is empty if the line
     * has any word that does not belong in such a credit.
     */
    private static List<AttributionToken> creditWords(Text line) {
        List<AttributionToken> credits = new ArrayList<>();
        int end = line.plain().replaceFirst("[.!]$", "").length();
        boolean issues = false;
        boolean reporters = false;
        int at = 0;
        while (at < end) {
            if (AttributionToken.isSeparator(line, at)) {
                at++;
                continue;
            }
            AttributionToken word = AttributionToken.startingAt(line, at, end);
            at = word.end();
            if (word.is(TokenType.REF)) {
                credits.add(issues ? word.asIssue() : word);
            } else if (word.is(TokenType.COMMIT) || (word.is(TokenType.AUTHOR) && !reporters)) {
                credits.add(word);
            } else if (ISSUE_WORDS.contains(word.value())) {
                issues = true;
            } else if (word.value().equals("reported") || word.value().equals("reviewed")) {
                reporters = true;
                issues = true;
            } else if (WORK_WORDS.contains(word.value()) || word.labelsPull()) {
                reporters = false;
                issues = false;
            } else if (!word.is(TokenType.FILLER)
                    && !word.is(TokenType.AUTHOR)
                    && !JOINING_WORDS.contains(word.value())) {
                return List.of();
            }
        }
        return credits;
    }

    private static List<Person> peopleAfter(Text text, Matcher phrase) {
        List<Person> people = new ArrayList<>();
        int end = phrase.end();
        Person person = personAt(text, end);
        while (person != null) {
            // A single word with no "@" counts as an author only after words such as "contributed by". Otherwise
            // "Thanks to caching" would name an author.
            boolean bareLogin = text.plain().substring(person.start, person.end).equals(person.name)
                    && !People.isFullName(person.name)
                    && People.linkedAt(text, person.start) == null;
            if (bareLogin && !phrase.group().strip().matches("(?i)" + MADE_BY + "|" + FIELD)) {
                break;
            }
            people.add(person);
            end = person.end;
            Matcher and = AND.matcher(text.plain()).region(end, text.length());
            person = and.lookingAt() ? personAt(text, and.end()) : null;
        }
        boolean closed =
                END_OF_CREDIT.matcher(text.plain()).region(end, text.length()).lookingAt();
        return closed ? people : List.of();
    }

    private static @Nullable Person personAt(Text text, int start) {
        Matcher written = PERSON.matcher(text.plain()).region(start, text.length());
        if (!written.lookingAt() || text.has(start, Text.CODE)) {
            return null;
        }
        String name = written.group().replace('\n', ' ');
        if (name.startsWith("@")) {
            return new Person(name.substring(1), start, written.end());
        }
        String linked = People.linkedAt(text, start);
        if (linked != null) {
            return new Person(linked, start, written.end());
        }
        Matcher handle = HANDLE_AFTER_NAME.matcher(text.plain()).region(written.end(), text.length());
        if (handle.lookingAt()) {
            return new Person(handle.group(1), start, handle.end());
        }
        return People.isFullName(name) || People.isLogin(name) ? new Person(name, start, written.end()) : null;
    }
}
