package dev.relnotes.impact;

import dev.relnotes.outline.Text;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds where authors say, by a marker or in a sentence, that something breaks. It is one rule for every position. */
public final class BreakingStatements {
    private static final String HEDGE = "(?:potential(?:ly)?|possibl[ey]|technically|minor|slightly|small)";
    private static final String BACKWARD = "(?:backwards?|source|binary|api|abi|wire)[ -]";
    private static final String THIS = "\\b(?:this|these|which|it|that)(?: [\\w-]++){0,2}? ";

    /** Whatever else the sentence says, these mark it. Only a denial takes them back. */
    static final List<Phrase> MARKERS = List.of(
            new Phrase(
                    "label",
                    "break bc",
                    "(?:^[^\\p{L}§]*+(?:[a-z_]++: *+)?|[\\[(|*_] ?|[:\\])] )(?:" + HEDGE
                            + " )?(?:breaking(?:[ -](?:api )?changes?)?|break|bc[ -]breaks?|bc warning|bc(?=[\\]):]))"
                            + " ?(?:[:\\])|!⚠]|[-–—] |$)",
                    "[cli] Breaking: config is TOML",
                    "Fix line breaking: keep the hyphen"),
            new Phrase(
                    "hedged",
                    "breaking incompatibility",
                    "\\b(?:" + HEDGE
                            + "|(?:may|might|could) be) breaking\\b(?! (?:the|a|an)\\b)|\\bbreaking ?(?::warning:|⚠)|(?:^|: )\\W*+breaking (?:if|for)\\b|\\bpotential incompatibility",
                    "The default is 1, potentially breaking",
                    "A tie-breaking rule"),
            new Phrase(
                    "trailing",
                    "break",
                    "[\\[(](?:(?:api|abi) break\\w*+|breaks (?:the )?a[pb]i)[\\])]| [-–—] breaking\\W*+$|\\b(?:api|abi|semver|bc)-breaking\\b|^:::\\w++ breaking",
                    "Config is TOML (API break)",
                    "Add a line break"),
            new Phrase(
                    "semver",
                    "semver",
                    "semver[ -]major",
                    "(SEMVER-MAJOR) config is TOML",
                    "(SEMVER-MINOR) add a vent"),
            new Phrase(
                    "alert",
                    "warning caution",
                    "\\[!(?:warning|caution)]",
                    "[!WARNING] Config is TOML",
                    "[!NOTE] A warning is logged"),
            new Phrase(
                    "action",
                    "action",
                    "(?:^[^\\p{L}§]*+|[\\[(|] ?|[:\\])] )(?:user |manual )?actions? (?:is )?(?:required|needed)\\b",
                    "Action required: drain first",
                    "Retry the action required by the plan"),
            new Phrase(
                    "verdict",
                    "breaking incompatible",
                    THIS
                            + "(?:is|are|be|constitutes?|introduces?|contains?|includes?|has|brings?) (?:[\\w,-]++ ){0,4}?(?:breaking|(?:"
                            + BACKWARD + ")?incompatible (?:[\\w-]++ ){0,3}?changes?)\\b"
                            + "(?! (?:the|a|an|when|on|in|up|out|down)\\b)",
                    "Fix the vent, which is a breaking change",
                    "Fix a hook that is breaking the build"));

