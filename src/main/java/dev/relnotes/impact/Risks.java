package dev.relnotes.impact;

import dev.relnotes.model.Kind;
import dev.relnotes.model.Risk;
import java.util.BitSet;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Reads from an entry's wording what may break an upgrade. It is a table of phrases, applied a sentence at a time; it
 * leans toward a false alarm rather than a miss.
 */
public final class Risks {
    private static final int MAX_SENTENCE = 1000;
    /** Where a sentence or a clause with a verb of its own starts. */
    private static final String CLAUSE = "(?:^|[:,] |\\b(?:and|also|now|we|release|pr|change) )";

    private static final String BE = "\\b(?:is|are|was|were|been|now|and|gets?|got) (?:\\w+ly |now |also |both |all )*";
    private static final String SETTING =
            "\\b(?:flags?|options?|fields?|metrics?|labels?|annotations?|parameters?|arguments?|commands?|settings?|keys?|variables?|endpoints?)\\b";

    private static final List<Phrase> PHRASES = List.of(
            new Phrase(
                    Risk.REMOVAL,
                    "remov drop delet",
                    CLAUSE + "(?:(?:remov|dropp?)(?:e|es|ed|s|ing)?|removal of|delete[ds]?(?=.{0,60}(?:deprecated|"
                            + SETTING + ")))\\b"
                            + "(?! (?:an? |the |some |all )?(?:unused|unnecessary|unneeded|useless|redundant|duplicated?|dead|stale|extra|spurious|flaky|typo|need|limit|restriction|dependency on))"),
            new Phrase(
                    Risk.REMOVAL,
                    "removed dropped retired discontinued",
                    BE + "(?:removed|dropped|retired|discontinued)\\b|" + SETTING + " removed\\b"),
            new Phrase(
                    Risk.REMOVAL,
                    "longer",
                    "no longer (?:be )?(?:support|availab|serv|exist|work|provid|publish|ship|includ|expos|emit|ha(?:s|ve) (?:any|an|the)\\b|honou?r|recogni|function)"),
            new Phrase(
                    Risk.DEPRECATION,
                    "deprecat",
                    "\\bdeprecat(?:es?|ing|ion of)\\b|^deprecat|" + CLAUSE + "deprecated |(?:" + BE
                            + "|\\b(?:as|marked|be|remains?) )deprecated|deprecated (?:in favou?r|and will|\\()"),
            new Phrase(
                    Risk.DEPRECATION,
                    "remov dropped",
                    "\\b(?:will|would|may|to|shall) (?:\\w+ )?be (?:\\w+ly )?(?:removed|dropped)(?! (?:before|when|once|if)\\b)|(?:slated|scheduled|planned|marked) for removal|removal in v?\\d"),
            new Phrase(Risk.DEPRECATION, "replaced", "\\bwill (?:\\w+ )?be replaced\\b"),
            new Phrase(
                    Risk.DEFAULT,
                    "locked enabled disabled",
                    "\\blocked to\\b|\\b(?:is|are) now (?:\\w+ly )?(?:enabled|disabled)\\b|\\bunconditionally enabled"),
            new Phrase(
                    Risk.RESTRICTION,
                    "error fail",
                    "\\bnow (?:\\w+ ){0,4}(?:an? (?:\\w+ ){0,2}error|fails? (?:if|when|on))\\b"),
            new Phrase(Risk.RENAME, "moved", BE + "moved (?:from \\S+ )?to\\b(?! (?:alpha|beta|ga|stable)\\b)"),
            new Phrase(Risk.RENAME, "renam", "\\brenam(?:e|es|ed|ing)\\b"),
            new Phrase(
                    Risk.RENAME,
                    "changed replaced",
                    SETTING + ".{0,160}" + BE + "(?:changed (?:to|from)|replaced (?:by|with))"),
            new Phrase(
                    Risk.DEFAULT,
                    "default",
                    "^(?=.*(?:by|per) default).*?(?:\\b(?:now|will|no longer)\\b|" + BE + "(?:\\w+ed|using|on|off)\\b|"
                            + CLAUSE
                            + "(?:enabl|disabl|turn|set|use|mak)|\\b(?:enabl|disabl)e[sd]\\b).{0,160}(?:by|per) default"),
            new Phrase(
                    Risk.DEFAULT,
                    "default",
                    "\\bdefaults?\\b.{0,120}(?:\\b(?:changed|increased|reduced|decreased|lowered|raised|updated|enlarged|switched)\\b|\\b(?:is|are) now\\b|\\bfrom \\S+ to\\b)"
                            + "|now (?:the )?default|new default|(?:^|always |now )defaults? (?:\\S+ ){0,8}to |^use default|becomes? the default|\\bmakes? .{0,60} default\\b"),
            new Phrase(
                    Risk.DEFAULT,
                    "default",
                    "\\b(?:chang|updat|increas|reduc|decreas|lower|rais|switch|bump|flip|set)\\w* (?:\\S+ ){0,3}defaults?\\b"),
            new Phrase(
                    Risk.RESTRICTION,
                    "requir mandatory must",
                    "\\bnow (?:\\w+ )?(?:requir|mandatory|must)|\\b(?:must|required to) now\\b|\\bma(?:ke|kes|de)\\b.{0,120}\\b(?:required|mandatory)\\b"
                            + "|\\brequires? (?:at least |\\S+ ){0,2}(?:>=? ?)?[v^]?\\d+\\.\\d|(?:version|release|extension)\\b.{0,60}\\brequires\\b|^requires? "),
            new Phrase(
                    Risk.RESTRICTION,
                    "restrict disallow forbid reject prohibit",
                    BE + "restricted to|" + CLAUSE
                            + "(?:restrict|disallow|forbid|prohibit|reject)|\\b(?:now|will) (?:be )?(?:disallow|forbid|reject|prohibit)"),
            new Phrase(
                    Risk.RESTRICTION,
                    "longer minimum compatible",
                    "no longer (?:be )?(?:allow|permit|accept|possible|valid)|can no longer|only compatible with|^(?!introduc|add).*minimum\\b.{0,40}\\bversion"));

