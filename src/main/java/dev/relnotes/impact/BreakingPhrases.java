package dev.relnotes.impact;

import static dev.relnotes.impact.Phrase.phrase;
import static dev.relnotes.impact.Regex.anyOf;
import static dev.relnotes.impact.Regex.anyWord;

import java.util.List;

/**
 * The tables of phrases by which release notes say that a change is breaking. Each pattern is matched against one
 * sentence in lower case.
 */
final class BreakingPhrases {
    private static final String HEDGE = "(?:potential(?:ly)?|possibl[ey]|technically|minor|slightly|small)";
    private static final String BACKWARD = "(?:backwards?|source|binary|api|abi|wire)[ -]";
    private static final String THIS = "\\b(?:this|these|which|it|that)(?: [\\w-]++){0,2}? (?:to )?";
    private static final String IS =
            "(?:is|are|be|being|constitutes?|introduces?|contains?|includes?|has|brings?) (?:[\\w,-]++ ){0,4}?";
    private static final String INCOMPATIBLE_CHANGE = "(?:" + BACKWARD + ")?incompatible (?:[\\w-]++ ){0,3}?changes?";
    private static final String INCOMPATIBLE = "(?:incompatible|not compatible|no longer compatible)";
    private static final String NO_OBJECT = "(?! (?:the|a|an|when|on|in|up|out|down)\\b)";
    private static final String BEFORE_UPGRADE = "\\b(?:before|prior to) (?:you )?"
            + anyOf(
                    "upgrad|updat(?:e|ing) to\\b",
                    "(?:deploy|install|roll)\\w*+(?: out)? this (?:version|release|update)");
    private static final String BEFORE_UPGRADE_KEYWORDS =
            "before_up before_you before_the_up before_this before_deploy before_install before_roll prior_to ahead_of";
    private static final String MUST = anyWord(
            "must|needs? to|have to|required to", "(?:make|be) sure (?:to|(?:that )?your?)|ensure (?:that )?your?");
    private static final String INSTALLATION = "(?:chart|cluster|operator|release|version|server|agent|controller"
            + "|deployment|installation|package|provider|to (?:§|v?\\d))";

    /**
     * Matches "before upgrading" where it means upgrading the software itself. It does not match "before upgrading the
     * socket", which describes what the program does.
     */
    private static final String BEFORE_OWN_UPGRADE =
            BEFORE_UPGRADE + "\\w*+(?! (?:the|an?|its) (?!(?:\\S++ )?" + INSTALLATION + "))";

    private static final String PREPARE = "(?:please )?"
            + anyWord(
                    "make sure|ensure|back ?up|take a (?:backup|snapshot)|run|apply|migrate|convert|drain|stop|scale",
                    "delete|remove|uninstall|update|upgrade|set|rename|disable");

    /** Matches what stands before a verb that gives the reader an order, such as a sentence's start or "please". */
    private static final String ORDERS = "(?:^\\W*+|[:,\\]] |\\b(?:should|must|please|you|need to|have to) )";

    private static final String AS_FIRST_STEP = " first(?:[.,;:]|$| (?:to|for|and|before|if)\\b)";

    private static final String LABEL_START = "(?:^[^\\p{L}§]*+(?:[a-z_]++: *+)?|[\\[(|*_] ?|[:\\])] )";
    private static final String LABEL = anyOf(
            "breaking(?:[ -](?:api )?changes?)?|break|bc[ -]breaks?",
            "(?:bc|backwards?[ -]compatibility) warning|bc(?=[\\]):])");
    private static final String LABEL_END = " ?(?:[:\\])|!⚠]|[-–—] |$)";

