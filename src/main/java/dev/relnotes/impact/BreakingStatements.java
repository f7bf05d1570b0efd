package dev.relnotes.impact;

import static dev.relnotes.impact.Regex.anyWord;
import static dev.relnotes.impact.Regex.compileAny;

import dev.relnotes.outline.Text;
import dev.relnotes.util.KeywordPrefilter;
import java.util.List;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds where authors say that something breaks, by a marker such as "feat!:" or in the words of a sentence. */
public final class BreakingStatements {
    private static final List<Phrase> PHRASES = Stream.concat(
                    BreakingPhrases.MARKERS.stream(), BreakingPhrases.MENTIONS.stream())
            .toList();
    private static final KeywordPrefilter KEYWORDS =
            new KeywordPrefilter(PHRASES.stream().map(Phrase::keywords).toList());

    /**
     * Matches "BREAKING" or "ACTION REQUIRED" in capitals, which marks a change as breaking anywhere in a sentence,
     * unless it is part of a name such as BREAKING_API.
     */
    private static final Pattern SHOUT = Pattern.compile("(?<![\\w-])(?:BREAKING|ACTION REQUIRED)(?![\\w.-]*[_.]\\w)");

    /**
     * Matches the word "breaking" used as a badge at the end of an entry. It does not match where the sentence is about
     * that word, as in "Add the label breaking".
     */
    private static final Pattern BADGE = Pattern.compile(
            "(?<=\\S )(?<!\\b" + "(?:label|tag|named|called|command|option|type|as|to|for|from|of|the|add|no|not)"
                    + " )breaking(?:[ -]change)?$");

    /** The "!" by which a conventional commit marks a breaking change, as in "feat(api)!: drop v1". */
    private static final Pattern BANG =
            Pattern.compile("(?:^|[\\s\\]])[A-Za-z]++(?:\\([^()]{1,80}\\)!|!(?:\\([^()]{1,80}\\))?):");

    /** The label "Important:", which covers a demand in any later sentence of its paragraph too. */
    private static final Pattern IMPORTANT = Pattern.compile("(?i)\\W*+important[:!]");

    private static final Pattern BOLD_WARNING = Pattern.compile("(?i)(?:warning|caution|danger)[:!\\n]");
    private static final Pattern WARNING_SIGN = Pattern.compile("(?i)(?:⚠\uFE0F?|:warning:|warning:)\\s*+(?=\\S)");
    private static final Pattern POINTS_DOWN = Pattern.compile(":$|following|(?<!\\b(?:or|and|see) )below(?! v?\\d)");
    private static final Pattern LINE_LABEL = Pattern.compile("(?i)\\W*+(?:breaking(?: changes?)?|action required):");

    /** A sentence that reverts or postpones a change. It may call that change breaking, but breaks nothing itself. */
    private static final Pattern REVERT = compileAny(
            "^\\W*+revert(?:s|ed)?(?::? [\"“]|:? \\w++(?:\\(.*\\))?!:)",
            "\\breverted (?:as|because|since|due to)\\b",
            "\\bwill be (?:moved|postponed|deferred) to\\b");

    private static final String REST_OF_CLAUSE =
            "(?:(?!, (?:but|and|so|which) |; |\\band\\b|\\bby\\b|\\(|\\[).){0,90}$";

    /**
     * Matches words which show that a breaking change named later in the sentence belongs to an earlier or a future
     * release, as "Fix" does in "Fix the breaking change".
     */
    private static final Pattern ANOTHER_BREAK = Pattern.compile(anyWord(
                    "(?<!the |this )fix(?:e[sd]|ing)?|revert\\w*+|restor\\w++|undo\\w*+|resolv\\w++|address\\w*+",
                    "correct(?:s|ed)?|handle[sd]?|work(?:s|ed)? ?around|mitigat\\w++|adapt\\w*+",
                    "^previously|accidental\\w*+|unintend\\w++|unintentional\\w*+|inadvertent\\w*+|detect\\w*+",
                    "document(?:s|ed|ing)?|mention\\w*+|check(?:s|ing)? for|catch|future|next major|upcoming",
                    "in anticipation of|subject to|next(?= $)")
            + REST_OF_CLAUSE);

    /**
     * Matches words that follow "breaking change" and show that no such change is being announced, as in "breaking
     * change detector".
     */
    private static final Pattern OTHER_SENSE = compileAny(
            " (?:are|will be) (?:marked|prefixed|labell?ed|denoted) (?:with|by)",
            " (?:detect|check|polic|label|section|template|process|guideline|log\\b|lint|test)",
            " (?:that (?:was|were) )?introduced (?:in|at|by|with) v?\\d",
            " (?:should|will) not occur| coming in\\b",
            " in (?:a |the )?(?:future|next major)");