    private static final KeywordPrefilter CUES =
            new KeywordPrefilter(PHRASES.stream().map(phrase -> phrase.cues).toList());

    /** A fix describes the fault, not the new behaviour, up to where it says what happens now. */
    private static final Pattern FAULT = Pattern.compile(
            "^(?:fix(?:e[sd]|ing)?|resolved?|previously|prevent|avoid)\\b.*?(?=[,;] (?:and )?(?:\\w+ ){0,4}now\\b|\\bby (?=\\w+ing )|\\band (?=deprecat|remove )|$)");
    /** A condition is no announcement: "when a node is removed". */
    private static final Pattern CONDITION = Pattern.compile(
            "\\b(?:when|whenever|after|before|once|if|until) (?:\\S+ ){1,5}?(?:is|are|was|were|been|gets?) (?:removed|dropped|renamed)\\b");
    /** The default of something new changes nothing, and neither does one that is said to stay. */
    private static final Pattern SAME_DEFAULT = Pattern.compile(
            "^(?:introduc|add|a new|new )|not (?:been )?change|unchanged|retained|remains?\\b|stays?\\b|still\\b");

    /** @param cues the pattern is compiled and tried only on text that has one of these, which most text has not */
    private static final class Phrase {
        final Risk risk;
        final String cues;
        private final String regex;
        private volatile @Nullable Pattern pattern;

        Phrase(Risk risk, String cues, String regex) {
            this.risk = risk;
            this.cues = cues;
            this.regex = regex;
        }

        boolean occursIn(String sentence) {
            Pattern compiled = pattern;
            if (compiled == null) {
                compiled = Pattern.compile(regex);
                pattern = compiled;
            }
            return compiled.matcher(sentence).find();
        }
    }

    private Risks() {}

    public static List<Risk> of(Kind kind, List<String> paragraphs) {
        Set<Risk> risks = EnumSet.noneOf(Risk.class);
        for (String paragraph : paragraphs) {
            String text = CUES.groupsIn(paragraph).isEmpty() ? "" : paragraph.toLowerCase(Locale.ROOT);
            int start = 0;
            while (start < text.length()) {
                int stop = text.indexOf(". ", start);
                int end = Math.min(stop < 0 ? text.length() : stop, start + MAX_SENTENCE);
                read(text.substring(start, end), text, risks);
                start = end == stop ? end + 2 : end;
            }
        }
        boolean said = risks.contains(Risk.REMOVAL) || risks.contains(Risk.DEPRECATION);
        if (!said && (kind == Kind.REMOVAL || kind == Kind.DEPRECATION)) {
            risks.add(kind == Kind.REMOVAL ? Risk.REMOVAL : Risk.DEPRECATION);
        }
        return risks.isEmpty() ? List.of() : List.copyOf(risks);
    }

    private static void read(String written, String paragraph, Set<Risk> risks) {
        String sentence = null;
        boolean gone = false;
        BitSet cued = CUES.groupsIn(written);
        for (int row = cued.nextSetBit(0); row >= 0; row = cued.nextSetBit(row + 1)) {
            Phrase phrase = PHRASES.get(row);
            sentence = sentence == null ? announced(written) : sentence;
            // "Was deprecated and has now been removed" is gone, not going.
            boolean history = gone && phrase.cues.equals("deprecat") && !sentence.startsWith("deprecate");
            boolean known = risks.contains(phrase.risk) && (gone || phrase.risk != Risk.REMOVAL);
            if (!history
                    && !known
                    && phrase.occursIn(sentence)
                    && (phrase.risk != Risk.DEFAULT || !keepsDefault(paragraph, sentence))) {
                risks.add(phrase.risk);
                gone |= phrase.risk == Risk.REMOVAL;
            }
        }
    }

    private static String announced(String sentence) {
        Matcher fault = FAULT.matcher(sentence);
        String rest = fault.lookingAt() ? sentence.substring(fault.end()) : sentence;
        return rest.contains(" removed") || rest.contains(" dropped") || rest.contains(" renamed")
                ? CONDITION.matcher(rest).replaceAll("")
                : rest;
    }

    private static boolean keepsDefault(String paragraph, String sentence) {
        return SAME_DEFAULT.matcher(sentence).find()
                || (paragraph.startsWith("add") || paragraph.startsWith("introduc"))
                        && !sentence.contains("now ")
                        && !sentence.contains("change");
    }
}
