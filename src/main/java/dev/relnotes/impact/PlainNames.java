package dev.relnotes.impact;

import static dev.relnotes.impact.Regex.anyOf;
import static dev.relnotes.impact.Regex.anyWord;

import dev.relnotes.outline.Text;
import dev.relnotes.util.KeywordPrefilter;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/**
 * Finds the name of a setting that a sentence removes or renames when the name is not marked as code, as in "Remove the
 * console sink". Only the noun after it, here "sink", shows that "console" is a name.
 */
final class PlainNames {
    /**
     * Nouns such as "option" or "flag", which show that the word before them is a setting's name, but not where in a
     * configuration file the setting stands.
     */
    private static final String SETTING =
            "setting|option|flag|field|key|parameter|property|attribute|argument|section|block|stanza|directive"
                    + "|annotation|label|variable|value";

    /**
     * Nouns for a kind of pluggable part, such as "sink" or "plugin". A configuration file usually lists such parts
     * under that noun, as in "sinks: console".
     */
    private static final String PART =
            "sink|source|transform|input|output|plugin|exporter|receiver|processor|extension|connector|provider"
                    + "|backend|driver|store|filter|collector|middleware|module|addon|notifier|integration";

    private static final String DESCRIBES = anyWord(
            "the|an?|this|that|its|their|your|one|old|new|legacy|default|following|same|other|last|first|second",
            "extra|empty|duplicate|redundant|obsolete|experimental|internal|unnecessary|optional|global|custom",
            "invalid|incorrect|wrong|appropriate|specific|generic|debug|config|configuration|command|command-line",
            "line|cli|feature|environment|env|helm|chart|api|\\w+ed");
    private static final String GRAMMAR = anyWord("some|any|each|every|no|of|for|from|and|or|to|in");
    private static final String NAME = "(?!" + anyOf(DESCRIBES, GRAMMAR) + " )(?<![\\w./-])([a-z][\\w.-]{2,40}+)";

    /**
     * Matches a setting's name followed by a singular noun, as in "storage flag". A plural does not match, because "the
     * storage flags" names a topic and not one flag.
     */
    private static final String NAME_AND_NOUN =
            NAME + " (?:config(?:uration)? |cli |feature )?(?:(" + PART + ")|" + SETTING + ")\\b";

    /**
     * Requires that a noun such as "output" ends its phrase. "Remove the console output" names an output, while "Remove
     * the console output format" does not.
     */
    private static final String PHRASE_ENDS =
            "(?= ?(?:[.,;:(#\\[]|$)| (?:from|in|to|as|and|for|of|which|that|because|since|with|by)\\b)";

    private static final String REMOVES =
            "\\b(?:remov|dropp?|deprecat|renam|delet|retir)(?:e|es|ed|s|ing)? (?:support for )?";
    private static final String IS_GONE =
            " (?:is|was|has been|will be) (?:now )?" + "(?:removed|deprecated|renamed|dropped|replaced|gone|no longer)";
    private static final List<Pattern> WORDINGS = List.of(
            Pattern.compile("(?i)" + REMOVES + "(?:" + DESCRIBES + " ){0,3}" + NAME_AND_NOUN + PHRASE_ENDS),
            Pattern.compile("(?i)(?:^|: |\\bthe )(?:" + DESCRIBES + " ){0,2}" + NAME_AND_NOUN + IS_GONE),
            Pattern.compile("(?i)\\bthe " + NAME_AND_NOUN + "(?: as deprecated|(?:'s)? default\\b)"));

    /**
     * Every sentence that removes, renames or changes a setting has one of these words. The slower patterns are skipped
     * for the many sentences that have none.
     */
    private static final KeywordPrefilter KEYWORDS =
            new KeywordPrefilter(List.of("remov drop deprecat renam delet retir replaced gone no_longer default"));

    private PlainNames() {}

    static List<Subjects.Subject> in(Text sentence) {
        if (!KEYWORDS.passes(sentence.plain())) {
            return List.of();
        }
        return WORDINGS.stream()
                .flatMap(wording -> wording.matcher(sentence.oneLine()).results())
                .map(PlainNames::subject)
                .toList();
    }

    private static Subjects.Subject subject(MatchResult match) {
        String part = match.group(2);
        return new Subjects.Subject(match.group(1), part == null ? List.of() : List.of(part));
    }
}
