package dev.relnotes.parse;

import dev.relnotes.outline.Text;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Reads an attribution from the right end of a text, since a title may itself hold " by ", "@name" or "#12". From the
 * right it is: {@code [SIG ...]}, bare words, groups in brackets, bare words; any of them may be missing.
 */
final class TrailingAttribution {
    /** A number after one of these is part of the sentence. */
    private static final Set<String> LEAD_IN = Set.of(
            "see",
            "also",
            "of",
            "to",
            "in",
            "from",
            "for",
            "by",
            "at",
            "on",
            "with",
            "via",
            "and",
            "or",
            "than",
            "as",
            "after",
            "since",
            "about",
            "per",
            "like",
            "fixes",
            "closes",
            "close",
            "resolves",
            "revert",
            "reverts",
            "reverted",
            "info",
            "ref",
            "refs",
            "pr",
            "details",
            "pick",
            "cherry-pick",
            "backport",
            "supersedes",
            "replaces");
    /** These can end a title too, so a linked number after one is the attribution. */
    private static final Set<String> NOUNS = Set.of("fix", "fixed", "issue", "issues", "bug");
    /** "Reported by @a" credits someone who is not the author. */
    private static final Set<String> NOT_AUTHORSHIP = Set.of(
            "reported",
            "suggested",
            "found",
            "requested",
            "discovered",
            "inspired",
            "reviewed",
            "owned",
            "provided",
            "used");

    private static final int MAX_SIGS = 600;

    private final Text text;
    private final String plain;
    private final Dialect dialect;
    private final boolean bareAuthors;
    private final Attribution found;
    private final Deque<List<Token>> parts = new ArrayDeque<>();
    private boolean hasPr;
    private boolean hasAuthor;
    private boolean stop;
    /** Everything from here on is attribution. */
    private int cut;

    private TrailingAttribution(Text text, Dialect dialect) {
        this.text = text;
        this.plain = text.plain();
        this.dialect = dialect;
        this.bareAuthors = dialect.has(Rule.BARE_AUTHORS);
        this.found = new Attribution(text);
        this.cut = plain.length();
    }

    static Attribution of(Text text, Dialect dialect) {
        return new TrailingAttribution(text, dialect).read();
    }

    private Attribution read() {
        sigs();
        int end = skipBack(cut, " \n");
        stop = end > 0 && ".!".indexOf(plain.charAt(end - 1)) >= 0 && !text.has(end - 1, Text.CODE);
        int resume = words(stop ? end - 1 : end);
        boolean afterWords = !parts.isEmpty();
        groups(resume);
        if (!parts.isEmpty() && !(afterWords && hasPr) && !(hasPr && hasAuthor)) {
            stop &= cut < end;
            words(cut);
        }
        if (parts.isEmpty()) {
            found.references.clear();
        }
        List<Token> tokens = new ArrayList<>();
        for (List<Token> part : parts) {
            tokens.addAll(part);
        }
        found.add(tokens);
        if (cut < plain.length()) {
            Text rest = text.slice(0, skipBack(cut, " \n,-–—"));
            // "text (#1)." keeps its full stop.
            boolean unstopped = !rest.isEmpty() && ".!?:".indexOf(rest.plain().charAt(rest.length() - 1)) < 0;
            found.rest = stop && !parts.isEmpty() && unstopped && plain.charAt(end - 1) == '.'
                    ? rest.join("", Text.of("."))
                    : rest;
        }
        return found;
    }

    private void sigs() {
        int open = plain.endsWith("]") ? plain.lastIndexOf('[') : -1;
        if (open >= 0 && plain.length() - open < MAX_SIGS && plain.startsWith("[SIG ", open)) {
            found.sigs.addAll(Components.split(
                    plain.substring(open + "[SIG ".length(), plain.length() - 1).replace('\n', ' ')));
            cut = open;
        }
    }