    private BreakingStatements() {}

    public static boolean in(Text text) {
        String plain = text.plain();
        if (!KEYWORDS.passes(plain) && !plain.contains("!:") && !plain.contains("!(")) {
            return false;
        }
        return Sentences.of(text).stream().anyMatch(BreakingStatements::inSentence)
                || hasBoldMarker(text)
                || endsInBadge(text)
                || laterLineHasLabel(text)
                || isOlderAlert(text)
                || (IMPORTANT.matcher(plain).lookingAt() && Demands.in(text));
    }

    /** Whether the text ends in the word "breaking" as a code span, a link or an image: "Use TOML `breaking`". */
    private static boolean endsInBadge(Text text) {
        String lower = text.plain().toLowerCase(Locale.ROOT);
        Matcher badge = BADGE.matcher(lower);
        return badge.find(Math.max(0, lower.length() - "breaking change".length()))
                && badge.start() < text.length()
                && (text.has(badge.start(), Text.CODE) || text.urlAt(badge.start()) != null)
                && !text.has(badge.start() - 2, Text.CODE)
                && text.urlAt(badge.start() - 1) == null;
    }

    /**
     * Whether the word "breaking" stands alone in bold, in italics or on a badge that opens the text, as in
     * "**Breaking** config is TOML".
     */
    private static boolean hasBoldMarker(Text text) {
        return text.runs().stream()
                .filter(run -> text.has(run.start(), Text.STRONG | Text.EMPHASIS)
                        || (run.start() == 0 && text.has(0, Text.IMAGE)))
                .filter(run -> !text.has(run.start(), Text.CODE))
                .anyMatch(run -> text.plain().substring(run.start(), run.end()).matches("(?i)\\W*+breaking\\W*+")
                        && !Denials.deny(text.plain().toLowerCase(Locale.ROOT), run.start(), run.end()));
    }

    /**
     * Whether a paragraph opens with a bold "Warning" as a label, which is how a warning box is written in plain
     * Markdown.
     */
    private static boolean isOlderAlert(Text text) {
        return text.has(0, Text.STRONG) && BOLD_WARNING.matcher(text.plain()).lookingAt();
    }

    /**
     * Whether a paragraph opens with a warning emoji or with "Warning:", and does not go on to say that nothing breaks.
     */
    static boolean opensAsWarning(Text paragraph) {
        Matcher sign = WARNING_SIGN.matcher(paragraph.plain());
        return sign.lookingAt()
                && !paragraph.has(0, Text.CODE)
                && !Denials.isOnlyDenial(paragraph.plain().substring(sign.end()));
    }

    /** Whether a line after the first opens with "Breaking:", as the footer of a commit message does. */
    private static boolean laterLineHasLabel(Text text) {
        return text.split('\n').stream()
                .skip(1)
                .anyMatch(line -> !line.has(0, Text.CODE)
                        && LINE_LABEL.matcher(line.plain()).lookingAt());
    }

    private static boolean inSentence(String written) {
        String sentence = written.toLowerCase(Locale.ROOT);
        if (REVERT.matcher(sentence).find()) {
            return false;
        }
        return BANG.matcher(written).find()
                || SHOUT.matcher(written).results().anyMatch(match -> stands(match, sentence))
                || KEYWORDS.rowsIn(sentence).stream().anyMatch(row -> says(row, sentence));
    }

    private static boolean says(int row, String sentence) {
        boolean marker = row < BreakingPhrases.MARKERS.size();
        return PHRASES.get(row)
                .pattern()
                .matcher(sentence)
                .results()
                .filter(match -> marker
                        || !ANOTHER_BREAK
                                .matcher(sentence.substring(0, match.start()))
                                .find())
                .anyMatch(match -> stands(match, sentence));
    }

    private static boolean stands(MatchResult match, String sentence) {
        // The match may come from the original sentence and end past the end of its lower-case copy, because some
        // letters change length with their case. Such a match is ignored.
        if (match.end() > sentence.length()) {
            return false;
        }
        int keyword = Math.max(match.start(), sentence.lastIndexOf("breaking", match.end() - 1));
        return !OTHER_SENSE.matcher(sentence.substring(match.end())).lookingAt()
                && !Denials.deny(sentence, keyword, match.end());
    }

    /** Whether a sentence above a list says that the list's items are breaking changes. */
    public static boolean leadsIn(Text sentence) {
        List<String> sentences = Sentences.of(sentence);
        if (sentences.isEmpty()) {
            return false;
        }
        String last = sentences.get(sentences.size() - 1);
        return POINTS_DOWN.matcher(last).find() && inSentence(last);
    }
}