    /** These say it too, unless the sentence mends an earlier break, foretells a later one, or is about something else. */
    static final List<Phrase> PHRASES = List.of(
            new Phrase(
                    "change",
                    "break",
                    "(?<![\\w-])(?:breaking[ -](?:[\\w/§-]++ ){0,2}?|break )(?:changes?|updates?|release|modifications?)\\b|\\bbc[ -]breaks?\\b",
                    "Several breaking API changes follow",
                    "Revert the breaking change to the vent"),
            new Phrase(
                    "incompatible",
                    "incompatib",
                    "\\b" + BACKWARD
                            + "incompatib\\w++|\\bincompatible (?:api )?changes?\\b|[\\[(]incompatible[\\])]|^\\W*+incompatib\\w++:",
                    "Config is TOML (Backwards incompatible)",
                    "Fix a backwards incompatibility"),
            new Phrase(
                    "not compatible",
                    "compatib",
                    "(?:\\b(?:not |no longer |non-)|n't )(?:be |a |an |fully )*+" + BACKWARD + "compatible",
                    "This is not a backwards compatible change",
                    "This is backwards compatible"),
            new Phrase(
                    "release incompatible",
                    "compatible incompatible",
                    "\\bthis (?:release|version|change|update|upgrade) (?:is|may be|will be|might be) (?:incompatible|not compatible|no longer compatible)"
                            + "|\\b(?:is|are) (?:incompatible|not compatible|no longer compatible) with (?:the )?(?:previous|older|earlier|prior) (?:versions?|releases?)",
                    "This release is incompatible with Tower 1",
                    "Reject incompatible plans"),
            new Phrase(
                    "breaks compatibility",
                    "break broke",
                    "\\b(?:breaks?|breaking|broken?) (?:the )?(?:" + BACKWARD + ")?compat",
                    "This breaks compatibility with plugins",
                    "Fix broken compatibility with Tower"),
            new Phrase(
                    "will break",
                    "break",
                    "(?:^\\W*+|, |" + THIS
                            + ")(?:will|may|might|could|can) (?:now |\\w+ly )?break\\b|\\bwill now break\\b|^this (?:change )?breaks\\b|\\b(?:which|this) breaks existing\\b",
                    "This change may break your dashboards",
                    "Fix names that could break the parser"),
            new Phrase(
                    "before upgrading",
                    "upgrad",
                    "\\b(?:must|make sure|need to|needs to|have to|required to)\\b.{0,200}\\b(?:before|prior to) (?:you )?upgrad"
                            + "|\\b(?:before|prior to) (?:you )?upgrad.{0,120}\\b(?:must|make sure|need to|have to)\\b|\\bupgrades? will fail",
                    "You must drain the node before upgrading",
                    "Fix the check that must run before upgrading"));

    private static final KeywordPrefilter MARKER_WORDS = Phrase.prefilter(MARKERS);
    private static final KeywordPrefilter PHRASE_WORDS = Phrase.prefilter(PHRASES);
    private static final KeywordPrefilter ANY_WORD =
            new KeywordPrefilter(List.of(Stream.concat(MARKERS.stream(), PHRASES.stream())
                    .map(Phrase::keywords)
                    .collect(Collectors.joining(" "))));

    /** Capitals are a marker wherever they stand. */
    private static final LazyPattern SHOUT =
            new LazyPattern("(?<![\\w-])(?:BREAKING|ACTION REQUIRED)(?![\\w.-]*[_.]\\w)");

    /** After "label" or "as", the word is what the sentence is about. */
    private static final LazyPattern BADGE = new LazyPattern(
            "(?<=\\S )(?<!\\b(?:label|tag|named|called|command|option|type|as|to|for|from|of|the|add|no|not) )breaking(?:[ -]change)?$");

    /** "feat(api)!:", "scope(a: b)!:". */
    private static final LazyPattern BANG =
            new LazyPattern("(?:^|[\\s\\]])[A-Za-z]++(?:\\([^()]{1,80}\\)!|!(?:\\([^()]{1,80}\\))?):");

    /** A sentence that takes a change back tells why, or quotes that change's title. */
    private static final LazyPattern REVERT = new LazyPattern(
            "^\\W*+revert(?:s|ed)?(?::? [\"“]|:? \\w++(?:\\(.*\\))?!:)|\\breverted (?:as|because|since|due to)\\b|\\bwill be (?:moved|postponed|deferred) to\\b");

    private static final LazyPattern MENDING = new LazyPattern(
            "\\b(?:fix(?:e[sd]|ing)?|revert\\w*+|restor\\w++|undo\\w*+|resolv\\w++|address\\w*+|correct(?:s|ed)?|handle[sd]?|work(?:s|ed)? ?around|mitigat\\w++|adapt\\w*+"
                    + "|accidental\\w*+|unintend\\w++|unintentional\\w*+|inadvertent\\w*+|detect\\w*+|document(?:s|ed|ing)?|mention\\w*+|check(?:s|ing)? for"
                    + "|future|next major|upcoming)\\b(?:(?!, (?:but|and|so|which) |; |\\band\\b|\\bby\\b|\\(|\\[).){0,90}$");
    private static final LazyPattern OTHER_SENSE = new LazyPattern(
            "^ (?:(?:are|will be) (?:marked|prefixed|labell?ed|denoted) (?:with|by)|detect|check|polic|label|section|template|process|guideline|log\\b|lint|test|(?:that (?:was|were) )?introduced (?:in|by|with) v?\\d|in (?:a |the )?(?:future|next major))");

