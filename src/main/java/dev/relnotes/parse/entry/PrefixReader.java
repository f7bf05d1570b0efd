package dev.relnotes.parse.entry;

import dev.relnotes.model.Kind;
import dev.relnotes.outline.Text;
import dev.relnotes.parse.attribution.Attribution;
import dev.relnotes.parse.attribution.BracketedAttribution;
import dev.relnotes.parse.words.Audience;
import dev.relnotes.parse.words.Components;
import dev.relnotes.parse.words.Emoji;
import dev.relnotes.parse.words.HeadingMeaning;
import dev.relnotes.parse.words.Spelled;
import dev.relnotes.parse.words.Vocabulary;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Takes markers, an audience, components and sometimes the attribution off the front of an entry, in any order. */
final class PrefixReader {
    private static final String[] SHOUTS = {"ACTION REQUIRED ", "BREAKING CHANGES", "BREAKING CHANGE", "BREAKING "};
    private static final Pattern NO_COMPONENT = Pattern.compile(
            "(?i)release[-/ ]v?\\d[\\w.]*|(?:backport|cherry[- ]?pick)\\b.*|[x ]|v?\\d++(?:\\.[\\dx]++)*+");
    private static final Pattern LABELLED_NUMBER = Pattern.compile("([A-Za-z]{2,12}+) #\\d++(:?)");
    private static final Pattern DASHED = Pattern.compile("([\\w./-]{2,60}+(?: [A-Za-z]++)?) [-–] (?=\\S)");
    private static final Pattern NEW_SENTENCE =
            Pattern.compile(" [A-Z][a-z]++ (?!(?:\\S++ )?(?:is|are|was|has|have|now|will|can)\\b)");
    private static final int MAX_PREFIX = 200;
    private static final int MAX_PARTS = 8;

    private final EntryStyle style;
    private final boolean headingNamesKind;
    private final List<String> components = new ArrayList<>(1);
    private Attribution attribution;
    private Text rest;
    private @Nullable Kind kind;
    private @Nullable String audience;
    private boolean breaking;
    private boolean typed;
    private boolean prefixed;

    private PrefixReader(Attribution attribution, EntryStyle style, boolean headingNamesKind) {
        this.attribution = attribution;
        this.rest = attribution.rest();
        this.style = style;
        this.headingNamesKind = headingNamesKind;
    }

    /** Reads the front of what the attribution has left of the text. */
    static EntryPrefix read(Attribution attribution, EntryStyle style, boolean headingNamesKind) {
        return new PrefixReader(attribution, style, headingNamesKind).read();
    }

    private EntryPrefix read() {
        int parts = 0;
        while (parts < MAX_PARTS
                && !rest.isEmpty()
                && (audience()
                        || emoji()
                        || credit()
                        || labelledNumber()
                        || tag()
                        || scope()
                        || emphasised()
                        || dashed()
                        || prefix()
                        || codeSpan())) {
            parts++;
        }
        return new EntryPrefix(kind, breaking, audience, components, attribution.withRest(rest));
    }

    private boolean audience() {
        String found = audience == null ? Audience.opening(rest) : null;
        if (found == null) {
            return false;
        }
        audience = found;
        return skip(found.length() + "[]".length());
    }

    private boolean emoji() {
        int end = Emoji.end(rest.plain(), 0);
        String label = end == 0 ? null : Emoji.label(rest.plain().substring(0, end));
        // An emoji only hints at a kind, and a heading says it.
        return label != null
                && (headingNamesKind && !label.equals("breaking") || mark(Vocabulary.meaning(label)))
                && skip(end);
    }

    private boolean credit() {
        if (attribution.credits()
                || prefixed && !BracketedAttribution.opens(rest.plain().charAt(0))) {
            return false;
        }
        Attribution found = style.leadingAttribution(rest);
        if (found.isEmpty()) {
            return false;
        }
        attribution = attribution.and(found);
        rest = found.rest();
        return true;
    }

