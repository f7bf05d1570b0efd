package dev.relnotes.impact;

import static dev.relnotes.impact.Regex.anyOf;
import static dev.relnotes.impact.Regex.anyWord;
import static dev.relnotes.impact.Regex.compileAny;

import dev.relnotes.model.Kind;
import dev.relnotes.model.Risk;
import dev.relnotes.outline.Text;
import dev.relnotes.util.KeywordPrefilter;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Finds the upgrade risks that an entry or note describes, such as a removed setting. It tries the patterns in {@link
 * RiskPhrases} on each sentence, and rules out the harmless matches.
 */
final class Risks {
    /** A sentence that reveals an upgrade risk, such as a removed setting, and the pattern that matched it. */
    record Finding(RiskPhrases.Row row, String sentence) {}

    private static final KeywordPrefilter KEYWORDS = new KeywordPrefilter(
            RiskPhrases.ALL.stream().map(row -> row.phrase().keywords()).toList());

    /**
     * Matches a word whose spelling shows that it names a setting even outside a code span, such as --flag, max_burn,
     * maxBurn or MAX_BURN.
     */
    private static final Pattern NAME = Pattern.compile("(?<![\\w§/.-])"
            + NameFinder.NO_ORDINARY_WORD
            + anyOf(
                    "--[a-z][\\w-]*+",
                    "[A-Za-z][\\w.]*?[a-z\\d](?:_[A-Za-z]|[A-Z][a-z])[\\w.]*\\w",
                    "[A-Z]++_[A-Z_]++"));

    private static final String REMEDY =
            anyOf("[,;] (?:and )?(?:\\w+ ){0,4}now\\b", "\\bby (?=\\w+ing )", "\\band (?=deprecat|remove )");

    /** The part of a fix that describes the bug. "Fixed labels being removed" announces no removal. */
    private static final Pattern FAULT = Pattern.compile(
            "^\\W*+(?:fix(?:e[sd]|ing)?|resolved?|previously|prevent|avoid)\\b(?![:(]).*?(?=" + REMEDY + "|$)");

    /**
     * Matches a condition such as "when a node is removed", which has a verb of change but does not announce that the
     * release removes anything.
     */
    private static final Pattern CONDITION =
            Pattern.compile("\\b(?:when|whenever|after|before|once|if|until) (?:\\S+ ){1,5}?"
                    + "(?:is|are|was|were|been|gets?) (?:removed|dropped|renamed|changed)\\b");

    /**
     * Matches a sentence that mentions a default value without changing one: it introduces a new setting, or says that
     * the default stays as it is.
     */
    private static final Pattern SAME_DEFAULT = compileAny(
            "^\\W*+(?:introduc|add|a new|new )",
            "not (?:been )?change|unchanged|retained|remains?\\b|stays?\\b|still\\b");

    /**
     * Matches words for things that only a project's own developers use, such as tests, docs and CI. Changes to those
     * are no risk to users.
     */
    private static final Pattern DEVELOPMENT = Pattern.compile("(?<![\\w-])"
            + anyOf(
                    "(?<!helm )tests?|testing|e2e|ci|docs?|readme|lint\\w*+|makefile|dockerfile|workflows?",
                    "github actions?|typos?|comments?|examples?|changelog|benchmarks?|dev ?dependenc\\w++",
                    "dead code|codeowners|storybook")
            + "(?![\\w-])");

    private static final Pattern LOOSENING =
            Pattern.compile("\\brelax|\\bloosen|\\bno longer (?:requir|need|mandatory)|\\bnow optional");

    /** Words that show that a removal or a rename is invisible to users: "Remove the unused helper". */
    private static final Pattern INTERNAL = Pattern.compile(anyWord(
            "internal\\w*+|private|unused|usages? of|uses? of|references? to|calls?|dependenc\\w++|workarounds?",
            "hard-?coded|warnings?|logs? (?:line|message|level)s?|word|code"));

