package dev.relnotes.impact;

import dev.relnotes.model.Risk;
import java.util.List;

/**
 * The wording of each risk, as a table. A pattern reads one sentence in lower case, in which {@code §} stands for a name:
 * a code span, or a word such as {@code --flag} or {@code max_burn}. Most rows ask for a verb and for what it acts on.
 */
final class RiskPhrases {
    /** A phrase and the risk that it shows. */
    record Row(Risk risk, Phrase phrase) {}

    /** Where a clause with a verb of its own starts, behind any prefix such as "area - " or "[tag] ". */
    private static final String CLAUSE =
            "(?:^\\W*+|[:,;\\])] |[-–] |^§ |\\b(?:and|also|now|we|we have|we've|release|pr|change|this) )";

    private static final String BE = "\\b(?:is|are|was|were|been|now|and|gets?|got) (?:\\w+ly |now |also |both |all )*";

    /** What users set, call or read. */
    private static final String SURFACE =
            "(?:§|\\b(?:flags?|options?|fields?|metrics?|labels?|annotations?|param(?:eter)?s?|arg(?:ument)?s?|commands?|settings?|keys?"
                    + "|variables?|vars?|endpoints?|apis?|attributes?|propert(?:y|ies)|config\\w*|methods?|functions?|funcs?|interfaces?|types?|class(?:es)?|packages?|modules?"
                    + "|plugins?|resources?|ports?|headers?|outputs?|crds?|gates?|exports?|tags?|names?|routes?|values?)\\b)";

    private static final String FEATURE = "(?:" + SURFACE
            + "|\\b(?:support\\w*|deprecated|legacy|experimental|features?|ability|mode|backends?|drivers?|providers?"
            + "|integrations?|storage|v?\\d[\\d.]*|v\\d\\w*|compatibility|components?|exporters?|receivers?|processors?|images?|builds?|binar(?:y|ies)|implementation)\\b)";

    private static final String NEAR = "(?:(?!(?:from|in|when|to|that|by) )\\S++ ){0,4}?";

