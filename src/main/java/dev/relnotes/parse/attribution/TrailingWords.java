package dev.relnotes.parse.attribution;

import dev.relnotes.outline.Text;
import dev.relnotes.parse.words.Components;
import dev.relnotes.parse.words.Words;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reads the part of a closing attribution that has no brackets, such as "by @ada in #12" or "#1, #2". */
final class TrailingWords {
    /**
     * A number that ends an entry after one of these words, as in "see #12", is part of the sentence and is not the
     * entry's own pull request.
     */
    private static final Set<String> LEAD_INS = Words.set("""
            see also of to in from for by at on with via and or than as after since about per like fixes closes
            close resolves revert reverts reverted info ref refs pr details pick cherry-pick backport supersedes
            replaces""");

    /**
     * Nouns that announce an issue. A number after one of them, as in "bug #12", is the entry's pull request only if it
     * is a link.
     */
    private static final Set<String> NOUNS = Words.set("fix fixed issue issues bug pkcs");

    /**
     * Verbs that point to a bug's origin and not to its fix. In "reported by @ada in #12", the number is not the
     * entry's pull request.
     */
    private static final Set<String> NOT_THE_FIX = Words.set("reported introduced");

    /** Verbs that credit someone other than the change's author, as in "reported by @ada" or "reviewed by @bo". */
    private static final Set<String> NOT_AUTHORSHIP = Words.set("""
            reported introduced suggested found requested discovered inspired reviewed owned provided used""");

    private static final String BOT = "[bot]";
    private static final String CREDIT_SENTENCE = "Contributed";

    /**
     * The result of reading the unbracketed credit, such as "by @ada", at the end of an entry.
     *
     * @param groupsEnd the offset at which a bracketed credit such as "(#1)" may end, to the left of the words that
     *     were read
     * @param closedIssues the "#2" of "(#1), closes #2", which counts only if "(#1)" is then read as the entry's pull
     *     request
     */
    record Outcome(int groupsEnd, List<AttributionToken> closedIssues) {
        Outcome(int groupsEnd) {
            this(groupsEnd, List.of());
        }
    }

    private final AttributionTail tail;

    /** The last words of the entry that could be part of a credit such as "by @ada in #12". */
    private final List<AttributionToken> run;

    /**
     * The ordinary word in front of an entry's closing credit, such as "fins" in "Add fins by @ada". It is null if a
     * bracket or the start of the text is there.
     */
    private final @Nullable AttributionToken before;

    private TrailingWords(AttributionTail tail, List<AttributionToken> run, @Nullable AttributionToken before) {
        this.tail = tail;
        this.run = run;
        this.before = before;
    }

    /**
     * Reads an unbracketed credit such as "by @ada in #12" that ends at the offset {@code end}, and adds it to {@code
     * tail}. {@code stopped} says that a full stop follows the credit.
     */
    static Outcome take(AttributionTail tail, int end, boolean stopped, TrailingGroups groups) {
        List<AttributionToken> run = new ArrayList<>();
        AttributionToken before = null;
        int start = beforeGap(tail, end);
        while (before == null && start > 0 && !AttributionToken.isSeparator(tail.text, start - 1)) {
            AttributionToken token = AttributionToken.endingAt(tail.text, start);
            if (token.is(TokenType.OTHER) || token.is(TokenType.NAME) || token.is(TokenType.ADVISORY)) {
                before = token;
            } else {
                run.add(token);
                start = beforeGap(tail, token.start());
            }
        }
        Collections.reverse(run);
        boolean followsBracket = before == null && tail.isEmpty();
        if (run.isEmpty() || (followsBracket && tail.plain.startsWith("(", start - 1))) {
            return new Outcome(end);
        }
        TrailingWords words = new TrailingWords(tail, run, before);
        if (words.takeByline()) {
            return new Outcome(tail.hasPr() ? 0 : tail.start());
        }
        if (followsBracket && groups.endsAt(start)) {
            if (BracketedAttribution.isClosing(run.get(0))) {
                return new Outcome(
                        start,
                        run.stream()
                                .filter(token -> token.ref() != null)
                                .map(AttributionToken::asIssue)
                                .toList());
            }
            if (AttributionToken.any(run, TokenType.AUTHOR) && !AttributionToken.any(run, TokenType.REF)) {
                // An entry's author may follow its bracketed pull request, as in "Add fins (#12) @ada".
                tail.take(run, start);
                return new Outcome(start);
            }
        }
        if (!words.takeSignature() && !words.takeLoneCredit()) {
            words.takeNumbers(stopped);
        }
        return new Outcome(Math.min(end, tail.start()));
    }

