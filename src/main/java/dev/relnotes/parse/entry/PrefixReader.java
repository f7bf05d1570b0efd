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
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Reads and removes the prefixes of an entry, in any order: a kind of change such as "fix:", an audience such as
 * "[OPERATOR]", components, and a pull request such as "#12:". Each step tries one shape of prefix on the remaining
 * text, and returns whether it removed something.
 */
final class PrefixReader {
    private static final Pattern SHOUT = Pattern.compile("ACTION REQUIRED |BREAKING (?:CHANGES?)?");
    private static final Pattern NO_COMPONENT = Pattern.compile(
            "(?i)release[-/ ]v?\\d[\\w.]*|(?:backport|cherry[- ]?pick)\\b.*|[x ]|v?\\d++(?:\\.[\\dx]++)*+");
    private static final Pattern LABELLED_NUMBER = Pattern.compile("([A-Za-z]{2,12}+) #\\d++(:| [-–] )?");
    private static final Pattern DASHED = Pattern.compile("([\\w./-]{2,60}+(?: [A-Za-z]++)?)(?: [-–—|]|(;)) (?=\\S)");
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
        String found = Audience.opening(rest);
        if (audience != null || found == null) {
            return false;
        }
        audience = found;
        return skip(found.length() + "[]".length());
    }

    private boolean emoji() {
        int end = Emoji.end(rest.plain(), 0);
        String label = Emoji.label(rest.plain().substring(0, end));
        if (label == null) {
            return false;
        }
        // A heading such as "Bug fixes" decides an entry's kind of change even if an emoji in front of the entry
        // suggests another. A warning emoji always marks the entry as breaking.
        boolean outweighed = (headingNamesKind && !label.equals("breaking"))
                || (label.equals("security") && isTitle(rest.from(end)));
        return (outweighed || mark(Vocabulary.meaning(label))) && skip(end);
    }

    private boolean credit() {
        if (attribution.credits()
                || (prefixed && !BracketedAttribution.opens(rest.plain().charAt(0)))) {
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

    /**
     * Reads and removes a labelled number at the start of an entry, as in "BUG #12: Oil the vent" or "Issue #12: Oil
     * the vent".
     */
    private boolean labelledNumber() {
        Matcher labelled = LABELLED_NUMBER.matcher(rest.plain());
        if (!labelled.lookingAt() || (rest.urlAt(0) == null && labelled.group(2) == null)) {
            return false;
        }
        String label = labelled.group(1);
        // In entries such as "Fix #3 - it squeaks (#12)" and "Revert #3 - it squeaks", the "#3" is part of the sentence
        // and is not the entry's own pull request.
        boolean dashed = labelled.group(2) != null && !labelled.group(2).equals(":");
        if (dashed && rest.urlAt(0) == null && (!attribution.prs().isEmpty() || label.equalsIgnoreCase("revert"))) {
            return false;
        }
        Attribution found = style.leadingAttribution(rest.from(label.length()));
        boolean issue = label.equalsIgnoreCase("issue");
        if (!found.credits() || !(issue || label.equals("PR") || mark(Vocabulary.meaning(label)))) {
            return false;
        }
        attribution = attribution.and(issue ? found.asIssues() : found);
        rest = found.rest();
        return true;
    }

    /**
     * Reads and removes square brackets at the start of an entry. They may hold a kind of change such as "[BUGFIX]", a
     * backport's branch such as "[release-1.2]", a checkbox, or a component.
     */
    private boolean tag() {
        int close = rest.plain().indexOf(']');
        if (!rest.plain().startsWith("[") || close < 2 || close >= MAX_PREFIX) {
            return false;
        }
        String tag = rest.plain().substring(1, close);
        // Under a heading such as "Bug Fixes", "[Migration]" names the part of the program that was mended.
        boolean isArea = headingNamesKind && tag.equalsIgnoreCase("migration");
        boolean known = (!isArea && mark(Vocabulary.meaning(tag)))
                || NO_COMPONENT.matcher(tag).matches();
        boolean labels = close + 1 < rest.length() && audience == null && !rest.has(0, Text.CODE);
        return (known || marker(tag) || (labels && components.addAll(style.componentsInLabel(rest.slice(1, close)))))
                && skip(close + 1);
    }

    /**
     * Reads and removes a component or a kind of change that opens an entry before a dash, as in "agent - Oil the
     * vent", or a kind of change before a semicolon, as in "fixed; oil the vent".
     */
    private boolean dashed() {
        Matcher dashed = DASHED.matcher(rest.plain());
        if (prefixed || !dashed.lookingAt() || rest.has(dashed.end(1), Text.CODE)) {
            return false;
        }
        Text label = rest.slice(0, dashed.end(1));
        boolean oneWord = label.plain().indexOf(' ') < 0;
        HeadingMeaning meaning = Vocabulary.meaning(label.plain());
        boolean known = !meaning.words().startsWith(" upgrad") && mark(meaning);
        return (known || (oneWord && dashed.group(2) == null && name(style.componentsInLabel(label))))
                && skip(dashed.end());
    }

    /**
     * Reads a code span that opens an entry as the entry's component, if a new sentence starts after it: "`inputs.disk`
     * Update the path".
     */
    private boolean codeSpan() {
        int end = rest.styledTo(0, Text.CODE);
        return !prefixed
                && end > 0
                && NEW_SENTENCE.matcher(rest.plain()).region(end, rest.length()).lookingAt()
                && !rest.has(end + 1, Text.CODE)
                && name(style.componentsInLabel(rest.slice(0, end)))
                && skip(end);
    }

    /**
     * Reads the components in the opening brackets of an entry such as "(agent, cli) Add fins". Brackets after a commit
     * type, as in "fix: (for now) skip it", stay in the text.
     */
    private boolean scope() {
        int close = rest.plain().indexOf(')');
        if (typed
                || prefixed
                || !rest.plain().startsWith("(")
                || close < 0
                || close > MAX_PREFIX
                || close == rest.length() - 1) {
            return false;
        }
        String inner = rest.plain().substring(1, close);
        HeadingMeaning meaning = Vocabulary.meaning(inner);
        return ((meaning.breaking() && mark(meaning))
                        || inner.startsWith("SEMVER-")
                        || name(style.componentsInBrackets(inner)))
                && skip(close + 1);
    }

    /**
     * Reads and removes a label with no colon that marks an entry as breaking, as in "**Breaking** Drop fins" or
     * "ACTION REQUIRED Drop fins".
     */
    private boolean emphasised() {
        int end = rest.styledTo(0, Text.STRONG | Text.EMPHASIS);
        Matcher shout = SHOUT.matcher(rest.plain());
        if (end == 0 && shout.lookingAt()) {
            end = shout.end();
        }
        if (end == 0 || end > MAX_PREFIX) {
            return false;
        }
        HeadingMeaning meaning = Vocabulary.meaning(rest.plain().substring(0, end));
        return meaning.breaking() && mark(meaning) && skip(end);
    }

    /**
     * Reads and removes the words before an entry's first colon, if they are a commit type such as "fix", a label such
     * as "Bugfix" or a list of components.
     */
    private boolean prefix() {
        int colon = colon();
        Kind ofTicket = Markers.kindOfTicket(rest.plain());
        if (ofTicket != null && kind == null) {
            // A prefix such as "Bug 412:" gives the entry's kind of change but stays in its text, since the number
            // belongs to a bug tracker and is no pull request.
            kind = ofTicket;
            return false;
        }
        Text prefix = rest.slice(0, Math.max(0, colon));
        return !prefix.isEmpty() && (type(prefix) || components(prefix, colon)) && skip(colon + 1);
    }

    /** Reads the "fix(agent)!" of a conventional commit, or a label such as "Bugfix". Returns whether it is one. */
    private boolean type(Text prefix) {
        String words = prefix.plain();
        if (words.contains("\"")) {
            // A colon inside a quotation does not end a prefix. An example is the entry: Revert "fix: oil the vent".
            return false;
        }
        boolean bang = words.endsWith("!") || words.contains("!(");
        int open = words.indexOf('(');
        int close = words.lastIndexOf(')');
        boolean scoped = open > 0 && close > open && close >= words.length() - 2;
        String type =
                (scoped ? words.substring(0, open) : words).replace("!", "").strip();
        if (type.equalsIgnoreCase("revert")) {
            // The prefix "revert:" stays in the entry's text, because the words after it are the title of the change
            // that was undone.
            breaking |= bang;
            return false;
        }
        if (marker(type)) {
            return true;
        }
        HeadingMeaning meaning = Vocabulary.meaning(type);
        boolean known = (scoped || bang || !isScope(prefix, meaning)) && mark(meaning);
        // The "!" of "launch_plan!: add an example" belongs to the name of a Rust macro.
        boolean isMacro = type.contains("_");
        boolean isType = known || (bang && Spelled.asLogin(type) && !isMacro);
        if (isType) {
            typed = true;
            breaking |= bang;
            if (scoped) {
                components.addAll(Components.split(words.substring(open + 1, close)));
            }
        }
        return isType;
    }

    /**
     * Whether a prefix that usually names a kind of change names a component instead. This holds for "docs" in "fix:
     * docs: mend a link", and in "**docs:**" under the heading "Fixes".
     */
    private boolean isScope(Text prefix, HeadingMeaning meaning) {
        boolean styled = Character.isLowerCase(prefix.plain().charAt(0)) && prefix.has(0, Text.CODE | Text.STRONG);
        boolean secondKind = kind != null && meaning.kind() != kind;
        return meaning.kind() != null && ((styled && headingNamesKind) || prefixed || secondKind);
    }

    /**
     * Reads the components before an entry's colon, as in "agent, cli: Add fins". Several words with nothing after the
     * colon are no components, but a sentence that introduces a list.
     */
    private boolean components(Text prefix, int colon) {
        boolean alone = colon + 1 == rest.length();
        return !prefixed
                && !prefix.plain().equalsIgnoreCase("revert")
                && (!alone || prefix.plain().indexOf(' ') < 0 || prefix.has(0, Text.CODE))
                && !prefix.plain().regionMatches(true, 0, "known ", 0, "known ".length())
                && name(style.componentsInPrefix(prefix));
    }

    /**
     * Returns the offset of the colon that may end a prefix such as "fix(cli):" on an entry's first line, or -1 if
     * there is none.
     */
    private int colon() {
        String plain = rest.plain();
        for (int at = 0; at < Math.min(plain.length(), MAX_PREFIX) && plain.charAt(at) != '\n'; at++) {
            char c = plain.charAt(at);
            if (c == '：' || (c == ':' && endsPrefix(at))) {
                // A colon inside a code span ends an entry's prefix only if it is the last character of a span that
                // opens the entry, as in "`agent:` Oil it".
                boolean partOfCode = rest.has(at, Text.CODE) && rest.styledTo(0, Text.CODE) != at + 1;
                return partOfCode ? -1 : at;
            }
        }
        return -1;
    }

    private boolean endsPrefix(int colon) {
        return colon + 1 == rest.length()
                || rest.plain().charAt(colon + 1) <= ' '
                || (colon > 0 && rest.has(colon - 1, Text.CODE) && !rest.has(colon, Text.CODE));
    }

    private boolean mark(HeadingMeaning meaning) {
        if (meaning.isLabel()) {
            // A vague prefix such as "Updated:" does not replace the kind of change that the entry's heading gives.
            if (kind == null && !(headingNamesKind && meaning.kind() == Kind.CHANGE)) {
                kind = meaning.kind();
            }
            breaking |= meaning.breaking();
        }
        return meaning.isLabel();
    }

    private boolean name(List<String> names) {
        prefixed |= components.addAll(names);
        // A list such as "breaking, cli:" has a label among its components.
        breaking |= names.stream().anyMatch("breaking"::equalsIgnoreCase);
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

    private boolean marker(String written) {
        String label = Markers.label(written, rest.plain());
        return label != null && (label.isEmpty() || mark(Vocabulary.meaning(label)));
    }

    /**
     * Whether the words after a lock emoji are a bold title, as in "🔒 **Access control**". The lock then only decorates
     * a topic, and does not mark a security fix.
     */
    private static boolean isTitle(Text words) {
        String first = words.plain().split(" ", 2)[0].toLowerCase(Locale.ROOT);
        return words.has(0, Text.STRONG) && !Components.isVerb(first);
    }
}
