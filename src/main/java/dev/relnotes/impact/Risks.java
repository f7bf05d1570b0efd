package dev.relnotes.impact;

import dev.relnotes.model.Kind;
import dev.relnotes.model.Risk;
import dev.relnotes.outline.Text;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import org.jspecify.annotations.Nullable;

/** Reads from wording, a sentence at a time, what may break an upgrade. {@link RiskPhrases} has the phrases; this has what rules them out. */
final class Risks {
    /** A sentence that shows a risk. */
    record Finding(RiskPhrases.Row row, String sentence) {}

    private static final KeywordPrefilter KEYWORDS = Phrase.prefilter(
            RiskPhrases.ALL.stream().map(RiskPhrases.Row::phrase).toList());

    /** A word that is a name even outside a code span: --flag, max_burn, maxBurn, pad.size. */
    private static final LazyPattern NAME = new LazyPattern(
            "(?<![\\w§/.-])(?:--[a-z][\\w-]*+|[A-Za-z][\\w.]*?[a-z\\d](?:_[A-Za-z]|[A-Z][a-z])[\\w.]*\\w|[A-Z]++_[A-Z_]++)");

    /** A fix describes the fault, not the new behaviour, up to where it says what happens now. */
    private static final LazyPattern FAULT = new LazyPattern(
            "^\\W*+(?:fix(?:e[sd]|ing)?|resolved?|previously|prevent|avoid)\\b(?![:(]).*?(?=[,;] (?:and )?(?:\\w+ ){0,4}now\\b|\\bby (?=\\w+ing )|\\band (?=deprecat|remove )|$)");

    /** A condition is no announcement: "when a node is removed". */
    private static final LazyPattern CONDITION = new LazyPattern(
            "\\b(?:when|whenever|after|before|once|if|until) (?:\\S+ ){1,5}?(?:is|are|was|were|been|gets?) (?:removed|dropped|renamed|changed)\\b");

    /** The default of something new changes nothing, and neither does one that is said to stay. */
    private static final LazyPattern SAME_DEFAULT = new LazyPattern(
            "^\\W*+(?:introduc|add|a new|new )|not (?:been )?change|unchanged|retained|remains?\\b|stays?\\b|still\\b");

    /** What only the project's own developers meet. */
    private static final LazyPattern WORKSHOP = new LazyPattern(
            "(?<![\\w-])(?:(?<!helm )tests?|testing|e2e|ci|docs?|readme|lint\\w*+|makefile|dockerfile|workflows?|github actions?|typos?|comments?|examples?|changelog|benchmarks?"
                    + "|dev ?dependenc\\w++|dead code|codeowners|storybook)(?![\\w-])");

    private static final LazyPattern LOOSENING =
            new LazyPattern("\\brelax|\\bloosen|\\bno longer (?:requir|need|mandatory)|\\bnow optional");
    /** Where the thing that is removed, renamed or changed is the project's own business. */
    private static final LazyPattern INTERNAL = new LazyPattern(
            "\\b(?:internal\\w*+|private|unused|usages? of|uses? of|references? to|calls?|dependenc\\w++|workarounds?|hard-?coded|warnings?|logs? (?:line|message|level)s?|word|code)\\b");

    /** A feature that is promoted was on already, or stays off. */
    private static final LazyPattern PROMOTION = new LazyPattern(
            "(?:graduat|promot).*(?:\\bga\\b|stable|disabled by default|off by default)|\\b(?:alpha|beta)\\b.*(?:disabled|off) by default|\\bin a future|\\bwas (?:\\w++ and )?enabled by default");

    /** How far past a phrase, and into a sentence at most, its object is sought. */
    private static final int OBJECT_LENGTH = 35;

    private static final int SUBJECT_LENGTH = 140;

    private Risks() {}