    /**
     * Reads the second sentence of "Add fins. Contributed by @ada. (#12)" as naming the entry's author, and removes it
     * from the entry's text.
     */
    static void takeCreditSentence(AttributionTail tail) {
        int end = tail.before(tail.start(), " \n");
        int start = tail.plain.lastIndexOf(CREDIT_SENTENCE, end);
        if (start < 0 || !tail.plain.startsWith(".", end - 1)) {
            return;
        }
        List<AttributionToken> tokens =
                BracketedAttribution.tokens(tail.text, start, end - 1, new AttributionStyle() {});
        if (!tokens.isEmpty()) {
            tail.take(tokens, start);
        }
    }

    private static int beforeGap(AttributionTail tail, int from) {
        int at = tail.before(from, " \n,&");
        return tail.plain.startsWith(BOT, at - BOT.length()) ? at - BOT.length() : at;
    }

    /**
     * Reads the authors and pull request from closing words such as "by @ada with @bo in #12", and returns whether the
     * entry ends that way.
     */
    private boolean takeByline() {
        int by = bylineStart();
        if (by < 0 || tail.hasAuthor()) {
            return false;
        }
        List<AttributionToken> byline = run.subList(by, run.size());
        int start = run.get(by).start();
        if (by == 0 && before != null) {
            String verb = before.value();
            boolean namesTheFix = AttributionToken.any(byline, TokenType.REF) && !NOT_THE_FIX.contains(verb);
            if (NOT_AUTHORSHIP.contains(verb) && !namesTheFix) {
                return false;
            }
            if (verb.equals("contributed")) {
                start = before.start();
            }
        }
        tail.take(byline, start);
        return true;
    }

    /**
     * Returns the index of the word "by" that introduces an entry's authors, or -1 if there is none. In "by @ada
     * co-authored by @bo" it is the first "by".
     */
    private int bylineStart() {
        int by = -1;
        for (int i = run.size() - 2; i >= 0 && (by < 0 || run.get(i).type() != TokenType.REF); i--) {
            boolean isBy = run.get(i).is("by") && run.get(i + 1).is(TokenType.AUTHOR);
            if (isBy && (by < 0 || run.get(by - 1).is("co-authored"))) {
                by = i;
            }
        }
        return by;
    }

    /**
     * Reads authors who end an entry like a signature: full names, or user names after a dash or a full stop, as in
     * "Add fins - @ada".
     */
    private boolean takeSignature() {
        int first = run.size();
        while (first > 0
                && (run.get(first - 1).is(TokenType.AUTHOR)
                        || run.get(first - 1).is(TokenType.COMMIT)
                        || run.get(first - 1).is("and"))) {
            first--;
        }
        if (first == run.size() || !run.get(first).is(TokenType.AUTHOR) || tail.hasAuthor()) {
            return false;
        }
        boolean afterDash = wordBefore(first).matches("[-–—]++");
        boolean marked =
                wordBefore(first).endsWith(".") || tail.text.has(run.get(first).start(), Text.PERSON);
        boolean taken = afterDash || (first == 0 && marked);
        if (taken) {
            takeFrom(first);
        }
        return taken;
    }

    /**
     * Reads a single user name or commit hash after an entry's title as its author or commit. For example, the entry
     * "Add fins @ada (#12)" names its author. In "Upgrade @types (#12)" the word belongs to the title.
     */
    private boolean takeLoneCredit() {
        AttributionToken only = run.get(0);
        boolean author = only.is(TokenType.AUTHOR) && (tail.hasPr() || isLinkedHandle(only)) && !tail.hasAuthor();
        boolean commit = only.is(TokenType.COMMIT) && (tail.hasAuthor() || isLinked(only));
        boolean taken = run.size() == 1 && endsTitle(before) && (author || commit);
        if (taken) {
            tail.take(run, only.start());
        }
        return taken;
    }

    private static boolean endsTitle(@Nullable AttributionToken word) {
        return word != null
                && word.start() > 0
                && !LEAD_INS.contains(word.value())
                && !Components.needsObject(word.value());
    }

