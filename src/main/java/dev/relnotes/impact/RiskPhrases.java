package dev.relnotes.impact;

import static dev.relnotes.impact.Phrase.phrase;
import static dev.relnotes.impact.Regex.anyOf;
import static dev.relnotes.impact.Regex.anyWord;

import dev.relnotes.model.Risk;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The tables of phrases that reveal each risk of an upgrade, such as a removed or renamed setting. Each pattern is
 * matched against one sentence in lower case, in which {@code §} replaces every code span and every name such as {@code
 * --flag} or {@code max_burn}.
 */
final class RiskPhrases {
    /**
     * A phrase in release notes, and the upgrade risk that it reveals, such as a removal.
     *
     * @param outdatedBy a risk that cancels this one in the same sentence, as the removal cancels the deprecation in
     *     "was deprecated and is now removed"
     */
    record Row(Risk risk, Phrase phrase, @Nullable Risk outdatedBy) {}

    /** The start of a clause: the sentence's start, the end of a prefix such as "[cli] ", or a word such as "we". */
    private static final String CLAUSE =
            "(?:^\\W*+|[:,;\\])] |[-–] |^§ |\\b(?:and|also|now|we|we have|we've|release|pr|change|this) )";

    private static final String BE = "\\b(?:is|are|was|were|been|now|and|gets?|got) (?:\\w+ly |now |also |both |all )*";
    private static final String IS_NOW = "\\b(?:is|are) now ";
    private static final String ADVERB = "(?:\\w+ly )?";
    private static final String NO_LONGER = "no longer (?:be )?";
    private static final String BY_DEFAULT = "(?:by|per|as) default";
    private static final String NO_DETAIL = "(?!an? (?:\\w++ )?(?:callback|helper|thread|goroutine|loop)\\b)";
    private static final String NO_MATURITY = "(?!(?:alpha|beta|ga|stable)\\b)";

    /** Matches a setting's name, or a noun for something that users set, call or read, such as "flag" or "metric". */
    private static final String SETTING = anyOf(
            "§",
            anyWord(
                    "flags?|options?|fields?|metrics?|labels?|annotations?|param(?:eter)?s?|arg(?:ument)?s?|commands?",
                    "settings?|keys?|variables?|vars?|endpoints?|apis?|attributes?|propert(?:y|ies)",
                    "config\\w*",
                    "methods?|functions?|funcs?|interfaces?|types?|class(?:es)?|packages?|modules?|plugins?",
                    "resources?|ports?|headers?|outputs?|crds?|gates?|exports?|tags?|names?|routes?|values?"));

    private static final String FEATURE = anyOf(
            SETTING,
            anyWord(
                    "support\\w*|deprecated|legacy|experimental|features?|ability|mode|backends?|drivers?|providers?",
                    "integrations?|storage|v?\\d[\\d.]*|v\\d\\w*|compatibility|components?|exporters?|receivers?",
                    "processors?|images?|builds?|binar(?:y|ies)|implementation"));

    /** Up to four words between a verb and its object, such as "the old choke" in "remove the old choke flag". */
    private static final String NEAR = "(?:(?!(?:from|in|when|to|that|by) )\\S++ ){0,4}?";