    /** Takes what it can of the bare words before {@code end}, and returns where a group in brackets may end. */
    private int words(int end) {
        List<Token> run = new ArrayList<>();
        int at = skipGap(end);
        Token before = null;
        while (at > 0 && !Token.isSeparator(text, at - 1)) {
            Token token = Token.endingAt(text, at);
            if (token.type() == Token.Type.OTHER
                    || token.type() == Token.Type.NAME
                    || token.type() == Token.Type.ADVISORY) {
                before = token;
                break;
            }
            run.add(token);
            at = skipGap(token.start());
        }
        Collections.reverse(run);
        if (run.isEmpty() || before == null && at > 0 && plain.charAt(at - 1) == '(' && parts.isEmpty()) {
            return end;
        }
        if (byline(run, before)) {
            return hasPr ? 0 : cut;
        }
        if (before == null && parts.isEmpty() && endsGroup(at) && afterGroup(run, at)) {
            return at;
        }
        Token last = run.get(run.size() - 1);
        boolean author = last.type() == Token.Type.AUTHOR && hasPr && !hasAuthor;
        boolean commit = last.type() == Token.Type.COMMIT && (hasAuthor || text.urlAt(last.start()) != null);
        if ((author || commit) && run.size() == 1 && before != null && endsTitle(before)) {
            take(run, last.start());
        } else {
            bareNumbers(run, before);
        }
        return parts.isEmpty() ? end : cut;
    }

    /** Whether a name or hash after this word is credit, as in "Add fins @a (#1)", and not its object, as in "Upgrade @types". */
    private static boolean endsTitle(Token word) {
        return word.start() > 0 && !LEAD_IN.contains(word.value()) && !Components.needsObject(word.value());
    }

    /** {@code by @a with @b in #1}. */
    private boolean byline(List<Token> run, @Nullable Token before) {
        int by = -1;
        for (int i = run.size() - 2; i >= 0 && (by < 0 || run.get(i).type() != Token.Type.REF); i--) {
            boolean continues = by < 0 || run.get(by - 1).is("co-authored");
            by = continues && run.get(i).is("by") && run.get(i + 1).type() == Token.Type.AUTHOR ? i : by;
        }
        if (by < 0 || hasAuthor) {
            return false;
        }
        List<Token> byline = run.subList(by, run.size());
        if (by == 0
                && before != null
                && NOT_AUTHORSHIP.contains(before.value())
                && !Brackets.have(byline, Token.Type.REF)) {
            return false;
        }
        take(
                byline,
                by == 0 && before != null && before.value().equals("contributed")
                        ? before.start()
                        : run.get(by).start());
        return true;
    }

    /** {@code (#1) @a}, or {@code (#1), closes #2}. */
    private boolean afterGroup(List<Token> run, int at) {
        if (Brackets.isClosing(run.get(0))) {
            for (Token token : run) {
                if (token.ref() != null) {
                    found.references.add(token.ref());
                }
            }
            return true;
        }
        if (!Brackets.have(run, Token.Type.REF) && Brackets.have(run, Token.Type.AUTHOR)) {
            take(run, at);
            return true;
        }
        return false;
    }

    /** {@code #1, #2} or {@code #1 @a} at the very end, unless the sentence leads up to it. */
    private void bareNumbers(List<Token> run, @Nullable Token before) {
        int last = run.size() - 1;
        while (last > 0
                && run.get(last).type() != Token.Type.REF
                && run.get(last).type() != Token.Type.FILLER) {
            last--;
        }
        if (hasPr || run.get(last).type() != Token.Type.REF) {
            return;
        }
        boolean linked = text.urlAt(run.get(last).start()) != null;
        int first = last;
        for (int i = last - 1; i >= 0; i--) {
            if (run.get(i).type() == Token.Type.REF
                    && linked == (text.urlAt(run.get(i).start()) != null)) {
                first = i;
            } else if (!run.get(i).is("and") && !run.get(i).is("/")) {
                break;
            }
        }
        Token lead = first > 0 ? run.get(first - 1) : before;
        String word = lead == null
                ? ""
                : lead.value().endsWith(":")
                        ? lead.value().substring(0, lead.value().length() - 1)
                        : lead.value();
        boolean address = run.get(first).value().contains("/pull/") && (word.equals("in") || word.endsWith("."));
        boolean sentenceEnded = word.endsWith(".") || lead == null;
        if (address
                || hasAuthor
                || !LEAD_IN.contains(word)
                        && (linked || !NOUNS.contains(word))
                        && (sentenceEnded || !stop)
                        && !run.get(first).value().contains("/issues/")) {
            take(
                    run.subList(first, run.size()),
                    address && lead != null && word.equals("in")
                            ? lead.start()
                            : run.get(first).start());
        }
    }