    /**
     * Reads the numbers that end an entry, such as "#1, #2", "PR #1" or "@ada #1", as its pull requests. A number that
     * is part of the sentence, as in "see #1", is left alone.
     */
    private void takeNumbers(boolean stopped) {
        int first = firstOfNumbers();
        if (tail.hasPr() || first < 0) {
            return;
        }
        boolean labelled = first > 0 && run.get(first - 1).labelsPull();
        int start = labelled ? first - 1 : first;
        AttributionToken number = run.get(first);
        boolean surePull = labelled
                || (number.ref() != null && String.valueOf(number.ref().url()).contains("/pull/"));
        boolean afterIn = start > 0 && wordBefore(start).equals("in");
        if (areAuthorsUpTo(start) || (afterIn && areAuthorsUpTo(start - 1))) {
            takeFrom(0);
        } else if (afterIn && surePull && !stopped && isMergedIn(number, start - 1)) {
            takeFrom(start - 1);
        } else if (tail.hasAuthor() || !isPartOfSentence(number, wordBefore(start), stopped && !surePull)) {
            takeFrom(start);
        }
    }

    /** Whether "in #12" names the entry's own pull request. In "a leak introduced in #12" it names another. */
    private boolean isMergedIn(AttributionToken number, int in) {
        return number.value().contains("/pull/")
                || (isLinked(number) && !wordBefore(in).matches(".*ed|broken|regression|bug|see|as|made"));
    }

    /**
     * Whether only user names, as in "Add fins @ada and @bo #12", stand between an entry's title and the word at the
     * index {@code end}.
     */
    private boolean areAuthorsUpTo(int end) {
        return end > 0
                && run.get(end - 1).is(TokenType.AUTHOR)
                && run.subList(0, end).stream().allMatch(token -> token.is(TokenType.AUTHOR) || token.is("and"))
                && !tail.hasAuthor()
                && (before == null || endsTitle(before));
    }

    private void takeFrom(int index) {
        tail.take(run.subList(index, run.size()), run.get(index).start());
    }

    private String wordBefore(int index) {
        AttributionToken word = index > 0 ? run.get(index - 1) : before;
        return word == null ? "" : word.value().replaceFirst(":$", "");
    }

    private boolean isPartOfSentence(AttributionToken number, String leadWord, boolean stopped) {
        boolean sentenceEndedBefore = leadWord.isEmpty() || leadWord.endsWith(".");
        // A pull request's address after "info" or "details" is only a mention if a colon follows the word, as in "More
        // info:". After "Hide the debug info" it is the entry's own pull request.
        boolean nounBeforeAddress = (leadWord.equals("info") || leadWord.equals("details"))
                && number.value().contains("/pull/")
                && !tail.plain.startsWith(":", number.start() - 2);
        return (LEAD_INS.contains(leadWord) && !nounBeforeAddress)
                || (NOUNS.contains(leadWord) && !isLinked(number))
                || (stopped && !sentenceEndedBefore)
                || number.value().contains("/issues/");
    }

    /**
     * Returns the position, among an entry's last words, of the first number in a closing list such as "#1, #2 @ada".
     * It is -1 if the entry ends in no such list.
     */
    private int firstOfNumbers() {
        int last = run.size() - 1;
        while (last > 0
                && run.get(last).type() != TokenType.REF
                && run.get(last).type() != TokenType.FILLER) {
            last--;
        }
        if (run.get(last).type() != TokenType.REF) {
            return -1;
        }
        int first = last;
        for (int i = last - 1; i >= 0; i--) {
            AttributionToken token = run.get(i);
            if (token.is(TokenType.REF) && isLinked(token) == isLinked(run.get(last)) && !isIssue(i)) {
                first = i;
            } else if (!token.is("and") && !token.is("/") && !token.labelsPull()) {
                break;
            }
        }
        return first;
    }

    /** Whether the number at this index is labelled as an issue, as "#1" is in "issue #1, PR #2". */
    private boolean isIssue(int index) {
        return wordBefore(index).startsWith("issue") && run.get(index + 1).labelsPull();
    }

    private boolean isLinked(AttributionToken token) {
        return tail.text.urlAt(token.start()) != null;
    }

    private boolean isLinkedHandle(AttributionToken token) {
        return isLinked(token) && tail.plain.startsWith("@", token.start());
    }
}