    private static final String REMOVES = anyOf(
            "(?:remov|dropp?|eliminat|decommission|sunset|retir)(?:e|es|ed|s|ing)?",
            "removal of|unexport\\w*+|delete[ds]?(?= (?:the )?(?:§|deprecated))");
    private static final String CLUTTER = "(?:an? |the |some |all )?"
            + anyOf(
                    "unused|unnecessary|unneeded|useless|redundant|duplicated?|dead|stale|extra|spurious|flaky",
                    "typo|need|limit|restriction|dependency on");
    private static final String IS_OFFERED = anyOf(
            "support|availab|serv|exist|work|provid|publish|ship|includ|expos|emit|honou?r|recogni|function",
            "ha(?:s|ve) (?:any|an|the)\\b");
    private static final String IS_USABLE = "(?:support|availab|work|updat|publish|set|use|expos|accept)";
    private static final String ADJUSTS = "(?:chang|updat|increas|reduc|decreas|lower|rais|switch|bump|flip|set)\\w*";
    private static final String ADJUSTED =
            anyWord("changed|increased|reduced|decreased|lowered|raised|updated|enlarged|switched");
    private static final String SWITCHED = anyOf(
            "\\b(?:now|will|no longer|enable[sd]|disable[sd])\\b",
            BE + "(?:\\w+ed|using|on|off)\\b",
            CLAUSE + "(?:enabl|disabl|turn|set|use|mak|do not)");
    private static final String FAILS =
            "(?:an? (?:\\w+ ){0,2}error|fails?|errors? (?:out|if|when|on)|refuses?|denied|rejected)\\b";
    private static final String FURTHER = "(?:(?:more|a|an|api|stricter|strict|new|additional|cel|length|minimum) )*+";
    private static final String MISBEHAVES = anyOf(
            "crash|panic|fail|hang|leak|throw|error|log|print|warn|need|require|cause|break|block|stick|stuck|get",
            "incorrect|report|show|result|trigger|attempt|tr[iy]|reject|ignore|lose|miss|leave|mark|always|fall",
            "pass|produce|necessary|ha[sv]");
    private static final String DATA_TYPE =
            "(?:list|map|string|array|object|set|block|integer|number|bool\\w*+|pointer|struct|interface|function)";
    private static final String HANDLED =
            "(?:matched|prefixed|omitted|ignored|case|private|read-only|immutable|stored|returned|encoded)";
    private static final String ACTS =
            "(?:returns?|takes?|expects?|matches|treats?|overrides?|throws?|exits?|listens?|receives?)\\b";
    private static final String NO_PURPOSE =
            "(?!.{0,80}\\b(?:to (?:use|avoid|support|allow|leave|fix)|so (?:that )?it (?:builds|compiles))\\b)";
    private static final String READERS =
            "\\b(?:you|users|operators|clients|consumers|plugins|callers)(?: [\\w§]++){0,8}? ";
    private static final String OLD_BEHAVIOR = "(?:the )?(?:previous|old|original|former|legacy|prior) behaviou?r";

    private static final List<Phrase> REMOVAL = List.of(
            phrase("removes", "remov drop delet eliminat decommission sunset retir unexport")
                    .finds("Remove the choke flag")
                    .butNot("Remove a stray blank from the greeting")
                    .by(CLAUSE + REMOVES + "\\b:?(?! " + CLUTTER + ") " + NEAR + "\\W?" + FEATURE),
            phrase("removes a thing", "removed")
                    .finds("Removed the choke")
                    .butNot("Removed a stray blank from the greeting")
                    .by("^\\W*+removed:? (?!unused|unnecessary|redundant|duplicate)(?:the )?\\S++(?: \\S++){0,2}$"),
            phrase("is removed", "removed dropped retired discontinued deleted")
                    .finds("The choke has been removed")
                    .butNot("Show removed pads")
                    .by(
                            BE + "(?:removed|dropped|retired|discontinued)\\b",
                            SETTING + " (?:removed\\b|(?:has|have) been deleted)",
                            "\\b(?:has|have) (?:removed|dropped)\\b"),
            phrase("no longer there", "longer anymore supported unsupported")
                    .finds("Steam is no longer supported")
                    .butNot("The dial no longer sticks")
                    .by(
                            NO_LONGER + IS_OFFERED,
                            "\\b(?:not|won't|doesn't) (?:be )?" + IS_USABLE + ".{0,80}anymore",
                            "\\b(?:is|are) (?:now )?(?:not supported|unsupported)",
                            "^only .{0,60}\\b(?:is|are) (?:now )?supported"));