    private boolean endsGroup(int end) {
        int open = end > 0 && Brackets.closes(plain.charAt(end - 1)) ? Brackets.partner(text, end - 1) : -1;
        return open >= 0
                && !Brackets.tokens(text, open + 1, end - 1, bareAuthors).isEmpty();
    }

    private void groups(int from) {
        int end = skipBack(from, " \n");
        boolean closed = false;
        while (end > 0) {
            boolean bracket = Brackets.closes(plain.charAt(end - 1)) && !text.has(end - 1, Text.CODE);
            int open = bracket ? Brackets.partner(text, end - 1) : -1;
            if (open < 0) {
                if (parts.isEmpty()) {
                    unbalanced(end, bracket);
                }
                return;
            }
            List<Token> group = Brackets.tokens(text, open + 1, end - 1, bareAuthors);
            group = group.isEmpty() && parts.isEmpty() ? Brackets.person(text, open, end - 1) : group;
            boolean pr = Brackets.have(group, Token.Type.REF);
            boolean full = pr && Brackets.have(group, Token.Type.AUTHOR);
            // In "text (#1) (#2, @a)" the first number is the text's own; a generator that closes entries adds just
            // one.
            boolean own = closed
                    ? !full || dialect.has(Rule.CLOSING_ATTRIBUTION)
                    : pr && hasPr && (hasAuthor || parts.getFirst().get(0).start() == cut);
            if (group.isEmpty() || own || isGlued(open)) {
                return;
            }
            closed = full;
            take(group, open);
            end = skipBack(open, " \n,&-");
        }
    }

    /** "call(#1)" may be an attribution with no space before it; "list[#1]" or "](#1)" is not. */
    private boolean isGlued(int open) {
        return open > 0
                && plain.charAt(open) == '['
                && Character.isLetterOrDigit(plain.charAt(open - 1))
                && text.urlAt(open + 1) == null;
    }

    /** {@code (#1, @a))} and {@code (#1, @a}. */
    private void unbalanced(int end, boolean extraClose) {
        if (extraClose && endsGroup(end - 1)) {
            groups(end - 1);
            found.slip("a stray ')' after the attribution");
            return;
        }
        int open = plain.lastIndexOf('(', end);
        List<Token> group = open < 0 || extraClose || Brackets.partner(text, open) >= 0 || text.has(open, Text.CODE)
                ? List.of()
                : Brackets.tokens(text, open + 1, end, bareAuthors);
        if (Brackets.have(group, Token.Type.REF)) {
            take(group, open);
            found.slip("the attribution's '(' is never closed");
        }
    }

    private void take(List<Token> tokens, int start) {
        parts.addFirst(tokens);
        hasPr |= Brackets.have(tokens, Token.Type.REF);
        hasAuthor |= Brackets.have(tokens, Token.Type.AUTHOR);
        cut = start;
    }

    private int skipGap(int from) {
        int at = skipBack(from, " \n,&");
        return plain.startsWith("[bot]", at - "[bot]".length()) ? at - "[bot]".length() : at;
    }

    private int skipBack(int from, String signs) {
        int at = from;
        while (at > 0 && signs.indexOf(plain.charAt(at - 1)) >= 0 && !text.has(at - 1, Text.CODE)) {
            at--;
        }
        return at;
    }
}