    /** {@code BUG #1, BUG #2: text}. */
    private boolean labelledNumber() {
        Matcher labelled = LABELLED_NUMBER.matcher(rest.plain());
        if (!labelled.lookingAt() || rest.urlAt(0) == null && !labelled.group(2).equals(":")) {
            return false;
        }
        String label = labelled.group(1);
        Attribution found = style.leadingAttribution(rest.from(label.length()));
        boolean issue = label.equalsIgnoreCase("issue");
        if (!found.credits() || !issue && !label.equals("PR") && !mark(Vocabulary.meaning(label))) {
            return false;
        }
        attribution = attribution.and(issue ? found.asIssues() : found);
        rest = found.rest();
        return true;
    }

    /** {@code [BUGFIX]}, a backport's {@code [release-1.2]}, a checkbox, or {@code [Area]}. */
    private boolean tag() {
        int close = rest.plain().startsWith("[") ? rest.plain().indexOf(']') : -1;
        if (close < 2 || close >= MAX_PREFIX) {
            return false;
        }
        String tag = rest.plain().substring(1, close);
        boolean known =
                mark(Vocabulary.meaning(tag)) || NO_COMPONENT.matcher(tag).matches();
        boolean labels = close + 1 < rest.length() && audience == null && !rest.has(0, Text.CODE);
        return (known || labels && tagNames(rest.slice(1, close))) && skip(close + 1);
    }

    /** A second prefix may follow a tag: "[Helm] agent: text". */
    private boolean tagNames(Text tag) {
        return components.addAll(style.componentsInLabel(tag));
    }

    /** {@code Bug - text}, {@code area - text}. */
    private boolean dashed() {
        Matcher dashed = DASHED.matcher(rest.plain());
        if (prefixed || !dashed.lookingAt() || rest.has(dashed.end(1), Text.CODE)) {
            return false;
        }
        Text label = rest.slice(0, dashed.end(1));
        boolean oneWord = label.plain().indexOf(' ') < 0;
        HeadingMeaning meaning = Vocabulary.meaning(label.plain());
        boolean known = !meaning.words().startsWith(" upgrad") && mark(meaning);
        return (known || oneWord && name(style.componentsInLabel(label))) && skip(dashed.end());
    }

    /** "`inputs.disk` Update the path": a sentence starts after the code span, so that is no part of it. */
    private boolean codeSpan() {
        int end = prefixed ? 0 : rest.styledTo(0, Text.CODE);
        return end > 0
                && NEW_SENTENCE.matcher(rest.plain()).region(end, rest.length()).lookingAt()
                && !rest.has(end + 1, Text.CODE)
                && name(style.componentsInLabel(rest.slice(0, end)))
                && skip(end);
    }

    /** {@code (a, b)}. After a type, as in "fix: (for now) skip it", brackets are a remark. */
    private boolean scope() {
        int close = !typed && !prefixed && rest.plain().startsWith("(")
                ? rest.plain().indexOf(')')
                : -1;
        if (close < 0 || close > MAX_PREFIX || close == rest.length() - 1) {
            return false;
        }
        String inner = rest.plain().substring(1, close);
        HeadingMeaning meaning = Vocabulary.meaning(inner);
        return (meaning.breaking() && mark(meaning)
                        || inner.startsWith("SEMVER-")
                        || name(style.componentsInBrackets(inner)))
                && skip(close + 1);
    }

    /** "**Breaking** text" and "ACTION REQUIRED text" need no colon. */
    private boolean emphasised() {
        int end = rest.styledTo(0, Text.STRONG | Text.EMPHASIS);
        for (String shout : SHOUTS) {
            end = end == 0 && rest.plain().startsWith(shout) ? shout.length() : end;
        }
        HeadingMeaning meaning = end == 0 || end > MAX_PREFIX
                ? null
                : Vocabulary.meaning(rest.plain().substring(0, end));
        return meaning != null && meaning.breaking() && mark(meaning) && skip(end);
    }

