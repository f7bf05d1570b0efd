package dev.relnotes.parse.attribution;

import dev.relnotes.outline.Text;
import dev.relnotes.parse.attribution.AttributionToken.Type;
import dev.relnotes.parse.words.Components;
import dev.relnotes.parse.words.Words;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Takes the words of an attribution that stand in no brackets: {@code by @a in #1}, {@code #1, #2}, {@code @a}. */
final class TrailingWords {
    /** A number after one of these is part of the sentence: "see #1". */
    private static final Set<String> LEAD_INS = Words.set(
            "see also of to in from for by at on with via and or than as after since about per like fixes closes close resolves"
                    + " revert reverts reverted info ref refs pr details pick cherry-pick backport supersedes replaces");

    /** These can end a title too, so a linked number after one is the attribution. */
    private static final Set<String> NOUNS = Words.set("fix fixed issue issues bug pkcs");

    /** In "reported by @a in #1" the number is not the entry's PR either. */
    private static final Set<String> NOT_THE_FIX = Words.set("reported introduced");

    /** "Reported by @a" credits someone who is not the author. */
    private static final Set<String> NOT_AUTHORSHIP =
            Words.set("reported introduced suggested found requested discovered inspired reviewed owned provided used");

    private static final String BOT = "[bot]";
    private static final String CREDIT_SENTENCE = "Contributed";

    /**
     * @param groupsEnd where a group in brackets may end, to the left of the words
     * @param closedIssues the issues of "(#1), closes #2", which count only if that group is taken
     */
    record Outcome(int groupsEnd, List<AttributionToken> closedIssues) {
        Outcome(int groupsEnd) {
            this(groupsEnd, List.of());
        }
    }

    private final AttributionTail tail;

    /** The words at the end that could be part of an attribution. */
    private final List<AttributionToken> run;

    /** The ordinary word before them; null if a bracket or nothing is there. */
    private final @Nullable AttributionToken before;

    private TrailingWords(AttributionTail tail, List<AttributionToken> run, @Nullable AttributionToken before) {
        this.tail = tail;
        this.run = run;
        this.before = before;
    }

    /** @param stopped whether a full stop ends the text */
    static Outcome take(AttributionTail tail, int end, boolean stopped, TrailingGroups groups) {
        List<AttributionToken> run = new ArrayList<>();
        AttributionToken before = null;
        int start = beforeGap(tail, end);
        while (before == null && start > 0 && !AttributionToken.isSeparator(tail.text, start - 1)) {
            AttributionToken token = AttributionToken.endingAt(tail.text, start);
            if (token.type() == Type.OTHER || token.type() == Type.NAME || token.type() == Type.ADVISORY) {
                before = token;
            } else {
                run.add(token);
                start = beforeGap(tail, token.start());
            }
        }
        Collections.reverse(run);
        boolean followsBracket = before == null && tail.isEmpty();
        if (run.isEmpty() || followsBracket && tail.plain.startsWith("(", start - 1)) {
            return new Outcome(end);
        }
        TrailingWords words = new TrailingWords(tail, run, before);
        if (words.takeByline()) {
            return new Outcome(tail.hasPr() ? 0 : tail.start());
        }
        Outcome afterGroup = followsBracket && groups.endsAt(start) ? words.takeAfterGroup(start) : null;
        if (afterGroup != null) {
            return afterGroup;
        }
        if (!words.takeSignature() && !words.takeLoneCredit()) {
            words.takeNumbers(stopped);
        }
        return new Outcome(tail.isEmpty() ? end : tail.start());
    }

    /** "Contributed by @a.", as a sentence of its own in front of the PR. */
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

    /** {@code by @a with @b in #1}. */
    private boolean takeByline() {
        int by = bylineStart();
        if (by < 0 || tail.hasAuthor()) {
            return false;
        }
        List<AttributionToken> byline = run.subList(by, run.size());
        AttributionToken verb = by == 0 ? before : null;
        if (verb != null
                && NOT_AUTHORSHIP.contains(verb.value())
                && (!AttributionToken.any(byline, Type.REF) || NOT_THE_FIX.contains(verb.value()))) {
            return false;
        }
        tail.take(
                byline,
                verb != null && verb.value().equals("contributed")
                        ? verb.start()
                        : run.get(by).start());
        return true;
    }

    /** The last "by @name", or the one before it in "by @a co-authored by @b"; else -1. */
    private int bylineStart() {
        int by = -1;
        for (int i = run.size() - 2; i >= 0 && (by < 0 || run.get(i).type() != Type.REF); i--) {
            boolean isBy = run.get(i).is("by") && run.get(i + 1).type() == Type.AUTHOR;
            if (isBy && (by < 0 || run.get(by - 1).is("co-authored"))) {
                by = i;
            }
        }
        return by;
    }

    /** {@code (#1) @a}, or {@code (#1), closes #2}. */
    private @Nullable Outcome takeAfterGroup(int groupEnd) {
        if (BracketedAttribution.isClosing(run.get(0))) {
            return new Outcome(
                    groupEnd,
                    run.stream()
                            .filter(token -> token.ref() != null)
                            .map(AttributionToken::asIssue)
                            .toList());
        }
        if (AttributionToken.any(run, Type.REF) || !AttributionToken.any(run, Type.AUTHOR)) {
            return null;
        }
        tail.take(run, groupEnd);
        return new Outcome(groupEnd);
    }

    /** Names that are known to be people's, or handles after the last sentence: "Add fins. @a". */
    private boolean takeSignature() {
        boolean known = tail.text.has(run.get(0).start(), Text.PERSON)
                || before != null && before.value().endsWith(".");
        boolean taken = known
                && !tail.hasAuthor()
                && run.get(0).type() == Type.AUTHOR
                && run.stream().allMatch(token -> token.type() == Type.AUTHOR || token.is("and"));
        if (taken) {
            tail.take(run, run.get(0).start());
        }
        return taken;
    }

    /** One name or hash, as in "Add fins @a (#1)". After a word that needs an object, as in "Upgrade @types", it is none. */
    private boolean takeLoneCredit() {
        AttributionToken only = run.get(0);
        boolean author = only.type() == Type.AUTHOR && tail.hasPr() && !tail.hasAuthor();
        boolean commit = only.type() == Type.COMMIT && (tail.hasAuthor() || isLinked(only));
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

    /** {@code #1, #2}, {@code PR #1}, {@code @a #1} or {@code #1 @a} at the very end, unless the sentence leads up to it. */
    private void takeNumbers(boolean stopped) {
        int first = tail.hasPr() ? -1 : firstOfNumbers();
        if (first < 0) {
            return;
        }
        boolean labelled = first > 0 && run.get(first - 1).labelsPull();
        int start = labelled ? first - 1 : first;
        int authors = firstOfAuthors(wordBefore(start).equals("in") ? start - 1 : start);
        AttributionToken number = run.get(first);
        boolean surePull = labelled
                || number.ref() != null && String.valueOf(number.ref().url()).contains("/pull/");
        if (authors >= 0) {
            takeFrom(authors);
        } else if (wordBefore(start).equals("in")
                && surePull
                && !stopped
                && start > 0
                && isMergedIn(number, start - 1)) {
            takeFrom(start - 1);
        } else if (tail.hasAuthor() || !isPartOfSentence(number, wordBefore(start), stopped && !surePull)) {
            takeFrom(start);
        }
    }

    /** "text in #1" names the entry's PR; "a fault introduced in #1" names another. */
    private boolean isMergedIn(AttributionToken number, int in) {
        return number.value().contains("/pull/")
                || isLinked(number) && !wordBefore(in).matches(".*ed|broken|regression|bug|see|as|made");
    }

    /** Where the handles that end before an index start, if they follow the title's end; else -1. */
    private int firstOfAuthors(int end) {
        int first = end;
        while (first > 0
                && (run.get(first - 1).type() == Type.AUTHOR
                        || first < end && run.get(first - 1).is("and"))) {
            first--;
        }
        return first == 0 && end > 0 && !tail.hasAuthor() && (before == null || endsTitle(before)) ? first : -1;
    }

    private void takeFrom(int index) {
        tail.take(run.subList(index, run.size()), run.get(index).start());
    }

    /** The word before one of the run, without a closing colon; empty if there is none. */
    private String wordBefore(int index) {
        AttributionToken word = index > 0 ? run.get(index - 1) : before;
        String value = word == null ? "" : word.value();
        return value.endsWith(":") ? value.substring(0, value.length() - 1) : value;
    }

    private boolean isPartOfSentence(AttributionToken number, String leadWord, boolean stopped) {
        boolean sentenceEndedBefore = leadWord.isEmpty() || leadWord.endsWith(".");
        // "Hide the debug info" ends a title; "More info:" leads up to its link.
        boolean nounBeforeAddress = (leadWord.equals("info") || leadWord.equals("details"))
                && number.value().contains("/pull/")
                && !tail.plain.startsWith(":", number.start() - 2);
        return LEAD_INS.contains(leadWord) && !nounBeforeAddress
                || NOUNS.contains(leadWord) && !isLinked(number)
                || stopped && !sentenceEndedBefore
                || number.value().contains("/issues/");
    }

    /** Where the last list of numbers starts, which only names and hashes may follow; else -1. */
    private int firstOfNumbers() {
        int last = run.size() - 1;
        while (last > 0 && run.get(last).type() != Type.REF && run.get(last).type() != Type.FILLER) {
            last--;
        }
        if (run.get(last).type() != Type.REF) {
            return -1;
        }
        int first = last;
        for (int i = last - 1; i >= 0; i--) {
            AttributionToken token = run.get(i);
            if (token.type() == Type.REF && isLinked(token) == isLinked(run.get(last)) && !isIssue(i)) {
                first = i;
            } else if (!token.is("and") && !token.is("/") && !token.labelsPull()) {
                break;
            }
        }
        return first;
    }

    /** The first number of "issue #1, PR #2". */
    private boolean isIssue(int index) {
        return wordBefore(index).startsWith("issue") && run.get(index + 1).labelsPull();
    }

    private boolean isLinked(AttributionToken token) {
        return tail.text.urlAt(token.start()) != null;
    }
}