    /**
     * Phrases that state outright that a change is breaking, such as the label "Breaking:". They always count, unless
     * the sentence denies them, as in "not a breaking change".
     */
    static final List<Phrase> MARKERS = List.of(
            phrase("label", "break bc backward")
                    .finds("[cli] Breaking: config is TOML")
                    .butNot("Fix line breaking: keep the hyphen")
                    .by(LABEL_START + "(?:" + HEDGE + " )?" + LABEL + LABEL_END),
            phrase("hedged", "breaking incompatibility")
                    .finds("The default is 1, potentially breaking")
                    .butNot("A tie-breaking rule")
                    .by(
                            "\\b" + anyOf(HEDGE, "(?:may|might|could) be") + " breaking\\b(?! (?:the|a|an)\\b)",
                            "\\bbreaking ?(?::warning:|⚠)",
                            "(?:^|: )\\W*+breaking (?:if|for)\\b|\\bpotential incompatibility"),
            phrase("trailing", "break")
                    .finds("Config is TOML (API break)")
                    .butNot("Add a line break")
                    .by(
                            "[\\[(](?:(?:api|abi) break\\w*+|breaks (?:the )?a[pb]i)[\\])]",
                            "<badge [^<>]*\"breaking\\b",
                            " [-–—] breaking\\W*+$|\\b(?:api|abi|semver|bc|source|binary|semi)-breaking\\b"),
            phrase("semver", "semver")
                    .finds("(SEMVER-MAJOR) config is TOML")
                    .butNot("(SEMVER-MINOR) add a vent")
                    .by("semver[ -]major"),
            phrase("alert", "warning caution danger")
                    .finds("[!WARNING] Config is TOML")
                    .butNot("[!NOTE] A warning is logged")
                    .by("\\[!(?:warning|caution|danger)]"),
            phrase("action", "action")
                    .finds("Action required: drain first")
                    .butNot("Retry the action required by the plan")
                    .by("(?:^[^\\p{L}§]*+|[\\[(|] ?|[:\\])] )"
                            + anyOf("(?:user |manual )?actions? (?:is )?(?:required|needed)\\b", "required actions?:")),
            phrase("upgrade label", "note notice warning step before migration manual")
                    .finds("Update note 1: copy the pad first")
                    .butNot("Fix the update note of a plan")
                    .by(
                            "^\\W*+(?:important )?(?:upgrade|upgrading|update|migration) "
                                    + "(?:note|notice|warning|step)s?(?: #?\\d++)?[:\\]]",
                            "(?:^\\W*+|] )(?:before (?:you )?(?:upgrad|updat)(?:e|ing)"
                                    + "|notes? (?:for|on|when) upgrading)[:\\]]",
                            "(?:^\\W*+|[\\[(]|[:\\]] )(?:an? )?"
                                    + anyOf("manual (?:intervention|migration|steps?)", "migration")
                                    + " (?:is |are )?(?:required|needed)\\b"),
            phrase("important", "important")
                    .finds("Important: this release is only compatible with Tower 2")
                    .butNot("Important: read the manual")
                    .by("^\\W*+important[:!].*"
                            + anyWord(
                                    "must|requires?|mandatory",
                                    "only (?:compatible|works|supports)|no longer|drop(?:ped)?|removed?",
                                    "default .* now")),
            phrase("verdict", "breaking incompatible")
                    .finds("Fix the vent, which is a breaking change")
                    .butNot("Fix a hook that is breaking the build")
                    .by(THIS + IS + anyOf("breaking", INCOMPATIBLE_CHANGE) + "\\b" + NO_OBJECT));