    static final List<Row> ALL = List.of(
            row(
                    Risk.REMOVAL,
                    "removes",
                    "remov drop delet eliminat decommission sunset retir unexport",
                    CLAUSE
                            + "(?:(?:remov|dropp?|eliminat|decommission|sunset|retir)(?:e|es|ed|s|ing)?|removal of|unexport\\w*+|delete[ds]?(?= (?:the )?(?:§|deprecated)))\\b:?"
                            + "(?! (?:an? |the |some |all )?(?:unused|unnecessary|unneeded|useless|redundant|duplicated?|dead|stale|extra|spurious|flaky|typo|need|limit|restriction|dependency on))"
                            + " " + NEAR + "\\W?" + FEATURE,
                    "Remove the choke flag",
                    "Remove a stray blank from the greeting"),
            row(
                    Risk.REMOVAL,
                    "removes a thing",
                    "removed",
                    "^\\W*+removed:? (?!unused|unnecessary|redundant|duplicate)(?:the )?\\S++(?: \\S++){0,2}$",
                    "Removed the choke",
                    "Removed a stray blank from the greeting"),
            row(
                    Risk.REMOVAL,
                    "is removed",
                    "removed dropped retired discontinued deleted",
                    BE + "(?:removed|dropped|retired|discontinued)\\b|" + SURFACE
                            + " removed\\b|\\b(?:has|have) (?:removed|dropped)\\b|" + SURFACE
                            + " (?:has|have) been deleted",
                    "The choke has been removed",
                    "Show removed pads"),
            row(
                    Risk.REMOVAL,
                    "no longer there",
                    "longer anymore supported unsupported",
                    "no longer (?:be )?(?:support|availab|serv|exist|work|provid|publish|ship|includ|expos|emit|ha(?:s|ve) (?:any|an|the)\\b|honou?r|recogni|function)"
                            + "|\\b(?:not|won't|doesn't) (?:be )?(?:support|availab|work|updat|publish|set|use|expos|accept).{0,80}anymore|\\b(?:is|are) (?:now )?(?:not supported|unsupported)|^only .{0,60}\\b(?:is|are) (?:now )?supported",
                    "Steam is no longer supported",
                    "The dial no longer sticks"),
            row(
                    Risk.DEPRECATION,
                    "deprecates",
                    "deprecat",
                    "\\bdeprecat(?:es?|ing)\\b|^deprecat|" + CLAUSE + "deprecated (?:the|§)|(?:" + BE
                            + "|\\b(?:as|marked|be|remains?) )deprecated|deprecated (?:in favou?r|and will|\\()",
                    "The choke is deprecated",
                    "Warn about the use of deprecated values"),
            row(
                    Risk.DEPRECATION,
                    "will go",
                    "remov dropped replaced",
                    "\\b(?:will|would|may|to|shall) (?:\\w+ )?be (?:\\w+ly )?(?:removed|dropped)(?! (?:before|when|once|if)\\b)|\\bwill (?:\\w+ )?be replaced\\b"
                            + "|(?:slated|scheduled|planned|marked) for removal|removal in v?\\d",
                    "The choke will be removed in 1.3",
                    "Pods will be removed when idle"),
            row(
                    Risk.RENAME,
                    "renames",
                    "renam",
                    "\\brenam(?:e|es|ed|ing)\\b:? " + NEAR + "\\W?" + SURFACE + "|" + BE + "renamed\\b|" + SURFACE
                            + " renamed\\b",
                    "Rename the pad option",
                    "Rename the workflow"),
            row(
                    Risk.RENAME,
                    "is called",
                    "called named known",
                    "\\b(?:is|are) now (?:called|named|known as)\\b",
                    "The pad is now called site",
                    "A hook is called twice"),
            row(
                    Risk.RENAME,
                    "is now",
                    "now",
                    "§ (?:is|are) now (?:under )?§",
                    "`--pad` is now `--site`",
                    "`--pad` is now faster"),
            row(
                    Risk.RENAME,
                    "moves",
                    "move",
                    "(?:" + BE
                            + "|\\b(?:has|have) |§ )moved (?:from \\S+ )?(?:to|into|under)\\b(?! (?:alpha|beta|ga|stable)\\b)|"
                            + CLAUSE + "move[ds]? " + NEAR + SURFACE
                            + ".{0,60}\\b(?:to|into|under|out of) (?!(?:alpha|beta|ga|stable)\\b)",
                    "Package fins was moved to parts",
                    "The gate was moved to beta"),
            row(
                    Risk.RENAME,
                    "replaces",
                    "chang replac",
                    SURFACE + ".{0,160}" + BE + "(?:changed (?:to|from)|replaced (?:by|with))|" + CLAUSE
                            + "replac(?:e|es|ed|ing) (?!deprecated)" + NEAR + SURFACE + ".{0,80}\\b(?:with|by)\\b",
                    "The flag -c has been changed to -C",
                    "Replace a loop with a stream"),
            row(
                    Risk.DEFAULT,
                    "locked",
                    "locked enabled disabled",
                    "\\blocked to\\b|\\b(?:is|are) now (?:\\w+ly )?(?:enabled|disabled)\\b|\\bunconditionally enabled",
                    "The gate is now locked to true",
                    "Log when a gate is enabled"),
            row(
                    Risk.DEFAULT,
                    "by default",
                    "default",
                    "^(?=.*(?:by|per|as) default).*?(?:\\b(?:now|will|no longer)\\b|" + BE
                            + "(?:\\w+ed|using|on|off)\\b|" + CLAUSE
                            + "(?:enabl|disabl|turn|set|use|mak|do not)|\\b(?:enabl|disabl)e[sd]\\b).{0,160}(?:by|per|as) default"
                            + "|^by default,? .{0,80}\\b(?:now|no longer)\\b",
                    "Abort is now disabled by default",
                    "Mention what happens by default"),
            row(
                    Risk.DEFAULT,
                    "default changes",
                    "default",
                    "\\bdefaults?\\b.{0,120}(?:\\b(?:changed|increased|reduced|decreased|lowered|raised|updated|enlarged|switched)\\b|\\b(?:is|are) now\\b|\\bfrom \\S+ to\\b)"
                            + "|now (?:both |the )?default|new default|(?:^|always |now )defaults? (?:\\S+ ){0,8}to |^use default|^default .{0,30}version|becomes? the default|\\bmakes? .{0,60} default\\b"
                            + "|\\b(?:chang|updat|increas|reduc|decreas|lower|rais|switch|bump|flip|set)\\w* (?:\\S+ ){0,3}defaults?\\b",
                    "Increase the default burn to 9s",
                    "Print the default"),
            row(
                    Risk.RESTRICTION,
                    "now an error",
                    "now",
                    "\\bnow (?:\\w+ ){0,4}(?:an? (?:\\w+ ){0,2}error|fails?|errors? (?:out|if|when|on)|refuses?|denied|rejected)\\b|\\b(?:returns?|throws?) (?:an? )?error now\\b",
                    "A launch with no pad now returns an error",
                    "Improve an error message"),
            row(
                    Risk.RESTRICTION,
                    "requires",
                    "requir mandatory must depends",
                    "\\bnow (?:\\w+ ){0,2}(?:requir|mandatory|must|depends on)|\\b(?:must|required to) now\\b|\\bma(?:ke|kes|de)\\b.{0,120}\\b(?:required|mandatory)\\b|\\b(?:is|are) required now"
                            + "|\\brequires? (?:at least |\\S+ ){0,2}(?:>=? ?)?[v^]?\\d+\\.\\d|(?:version|release|extension)\\b.{0,60}\\brequires\\b|^requires? ",
                    "This release requires Tower v1.50",
                    "List the required fields"),
            row(
                    Risk.RESTRICTION,
                    "forbids",
                    "restrict disallow forbid reject prohibit",
                    BE + "restricted to|" + CLAUSE
                            + "(?:restrict|disallow|forbid|prohibit|reject)|\\b(?:now|will) (?:be )?(?:disallow|forbid|reject|prohibit)",
                    "Reject plans with no name",
                    "Count rejections"),
            row(
                    Risk.RESTRICTION,
                    "no longer allowed",
                    "longer only",
                    "no longer (?:be )?(?:allow|permit|accept|possible|valid)|can no longer|only compatible with|\\b(?:now|may|can) only (?:be|accept|support|allow)",
                    "Empty names are no longer allowed",
                    "Only log once"),
            row(
                    Risk.RESTRICTION,
                    "minimum",
                    "min",
                    "^(?!introduc|add).*\\bmin(?:imum|imal)?\\b.{0,40}\\b(?:version|bump|requirement|supported)",
                    "Raise the minimum Go version",
                    "Add a minimum version field"),
            row(
                    Risk.RESTRICTION,
                    "version bound",
                    ">=",
                    "^\\W*+[\\w ]{1,20}+>= ?v?\\d",
                    "Tower>=1.5: name every pad",
                    "Retry when the count >= 3"),
            row(
                    Risk.RESTRICTION,
                    "validates",
                    "valid strict",
                    CLAUSE
                            + "(?:add(?:s|ed)?|introduced?|tighten\\w*+) (?:(?:more|a|an|api|stricter|strict|new|additional|cel|length|minimum) )*+validations?\\b|\\bnow (?:\\w+ly )?validate|\\bstricter\\b",
                    "Add validation for durations",
                    "Speed up validation"),
            row(
                    Risk.BEHAVIOR,
                    "no longer",
                    "longer anymore",
                    "\\bno longer (?!(?:be )?(?:crash|panic|fail|hang|leak|throw|error|log|print|warn|need|require|cause|break|block|stick|stuck|get|incorrect|report|show|result|trigger|attempt|tr[iy]|reject|ignore|lose|miss|leave|mark|always|fall|pass|produce|necessary|ha[sv]))\\w",
                    "The agent no longer sends its name",
                    "The agent no longer crashes"),
            row(
                    Risk.BEHAVIOR,
                    "is now a",
                    "now",
                    "\\b(?:is|are) now (?:an? (?:\\w++ )?(?:list|map|string|array|object|set|block|integer|number|bool\\w*+|pointer|struct|interface|function|required)|§|of type|always|matched|prefixed|omitted|ignored|case|private|read-only|immutable|stored|returned|encoded)",
                    "The chain is now a list",
                    "The chain is now faster"),
            row(
                    Risk.BEHAVIOR,
                    "now does",
                    "now",
                    "\\bnow (?:\\w+ly |only |always )?(?:returns?|takes?|expects?|matches|treats?|overrides?|throws?|exits?|listens?|receives?)\\b(?<!correctly \\w{3,9}|properly \\w{3,9})",
                    "The lookup now returns a map",
                    "The lookup now supports maps"),
            row(
                    Risk.BEHAVIOR,
                    "changes",
                    "chang",
                    CLAUSE + "chang(?:e|es|ed|ing) (?!.{0,80}\\bto (?:use|avoid|support|allow|leave|fix)\\b)" + NEAR
                            + "(?:" + SURFACE + "|behaviou?r|format|signature|order)",
                    "Change the metric tag from service to svc",
                    "Change the wording of a greeting"),
            row(
                    Risk.BEHAVIOR,
                    "has changed",
                    "chang rework rewrit",
                    "\\b(?:has|have|was|were|is|are)(?: been)? (?:\\w+ly )?(?:changed|reworked|rewritten)\\b|§ (?:\\w++ )?change[sd] (?:from|to)\\b|\\bbehaviou?r(?:al)? change|\\bchanges? in behaviou?r",
                    "The routes have changed",
                    "Watch for changes"),
            row(
                    Risk.BEHAVIOR,
                    "instruction",
                    "if_you please must should need have_to make_sure guide",
                    "\\b(?:you|users|operators|clients|consumers|plugins|callers)(?: [\\w§]++){0,8}? (?:must|(?:will |may |might )?(?:now )?(?:need|have) to|should (?:now |update|migrate|switch|use|set|remove|review|ensure))"
                            + "|\\bplease (?:use|update|migrate|switch|make sure|ensure|upgrade|adjust|review)\\b|\\bif you (?:are |were |have )?(?:\\w+ly )?(?:us|rel|depend|upgrad|set|run|had|have)\\w*+|\\bmake sure (?:to|you)"
                            + "|\\b(?:upgrade|migration) guide\\b|\\b(?:must|needs? to|have to) be (?:updated|changed|migrated|recreated|adjusted|set)",
                    "You must set a name",
                    "A name must not crash the agent"),
            row(
                    Risk.BEHAVIOR,
                    "previous behavior",
                    "behav",
                    "\\b(?:restore|keep|retain|preserve|revert to|get|back to) (?:the )?(?:previous|old|original|former|legacy|prior) behaviou?r",
                    "Set it to keep the old behavior",
                    "Describe the behavior"),
            row(
                    Risk.BEHAVIOR,
                    "converts",
                    "convert import_path",
                    CLAUSE + "convert(?:s|ed)? .{0,60}" + SURFACE
                            + " from .{1,40} to\\b|\\bimport paths? (?:for|of|has|have|is|are)\\b",
                    "Convert the burn metric from a gauge to a counter",
                    "Convert units in the greeting"),
            row(
                    Risk.BEHAVIOR,
                    "on upgrade",
                    "upgrading",
                    "\\b(?:when|after|before|upon|on) upgrading\\b.{0,160}\\b(?:you|must|should|will|may|need)\\b",
                    "After upgrading, agents will restart",
                    "Retry when upgrading a socket"),
            row(
                    Risk.BEHAVIOR,
                    "precedence",
                    "precedence recreated",
                    "\\btakes? precedence\\b|\\bwill be recreated\\b",
                    "Flags take precedence over variables",
                    "Explain precedence"),
            row(
                    Risk.BEHAVIOR,
                    "stops",
                    "stop do_not disabl hide make made",
                    CLAUSE
                            + "(?:(?:stop(?:s|ped)? \\w+ing|do not (?:set|expose|export|emit|add|include|send|create|allow)|hide) "
                            + NEAR + SURFACE + "|disabled? support\\b|ma[kd]es? " + NEAR
                            + "(?:private|protected|internal|immutable)\\b)",
                    "Stop exporting the pad metric",
                    "Stop crashing at start"));

    private RiskPhrases() {}

    private static Row row(
            Risk risk, String name, String keywords, String regex, String example, String counterExample) {
        return new Row(risk, new Phrase(name, keywords, regex, example, counterExample));
    }
}