    private static final List<Phrase> DEPRECATION = List.of(phrase("deprecates", "deprecat")
            .finds("The choke is deprecated")
            .butNot("Warn about the use of deprecated values")
            .by(
                    "\\bdeprecat(?:es?|ing)\\b|^deprecat",
                    CLAUSE + "deprecated (?:the|§)",
                    anyOf(BE, "\\b(?:as|marked|be|remains?) ") + "deprecated",
                    "deprecated (?:in favou?r|and will|\\()"));

    private static final List<Phrase> PLANNED_REMOVAL = List.of(phrase("will go", "remov dropped replaced")
            .finds("The choke will be removed in 1.3")
            .butNot("Pods will be removed when idle")
            .by(
                    "\\b(?:will|would|may|to|shall) (?:\\w+ )?be " + ADVERB
                            + "(?:removed|dropped)(?! (?:before|when|once|if)\\b)",
                    "\\bwill (?:\\w+ )?be replaced\\b",
                    "(?:slated|scheduled|planned|marked) for removal|removal in v?\\d"));

    private static final List<Phrase> RENAME = List.of(
            phrase("renames", "renam")
                    .finds("Rename the pad option")
                    .butNot("Rename the workflow")
                    .by(
                            "\\brenam(?:e|es|ed|ing)\\b:? " + NEAR + "\\W?" + SETTING,
                            anyOf(BE, SETTING + " ") + "renamed\\b"),
            phrase("is called", "called named known")
                    .finds("The pad is now called site")
                    .butNot("A hook is called twice")
                    .by(IS_NOW + "(?:called|named|known as)\\b"),
            phrase("is now", "now")
                    .finds("`--pad` is now `--site`")
                    .butNot("`--pad` is now faster")
                    .by("§ (?:is|are) now (?:under )?§"),
            phrase("moves", "move")
                    .finds("Package fins was moved to parts")
                    .butNot("The gate was moved to beta")
                    .by(
                            anyOf(BE, "\\b(?:has|have) |§ ")
                                    + "moved (?:from \\S+ )?(?:to|into|under)\\b(?! (?:alpha|beta|ga|stable)\\b)",
                            CLAUSE + "move[ds]? " + NEAR + SETTING + ".{0,60}\\b(?:to|into|under|out of) " + NO_MATURITY
                                    + NO_DETAIL),
            phrase("replaces", "changed_to changed_from replac")
                    .finds("The flag -c has been changed to -C")
                    .butNot("Replace a loop with a stream")
                    .by(
                            SETTING + ".{0,160}" + BE + "(?:changed (?:to|from)|replaced (?:by|with))",
                            CLAUSE + "replac(?:e|es|ed|ing) (?!deprecated)" + NEAR + SETTING
                                    + ".{0,80}\\b(?:with|by)\\b"));

    private static final List<Phrase> DEFAULT = List.of(
            phrase("locked", "locked enabled disabled")
                    .finds("The gate is now locked to true")
                    .butNot("Log when a gate is enabled")
                    .by("\\blocked to\\b|\\bunconditionally enabled", IS_NOW + ADVERB + "(?:enabled|disabled)\\b"),
            phrase("by default", "default")
                    .finds("Abort is now disabled by default")
                    .butNot("Mention what happens by default")
                    .by(
                            "^(?=.*" + BY_DEFAULT + ").*?" + SWITCHED + ".{0,160}" + BY_DEFAULT,
                            "^by default,? .{0,80}\\b(?:now|no longer)\\b"),
            phrase("default changes", "default")
                    .finds("Increase the default burn to 9s")
                    .butNot("Print the default")
                    .by(
                            "\\bdefaults?\\b.{0,120}" + anyOf(ADJUSTED, "\\b(?:is|are) now\\b|\\bfrom \\S+ to\\b"),
                            "now (?:both |the )?default|new default|becomes? the default|\\bmakes? .{0,60} default\\b",
                            "(?:^|always |now )defaults? (?:\\S+ ){0,8}to |^use default|^default .{0,30}version",
                            "\\b" + ADJUSTS + " (?:\\S+ ){0,3}defaults?\\b"));

