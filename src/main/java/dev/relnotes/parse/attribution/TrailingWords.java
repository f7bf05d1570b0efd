package dev.relnotes.parse.attribution;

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
    private static final Set<String> NOUNS = Words.set("fix fixed issue issues bug");

    /** "Reported by @a" credits someone who is not the author. */
    private static final Set<String> NOT_AUTHORSHIP =
            Words.set("reported suggested found requested discovered inspired reviewed owned provided used");

    private static final String BOT = "[bot]";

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
        if (!words.takeLoneCredit()) {
            words.takeNumbers(stopped);
        }
        return new Outcome(tail.isEmpty() ? end : tail.start());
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
        if (verb != null && NOT_AUTHORSHIP.contains(verb.value()) && !AttributionToken.any(byline, Type.REF)) {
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

    /** One name or hash, as in "Add fins @a (#1)". After a word that needs an object, as in "Upgrade @types", it is none. */
    private boolean takeLoneCredit() {
        AttributionToken only = run.get(0);
        boolean author = only.type() == Type.AUTHOR && tail.hasPr() && !tail.hasAuthor();
        boolean commit = only.type() == Type.COMMIT && (tail.hasAuthor() || isLinked(only));
        boolean afterTitle = before != null
                && before.start() > 0
                && !LEAD_INS.contains(before.value())
                && !Components.needsObject(before.value());
        boolean taken = run.size() == 1 && afterTitle && (author || commit);
        if (taken) {
            tail.take(run, only.start());
        }
        return taken;
    }

    /** {@code #1, #2} or {@code #1 @a} at the very end, unless the sentence leads up to it. */
    private void takeNumbers(boolean stopped) {
        int first = tail.hasPr() ? -1 : firstOfNumbers();
        if (first < 0) {
            return;
        }
        List<AttributionToken> numbers = run.subList(first, run.size());
        AttributionToken lead = first > 0 ? run.get(first - 1) : before;
        String leadWord = lead == null ? "" : lead.value().replaceFirst(":$", "");
        boolean pullAddress = numbers.get(0).value().contains("/pull/");
        if (lead != null && pullAddress && leadWord.equals("in")) {
            tail.take(numbers, lead.start());
        } else if (tail.hasAuthor() || !isPartOfSentence(numbers.get(0), leadWord, stopped)) {
            tail.take(numbers, numbers.get(0).start());
        }
    }

    private boolean isPartOfSentence(AttributionToken number, String leadWord, boolean stopped) {
        boolean sentenceEndedBefore = leadWord.isEmpty() || leadWord.endsWith(".");
        return LEAD_INS.contains(leadWord)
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
            if (token.type() == Type.REF && isLinked(token) == isLinked(run.get(last))) {
                first = i;
            } else if (!token.is("and") && !token.is("/")) {
                break;
            }
        }
        return first;
    }

    private boolean isLinked(AttributionToken token) {
        return tail.text.urlAt(token.start()) != null;
    }
}