    private BreakingStatements() {}

    public static boolean in(Text text) {
        String plain = text.plain();
        if (ANY_WORD.groupsIn(plain).isEmpty() && !plain.contains("!:") && !plain.contains("!(")) {
            return false;
        }
        for (String sentence : Sentences.of(text)) {
            if (inSentence(sentence)) {
                return true;
            }
        }
        return opensWithBoldMarker(text) || endsInBadge(text) || laterLineHasMarker(text) || isOlderAlert(text);
    }

    /** A tracker's label behind the words, as a code span, a link or an image: "Config is TOML `breaking`". */
    private static boolean endsInBadge(Text text) {
        Matcher badge = BADGE.matcher(text.plain().toLowerCase(Locale.ROOT));
        return badge.find()
                && badge.start() < text.length()
                && (text.has(badge.start(), Text.CODE) || text.urlAt(badge.start()) != null)
                && !text.has(badge.start() - 2, Text.CODE)
                && text.urlAt(badge.start() - 1) == null;
    }

    /** "**Breaking** config is TOML". */
    private static boolean opensWithBoldMarker(Text text) {
        return text.runs().stream()
                .filter(run -> (run.style() & (Text.STRONG | Text.EMPHASIS)) != 0 && !text.has(run.start(), Text.CODE))
                .anyMatch(run -> text.plain().substring(run.start(), run.end()).matches("(?i)\\W*+breaking\\W*+")
                        && !Denials.deny(text.plain().toLowerCase(Locale.ROOT), run.start(), run.end()));
    }

    /** A bold "Warning" on a line of its own is what GitHub's alerts were before "[!WARNING]". */
    private static boolean isOlderAlert(Text text) {
        return text.plain().startsWith("Warning\n") && text.has(0, Text.STRONG);
    }

    /** A label may open a line of its own in the middle of what reads as one sentence. */
    private static boolean laterLineHasMarker(Text text) {
        return text.plain().indexOf('\n') > 0
                && text.split('\n').stream()
                        .skip(1)
                        .anyMatch(line -> !line.has(0, Text.CODE)
                                && line.plain().matches("(?i)\\W*+(?:breaking(?: changes?)?|action required):.*"));
    }

    private static boolean inSentence(String written) {
        String sentence = written.toLowerCase(Locale.ROOT);
        if (REVERT.occursIn(sentence)) {
            return false;
        }
        if (sentence.indexOf('!') > 0 && BANG.occursIn(written) || anyStands(SHOUT.matcher(written), sentence, false)) {
            return true;
        }
        return MARKER_WORDS.groupsIn(sentence).stream()
                        .anyMatch(row -> anyStands(MARKERS.get(row).pattern().matcher(sentence), sentence, false))
                || PHRASE_WORDS.groupsIn(sentence).stream()
                        .anyMatch(row -> anyStands(PHRASES.get(row).pattern().matcher(sentence), sentence, true));
    }

    private static boolean anyStands(Matcher phrase, String sentence, boolean mayBeAboutAnother) {
        // A few letters change their length with their case.
        while (phrase.find() && phrase.end() <= sentence.length()) {
            int keyword = Math.max(phrase.start(), sentence.lastIndexOf("breaking", phrase.end() - 1));
            boolean aboutAnother = OTHER_SENSE.occursIn(sentence.substring(phrase.end()))
                    || mayBeAboutAnother && MENDING.occursIn(sentence.substring(0, phrase.start()));
            if (!aboutAnother && !Denials.deny(sentence, keyword, phrase.end())) {
                return true;
            }
        }
        return false;
    }

    /** Whether a sentence above a list says that the list's items break. */
    public static boolean leadsIn(Text sentence) {
        List<String> sentences = Sentences.of(sentence);
        String last = sentences.isEmpty() ? "" : sentences.get(sentences.size() - 1);
        return (last.endsWith(":") || last.contains("following") || last.contains("below")) && inSentence(last);
    }
}