    private static final List<Phrase> RESTRICTION = List.of(
            phrase("now an error", "now")
                    .finds("A launch with no pad now returns an error")
                    .butNot("Improve an error message")
                    .by("\\bnow (?:\\w+ ){0,4}" + FAILS, "\\b(?:returns?|throws?) (?:an? )?error now\\b"),
            phrase("requires", "requir mandatory must depends")
                    .finds("This release requires Tower v1.50")
                    .butNot("List the required fields")
                    .by(
                            "\\bnow (?:\\w+ ){0,2}(?:requir|mandatory|must|depends on)",
                            "\\b(?:must|required to) now\\b|\\b(?:is|are) required now",
                            "\\bma(?:ke|kes|de)\\b.{0,120}\\b(?:required|mandatory)\\b",
                            "\\brequires? (?:at least |\\S+ ){0,2}(?:>=? ?)?[v^]?\\d+\\.\\d",
                            "(?:version|release|extension)\\b.{0,60}\\brequires\\b|^requires? "),
            phrase("forbids", "restrict disallow forbid reject prohibit")
                    .finds("Reject plans with no name")
                    .butNot("Count rejections")
                    .by(
                            BE + "restricted to",
                            CLAUSE + "(?:restrict|disallow|forbid|prohibit|reject)",
                            "\\b(?:now|will) (?:be )?(?:disallow|forbid|reject|prohibit)"),
            phrase("no longer allowed", "longer only")
                    .finds("Empty names are no longer allowed")
                    .butNot("Only log once")
                    .by(
                            NO_LONGER + "(?:allow|permit|accept|possible|valid)|can no longer",
                            "only compatible with|\\b(?:now|may|can) only (?:be|accept|support|allow)"),
            phrase("minimum", "min")
                    .finds("Raise the minimum Go version")
                    .butNot("Add a minimum version field")
                    .by("^(?!introduc|add).*\\bmin(?:imum|imal)?\\b.{0,40}\\b(?:version|bump|requirement|supported)"),
            phrase("version bound", ">=")
                    .finds("Tower>=1.5: name every pad")
                    .butNot("Retry when the count >= 3")
                    .by("^\\W*+[\\w ]{1,20}+>= ?v?\\d"),
            phrase("validates", "valid strict")
                    .finds("Add validation for durations")
                    .butNot("Speed up validation")
                    .by(
                            CLAUSE + "(?:add(?:s|ed)?|introduced?|tighten\\w*+) " + FURTHER + "validations?\\b",
                            "\\bnow " + ADVERB + "validate|\\bstricter\\b"));