    /**
     * Phrases that only mention a breaking change. They do not make an entry breaking if its sentence fixes an earlier
     * breaking change or announces a future one.
     */
    static final List<Phrase> MENTIONS = List.of(
            phrase("change", "break")
                    .finds("Several breaking API changes follow")
                    .butNot("Revert the breaking change to the vent")
                    .by(
                            "(?<![\\w-])(?:breaking[ -](?:[\\w/§-]++ ){0,2}?|break )"
                                    + "(?:changes?|updates?|release|modifications?)\\b",
                            "\\bbc[ -]breaks?\\b|\\bbreakages?\\b"),
            phrase("incompatible", "incompatib")
                    .finds("Config is TOML (Backwards incompatible)")
                    .butNot("Fix a backwards incompatibility")
                    .by(
                            "\\b" + BACKWARD + "incompatib\\w++|\\bincompatible (?:api )?changes?\\b",
                            "\\bintroduce[sd] an incompatibility",
                            "[\\[(]incompatible[\\])]|^\\W*+incompatib\\w++:"),
            phrase("not compatible", "compatib")
                    .finds("This is not a backwards compatible change")
                    .butNot("This is backwards compatible")
                    .by("(?:\\b(?:not |no longer |non-)|n't )(?:be |a |an |\\w+ly )*+" + BACKWARD + "compatible"),
            phrase("compatible except", "compatible")
                    .finds("The API is backwards compatible, except for the pad field")
                    .butNot("The API is backwards compatible with v1")
                    .by("\\b" + BACKWARD + "compatible\\b.{0,60}\\b(?:except|with the exception|apart from)\\b"),
            phrase("release incompatible", "compatible incompatib")
                    .finds("This release is incompatible with Tower 1")
                    .butNot("Reject incompatible plans")
                    .by(
                            "\\bthis (?:release|version|change|update|upgrade) (?:is|(?:may|will|might) be) "
                                    + INCOMPATIBLE,
                            "\\b(?:may|might|can|could) (?:be|become|cause) (?:\\w+ly )?incompatib",
                            "\\b(?:is|are|it) (?:potentially|possibly) incompatible\\b",
                            "\\b(?:is|are|makes? (?:\\S++ ){0,2}?\\S++) " + INCOMPATIBLE
                                    + " with (?:the )?(?:previous|older|earlier|prior) (?:version|release)s?"),
            phrase("breaks compatibility", "break broke")
                    .finds("This breaks compatibility with plugins")
                    .butNot("Fix broken compatibility with Tower")
                    .by("\\b(?:breaks?|breaking|broken?) (?:the )?(?:" + BACKWARD + ")?compat"),
            phrase("will break", "break")
                    .finds("This change may break your dashboards")
                    .butNot("Fix names that could break the parser")
                    .by(
                            anyOf("^\\W*+|, ", THIS) + "(?:will|may|might|could|can) (?:now |\\w+ly )?break\\b",
                            THIS + "(?:will|may|might|could|can) (?:result in|lead to|cause) .{1,60}"
                                    + "\\b(?:breaking|to break)\\b",
                            "\\bwill now break\\b|^this (?:change )?breaks\\b|\\b(?:which|this) breaks existing\\b"),
            phrase("before upgrading", BEFORE_UPGRADE_KEYWORDS + " will_fail would_fail")
                    .finds("You must drain the node before upgrading")
                    .butNot("Fix the check that must run before upgrading")
                    .by(
                            MUST + ".{0,200}" + BEFORE_UPGRADE,
                            BEFORE_UPGRADE + ".{0,120}" + MUST,
                            anyOf("\\b(?:you|users|operators) " + MUST, "\\bmake sure\\b")
                                    + ".{0,200}\\b(?:before|prior to|ahead of) (?:the|this|your) upgrade\\b(?! [a-z])",
                            "\\brequires?\\b.{0,200}\\bbefore upgrading to this\\b",
                            "\\bupgrades? (?:from .{1,40}? )?(?:will|would) fail"),
            phrase("on upgrading", "when_upgrading after_upgrading to_upgrade for_this")
                    .finds("When upgrading, you must create the pad by hand")
                    .butNot("When upgrading, the pad is created for you")
                    .by("(?:^\\W*+|, )"
                            + anyOf("(?:when|after) upgrading", "(?:in order )?to upgrade,", "for this release")
                            + ".{0,120}\\b(?:you (?:will )?(?:must|need to|have to)|make sure to)\\b"),
            phrase("step first", "first when_upgrading")
                    .finds("Upgrade to v1.4 first")
                    .butNot("Fix the upgrade to v1.4 on the first start")
                    .by(
                            ORDERS + "(?:upgrade|update|deploy) (?:\\S++ ){1,3}?v?\\d++\\.\\d.{0,40}" + AS_FIRST_STEP,
                            ORDERS + "first (?:upgrade|update) to v?\\d",
                            "\\bmake sure (?:to|(?:that )?you)\\b.{0,200}\\bwhen upgrading\\b"),
            phrase("prepare", BEFORE_UPGRADE_KEYWORDS)
                    .finds("Back up the queue before upgrading")
                    .butNot("Make sure the rope is slack before upgrading the socket")
                    .by(
                            "(?:^\\W*+|[:,\\]] |\\bshould |\\bplease )" + PREPARE + ".{0,200}" + BEFORE_OWN_UPGRADE,
                            "\\bmake sure\\b.{0,200}" + BEFORE_OWN_UPGRADE,
                            BEFORE_OWN_UPGRADE + ".{0,120}"
                                    + anyOf("\\bmake sure\\b", "(?:, |\\byou should |\\brecommended to )" + PREPARE)),
            phrase("do not upgrade", "not_upgrade don't_upgrade manual")
                    .finds("Do not upgrade until your plans are converted")
                    .butNot("Do not upgrade idle sockets")
                    .by(
                            "(?:^\\W*+|\\bplease |, )do(?: not|n't) upgrade "
                                    + "(?:to this|directly|until|unless|if you|without)\\b",
                            anyOf(THIS + "requires?", ", requiring")
                                    + " (?:an? )?manual (?:intervention|migration|action|steps?)\\b"));

    private BreakingPhrases() {}
}