    /** News of a feature's maturity that mentions a default without changing it: "Promote X to GA". */
    private static final Pattern PROMOTION = compileAny(
            "(?:graduat|promot).*(?:\\bga\\b|stable|disabled by default|off by default)",
            "\\b(?:alpha|beta)\\b.*(?:disabled|off) by default",
            "\\bin a future|\\bwas (?:\\w++ and )?enabled by default");

    private static final Pattern ADDS = Pattern.compile("(?i)add|introduc");

    /**
     * When checking what a risky sentence is about, the text is read only up to this many characters past the phrase
     * that revealed the risk.
     */
    private static final int TOPIC_PAST_PHRASE = 35;

    private static final int MAX_TOPIC_LENGTH = 140;

    private Risks() {}

    static List<Risk> of(@Nullable Kind kind, List<Finding> findings) {
        Set<Risk> risks = EnumSet.noneOf(Risk.class);
        findings.forEach(finding -> risks.add(finding.row.risk()));
        boolean said = risks.contains(Risk.REMOVAL) || risks.contains(Risk.DEPRECATION);
        if (!said && (kind == Kind.REMOVAL || kind == Kind.DEPRECATION)) {
            risks.add(kind == Kind.REMOVAL ? Risk.REMOVAL : Risk.DEPRECATION);
        }
        if (risks.size() > 1) {
            // A change of behaviour is the most general risk, so it is dropped when the entry has a more specific one,
            // such as a removal.
            risks.remove(Risk.BEHAVIOR);
        }
        return List.copyOf(risks);
    }

    static List<Finding> findings(@Nullable Kind kind, List<Text> paragraphs) {
        if (kind == Kind.DOCS || kind == Kind.TEST) {
            return List.of();
        }
        List<Finding> findings = new ArrayList<>();
        for (Text paragraph : paragraphs) {
            for (String sentence : Sentences.of(paragraph)) {
                read(sentence, paragraph, findings);
            }
        }
        return findings;
    }

    private static void read(String written, Text paragraph, List<Finding> findings) {
        BitSet rows = KEYWORDS.rowsIn(written);
        if (rows.isEmpty()) {
            return;
        }
        String sentence =
                announced(NAME.matcher(written).replaceAll(Sentences.CODE).toLowerCase(Locale.ROOT));
        Set<Risk> found = EnumSet.noneOf(Risk.class);
        for (int index = rows.nextSetBit(0); index >= 0; index = rows.nextSetBit(index + 1)) {
            RiskPhrases.Row row = RiskPhrases.ALL.get(index);
            boolean outdated = found.contains(row.outdatedBy()) && !sentence.startsWith("deprecate");
            Matcher match = row.phrase().pattern().matcher(sentence);
            if (!outdated && match.find() && !isRuledOut(row.risk(), sentence, match, paragraph)) {
                findings.add(new Finding(row, written));
                found.add(row.risk());
            }
        }
    }

    private static boolean isRuledOut(Risk risk, String sentence, Matcher match, Text paragraph) {
        int topicEnd = Math.min(match.end() + TOPIC_PAST_PHRASE, MAX_TOPIC_LENGTH);
        String topic = sentence.substring(0, Math.min(sentence.length(), topicEnd));
        if (DEVELOPMENT.matcher(topic).find()) {
            return true;
        }
        boolean aboutSomethingNew = ADDS.matcher(paragraph.plain()).lookingAt() && !sentence.contains("now ");
        return switch (risk) {
            case REMOVAL, RENAME ->
                INTERNAL.matcher(match.group()).find()
                        || (match.start() == 0 && INTERNAL.matcher(topic).find() && !topic.contains("deprecated"));
            case DEFAULT ->
                SAME_DEFAULT.matcher(sentence).find()
                        || (PROMOTION.matcher(sentence).find() && !sentence.contains("locked"))
                        || (aboutSomethingNew && !sentence.contains("change"));
            case RESTRICTION -> LOOSENING.matcher(sentence).find();
            case BEHAVIOR -> aboutSomethingNew || LOOSENING.matcher(sentence).find();
            default -> false;
        };
    }

    private static String announced(String sentence) {
        return CONDITION.matcher(FAULT.matcher(sentence).replaceFirst("")).replaceAll("");
    }
}
