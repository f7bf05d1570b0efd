package dev.relnotes.parse;

import dev.relnotes.model.Kind;
import dev.relnotes.outline.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** What stands in front of an entry's words: markers, an audience, components, and sometimes the attribution. */
final class Lead {
    private static final Set<String> AUDIENCES = Set.of("USER", "OPERATOR", "DEVELOPER", "DEPENDENCY");
    private static final String[] SHOUTS = {"ACTION REQUIRED ", "BREAKING CHANGES", "BREAKING CHANGE", "BREAKING "};
    private static final Pattern BACKPORT =
            Pattern.compile("(?i)release[-/ ]v?\\d[\\w.]*|(?:backport|cherry[- ]?pick)\\b.*");
    private static final int MAX_PREFIX = 200;
    private static final int MAX_PARTS = 8;

    final List<String> components = new ArrayList<>(1);

    @Nullable
    Kind kind;

    boolean breaking;

    @Nullable
    String audience;

    Text rest;

    private final Dialect dialect;
    private final Attribution attribution;
    private final boolean headingNamesKind;
    private boolean typed;
    private boolean prefixed;

    /** @param attribution gains what the lead holds of it, unless it already names a PR or an author */
    Lead(Text text, Attribution attribution, Dialect dialect, boolean headingNamesKind) {
        this.rest = text;
        this.attribution = attribution;
        this.dialect = dialect;
        this.headingNamesKind = headingNamesKind;
        int parts = 0;
        while (parts < MAX_PARTS
                && !rest.isEmpty()
                && (audience() || emoji() || credit() || tag() || scope() || emphasised() || prefix())) {
            parts++;
        }
    }

    static @Nullable String audienceOf(Text text) {
        int close = text.plain().startsWith("[") ? text.plain().indexOf(']') : -1;
        return close > 0 && AUDIENCES.contains(text.plain().substring(1, close))
                ? text.plain().substring(1, close).toLowerCase(Locale.ROOT)
                : null;
    }

    private boolean audience() {
        String found = audience == null ? audienceOf(rest) : null;
        if (found == null) {
            return false;
        }
        audience = found;
        return skip(found.length() + 2);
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
        if (attribution.credits() || prefixed && !Brackets.opens(rest.plain().charAt(0))) {
            return false;
        }
        Attribution found = LeadingAttribution.of(rest);
        attribution.addAll(found);
        rest = found.rest;
        return !found.isEmpty();
    }

    /** {@code [BUGFIX]}, or a backport's {@code [release-1.2]}. Any other tag is the entry's own words. */
    private boolean tag() {
        int close = rest.plain().startsWith("[") ? rest.plain().indexOf(']') : -1;
        String tag = close > 0 && close < MAX_PREFIX ? rest.plain().substring(1, close) : "";
        return !tag.isEmpty()
                && (mark(Vocabulary.meaning(tag)) || BACKPORT.matcher(tag).matches())
                && skip(close + 1);
    }

    /** {@code (a, b)}. After a type, as in "fix: (for now) skip it", brackets are a remark. */
    private boolean scope() {
        int close = dialect.has(Rule.BRACKETED_COMPONENTS)
                        && !typed
                        && !prefixed
                        && rest.plain().startsWith("(")
                ? rest.plain().indexOf(')')
                : -1;
        if (close < 0 || close > MAX_PREFIX || close == rest.length() - 1) {
            return false;
        }
        Meaning meaning = Vocabulary.meaning(rest.plain().substring(1, close));
        return (meaning.breaking() && mark(meaning)
                        || name(Components.inBrackets(rest.plain().substring(1, close))))
                && skip(close + 1);
    }

    /** "**Breaking** text" and "ACTION REQUIRED text" need no colon. */
    private boolean emphasised() {
        int end = rest.styledTo(0, Text.STRONG | Text.EMPHASIS);
        for (String shout : SHOUTS) {
            end = end == 0 && rest.plain().startsWith(shout) ? shout.length() : end;
        }
        Meaning meaning = end == 0 || end > MAX_PREFIX
                ? null
                : Vocabulary.meaning(rest.plain().substring(0, end));
        return meaning != null && meaning.breaking() && mark(meaning) && skip(end);
    }

    /** {@code type(scope)!:}, a label such as {@code Bugfix:}, or components. */
    private boolean prefix() {
        int colon = colon();
        Text prefix = colon <= 0 ? Text.EMPTY : rest.slice(0, colon);
        if (prefix.isEmpty()) {
            return false;
        }
        String words = prefix.plain();
        boolean bang = words.endsWith("!") || words.contains("!(");
        int open = words.indexOf('(');
        int close = words.lastIndexOf(')');
        boolean scoped = open > 0 && close > open && close >= words.length() - 2;
        String type =
                (scoped ? words.substring(0, open) : words).replace("!", "").strip();
        Meaning meaning = Vocabulary.meaning(type);
        // Generators write the scope as "**docs:**" under the kind's heading; a second type is a scope too.
        boolean styledScope =
                Character.isLowerCase(words.charAt(0)) && prefix.has(0, Text.CODE | Text.STRONG) && headingNamesKind;
        boolean asScope = !scoped
                && !bang
                && meaning.kind() != null
                && (styledScope || prefixed || kind != null && meaning.kind() != kind);
        if (!asScope && mark(meaning) || bang && Token.isLogin(type)) {
            typed = true;
            breaking |= bang;
            components.addAll(scoped ? Components.split(words.substring(open + 1, close)) : List.of());
            return skip(colon + 1);
        }
        boolean namesSomething = colon + 1 < rest.length() || words.indexOf(' ') < 0 || prefix.has(0, Text.CODE);
        return dialect.has(Rule.PREFIX_COMPONENTS)
                && !prefixed
                && namesSomething
                && !meaning.words().startsWith(" known ")
                && name(Components.inPrefix(prefix, dialect.has(Rule.SLASH_SEPARATES)))
                && skip(colon + 1);
    }

    private int colon() {
        String plain = rest.plain();
        char[] chars = plain.substring(0, Math.min(plain.length(), MAX_PREFIX)).toCharArray();
        for (int at = 0; at < chars.length && chars[at] != '\n'; at++) {
            char c = chars[at];
            if (c == '：'
                    || c == ':'
                            && (at + 1 == plain.length()
                                    || plain.charAt(at + 1) <= ' '
                                    || at > 0 && rest.has(at - 1, Text.CODE) && !rest.has(at, Text.CODE))) {
                return rest.has(at, Text.CODE) && rest.has(at + 1, Text.CODE) ? -1 : at;
            }
        }
        return -1;
    }

    private boolean mark(Meaning meaning) {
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