    /** What stands before a colon: a type, a label or components. */
    private boolean prefix() {
        int colon = colon();
        Text prefix = colon <= 0 ? Text.EMPTY : rest.slice(0, colon);
        return !prefix.isEmpty() && (type(prefix) || components(prefix, colon + 1 == rest.length())) && skip(colon + 1);
    }

    /** {@code type(scope)!:}, or a label such as {@code Bugfix:}. */
    private boolean type(Text prefix) {
        String words = prefix.plain();
        if (words.contains("\"")) {
            // Revert "fix: text" is no fix.
            return false;
        }
        boolean bang = words.endsWith("!") || words.contains("!(");
        int open = words.indexOf('(');
        int close = words.lastIndexOf(')');
        boolean scoped = open > 0 && close > open && close >= words.length() - 2;
        String type =
                (scoped ? words.substring(0, open) : words).replace("!", "").strip();
        if (type.equalsIgnoreCase("revert")) {
            // The word stays in the text, and what follows it is another change's title.
            breaking |= bang;
            return false;
        }
        HeadingMeaning meaning = Vocabulary.meaning(type);
        boolean isType =
                (scoped || bang || !isScope(prefix, meaning)) && mark(meaning) || bang && Spelled.asLogin(type);
        if (isType) {
            typed = true;
            breaking |= bang;
            components.addAll(scoped ? Components.split(words.substring(open + 1, close)) : List.of());
        }
        return isType;
    }

    /** Generators write the scope as "**docs:**" under the kind's heading; a second type is a scope too. */
    private boolean isScope(Text prefix, HeadingMeaning meaning) {
        boolean styled = Character.isLowerCase(prefix.plain().charAt(0)) && prefix.has(0, Text.CODE | Text.STRONG);
        return meaning.kind() != null
                && (styled && headingNamesKind || prefixed || kind != null && meaning.kind() != kind);
    }

    /** @param alone whether nothing follows the colon, so that several words are more likely a sentence that leads in */
    private boolean components(Text prefix, boolean alone) {
        return !prefixed
                && !prefix.plain().equalsIgnoreCase("revert")
                && (!alone || prefix.plain().indexOf(' ') < 0 || prefix.has(0, Text.CODE))
                && !prefix.plain().regionMatches(true, 0, "known ", 0, "known ".length())
                && name(style.componentsInPrefix(prefix));
    }

    /** The first colon of the first line that a space follows or a code span precedes, or -1. */
    private int colon() {
        String plain = rest.plain();
        for (int at = 0; at < Math.min(plain.length(), MAX_PREFIX) && plain.charAt(at) != '\n'; at++) {
            char c = plain.charAt(at);
            if (c == '：' || c == ':' && endsPrefix(at)) {
                return rest.has(at, Text.CODE) && rest.has(at + 1, Text.CODE) ? -1 : at;
            }
        }
        return -1;
    }

    private boolean endsPrefix(int colon) {
        return colon + 1 == rest.length()
                || rest.plain().charAt(colon + 1) <= ' '
                || colon > 0 && rest.has(colon - 1, Text.CODE) && !rest.has(colon, Text.CODE);
    }

    private boolean mark(HeadingMeaning meaning) {
        if (meaning.isLabel()) {
            // "Updated:" says less than any heading does.
            kind = kind == null && !(headingNamesKind && meaning.kind() == Kind.CHANGE) ? meaning.kind() : kind;
            breaking |= meaning.breaking();
        }
        return meaning.isLabel();
    }

    private boolean name(List<String> names) {
        prefixed |= components.addAll(names);
        return !names.isEmpty();
    }

    private boolean skip(int length) {
        rest = rest.from(length);
        if (rest.plain().startsWith(": ")
                || rest.plain().startsWith("- ")
                || rest.plain().equals(":")) {
            rest = rest.from(1);
        }
        return true;
    }
}