    static List<Risk> of(@Nullable Kind kind, List<Finding> findings) {
        Set<Risk> risks = EnumSet.noneOf(Risk.class);
        findings.forEach(finding -> risks.add(finding.row.risk()));
        boolean said = risks.contains(Risk.REMOVAL) || risks.contains(Risk.DEPRECATION);
        if (!said && (kind == Kind.REMOVAL || kind == Kind.DEPRECATION)) {
            risks.add(kind == Kind.REMOVAL ? Risk.REMOVAL : Risk.DEPRECATION);
        }
        if (risks.size() > 1) {
            // It stands for a change that has no more exact name.
            risks.remove(Risk.BEHAVIOR);
        }
        return List.copyOf(risks);
    }

    static List<Finding> findings(@Nullable Kind kind, List<Text> paragraphs) {
        List<Finding> findings = new ArrayList<>(0);
        for (Text paragraph : kind == Kind.DOCS || kind == Kind.TEST ? List.<Text>of() : paragraphs) {
            if (KEYWORDS.groupsIn(paragraph.plain()).isEmpty()) {
                continue;
            }
            boolean adds = paragraph.plain().regionMatches(true, 0, "add", 0, 3)
                    || paragraph.plain().regionMatches(true, 0, "introduc", 0, 8);
            for (String sentence : Sentences.of(paragraph)) {
                read(sentence, adds, findings);
            }
        }
        return findings;
    }

    /** @param adds whether the paragraph is about something new */
    private static void read(String written, boolean adds, List<Finding> findings) {
        BitSet rows = KEYWORDS.groupsIn(written);
        if (rows.isEmpty()) {
            return;
        }
        String sentence = announced(withoutNames(written).toLowerCase(Locale.ROOT));
        boolean gone = false;
        for (int index = rows.nextSetBit(0); index >= 0; index = rows.nextSetBit(index + 1)) {
            RiskPhrases.Row row = RiskPhrases.ALL.get(index);
            // "Was deprecated and has now been removed" is gone, not going.
            boolean history = gone && row.phrase().name().equals("deprecates") && !sentence.startsWith("deprecate");
            Matcher match = row.phrase().pattern().matcher(sentence);
            if (!history && match.find() && !isRuledOut(row.risk(), sentence, match, adds)) {
                findings.add(new Finding(row, written));
                gone |= row.risk() == Risk.REMOVAL;
            }
        }
    }

    private static boolean isRuledOut(Risk risk, String sentence, Matcher match, boolean adds) {
        String topic = sentence.substring(
                0, Math.min(sentence.length(), Math.min(match.end() + OBJECT_LENGTH, SUBJECT_LENGTH)));
        if (WORKSHOP.occursIn(topic)) {
            return true;
        }
        return switch (risk) {
            case REMOVAL, RENAME ->
                INTERNAL.occursIn(match.group())
                        || match.start() == 0 && INTERNAL.occursIn(topic) && !topic.contains("deprecated");
            case DEFAULT ->
                SAME_DEFAULT.occursIn(sentence)
                        || PROMOTION.occursIn(sentence) && !sentence.contains("locked")
                        || adds && !sentence.contains("now ") && !sentence.contains("change");
            case RESTRICTION -> LOOSENING.occursIn(sentence);
            case BEHAVIOR -> adds && !sentence.contains("now ") || LOOSENING.occursIn(sentence);
            default -> false;
        };
    }

    /** Every name has a sign or a capital inside it, and looking for those is much quicker than the pattern. */
    private static String withoutNames(String sentence) {
        String rest = sentence.substring(1);
        boolean plain = !sentence.contains("--") && rest.indexOf('_') < 0 && rest.equals(rest.toLowerCase(Locale.ROOT));
        return plain ? sentence : NAME.matcher(sentence).replaceAll(Sentences.CODE);
    }

    private static String announced(String sentence) {
        Matcher fault = FAULT.matcher(sentence);
        String rest = fault.lookingAt() ? sentence.substring(fault.end()) : sentence;
        return CONDITION.matcher(rest).replaceAll("");
    }
}