    private static final List<Phrase> BEHAVIOR = List.of(
            phrase("no longer", "longer anymore")
                    .finds("The agent no longer sends its name")
                    .butNot("The agent no longer crashes")
                    .by("\\bno longer (?!(?:be )?" + MISBEHAVES + ")\\w"),
            phrase("is now a", "now")
                    .finds("The chain is now a list")
                    .butNot("The chain is now faster")
                    .by(
                            IS_NOW + "an? (?:\\w++ )?" + anyOf(DATA_TYPE, "required"),
                            IS_NOW + anyOf("§|of type|always", HANDLED)),
            phrase("now does", "now")
                    .finds("The lookup now returns a map")
                    .butNot("The lookup now supports maps")
                    .by("\\bnow (?:\\w+ly |only |always )?" + ACTS + "(?<!correctly \\w{3,9}|properly \\w{3,9})"),
            phrase("changes", "chang")
                    .finds("Change the metric tag from service to svc")
                    .butNot("Change the wording of a greeting")
                    .by(CLAUSE + "chang(?:e|es|ed|ing) " + NO_PURPOSE + NEAR
                            + anyOf(SETTING, "behaviou?r|format|signature|order")),
            phrase("has changed", "changed changes_from changes_to behav reworked rewritten")
                    .finds("The routes have changed")
                    .butNot("Watch for changes")
                    .by(
                            "\\b(?:has|have|was|were|is|are)(?: been)? " + ADVERB + "(?:changed|reworked|rewritten)\\b",
                            "§ (?:\\w++ )?change[sd] (?:from|to)\\b",
                            "\\bbehaviou?r(?:al)? change|\\bchanges? in behaviou?r"),
            phrase("instruction", "if_you please must should need have_to make_sure guide")
                    .finds("You must set a name")
                    .butNot("A name must not crash the agent")
                    .by(
                            READERS + "(?:must|(?:will |may |might )?(?:now )?(?:need|have) to)",
                            READERS + "should (?:now |update|migrate|switch|use|set|remove|review|ensure)",
                            "\\bplease (?:use|update|migrate|switch|make sure|ensure|upgrade|adjust|review)\\b",
                            "\\bif you (?:are |were |have )?" + ADVERB
                                    + "(?:us|rel|depend|upgrad|set|run|had|have)\\w*+",
                            "\\bmake sure (?:to|you)|\\b(?:upgrade|migration) guide\\b",
                            "\\b(?:must|needs? to|have to) be (?:updated|changed|migrated|recreated|adjusted|set)"),
            phrase("previous behavior", "behav")
                    .finds("Set it to keep the old behavior")
                    .butNot("Describe the behavior")
                    .by("\\b(?:restore|keep|retain|preserve|revert to|get|back to) " + OLD_BEHAVIOR),
            phrase("converts", "convert import_path")
                    .finds("Convert the burn metric from a gauge to a counter")
                    .butNot("Convert units in the greeting")
                    .by(
                            CLAUSE + "convert(?:s|ed)? .{0,60}" + SETTING + " from .{1,40} to\\b",
                            "\\bimport paths? (?:for|of|has|have|is|are)\\b"),
            phrase("on upgrade", "upgrading")
                    .finds("After upgrading, agents will restart")
                    .butNot("Retry when upgrading a socket")
                    .by("\\b(?:when|after|before|upon|on) upgrading\\b.{0,160}\\b(?:you|must|should|will|may|need)\\b"),
            phrase("precedence", "precedence recreated")
                    .finds("Flags take precedence over variables")
                    .butNot("Explain precedence")
                    .by("\\btakes? precedence\\b|\\bwill be recreated\\b"),
            phrase("stops", "stop hide do_not disable_support disabled_support private protected internal immutable")
                    .finds("Stop exporting the pad metric")
                    .butNot("Stop crashing at start")
                    .by(
                            CLAUSE + "(?:stop(?:s|ped)? \\w+ing|hide) " + NEAR + SETTING,
                            CLAUSE + "do not (?:set|expose|export|emit|add|include|send|create|allow) " + NEAR
                                    + SETTING,
                            CLAUSE + "disabled? support\\b",
                            CLAUSE + "ma[kd]es? " + NEAR + "(?:private|protected|internal|immutable)\\b"));

    static final List<Row> ALL = Stream.of(
                    rows(Risk.REMOVAL, REMOVAL),
                    DEPRECATION.stream().map(phrase -> new Row(Risk.DEPRECATION, phrase, Risk.REMOVAL)),
                    rows(Risk.DEPRECATION, PLANNED_REMOVAL),
                    rows(Risk.RENAME, RENAME),
                    rows(Risk.DEFAULT, DEFAULT),
                    rows(Risk.RESTRICTION, RESTRICTION),
                    rows(Risk.BEHAVIOR, BEHAVIOR))
            .flatMap(rows -> rows)
            .toList();

    private RiskPhrases() {}

    private static Stream<Row> rows(Risk risk, List<Phrase> phrases) {
        return phrases.stream().map(phrase -> new Row(risk, phrase, null));
    }
}
