package dev.relnotes.impact;

import static dev.relnotes.impact.Phrase.phrase;
import static dev.relnotes.impact.Regex.anyOf;
import static dev.relnotes.impact.Regex.anyWord;
import static dev.relnotes.impact.Regex.compileAny;

import dev.relnotes.outline.Text;
import dev.relnotes.util.KeywordPrefilter;
import java.util.BitSet;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds words that say that a vulnerability or a security fault is fixed. */
public final class SecurityStatements {
    private static final String MENDS = "\\b"
            + anyOf(
                    "fix|address|patch|(?:re)?solv|mitigat|remediat|prevent|protect|avoid|clos|bump|upgrad|updat",
                    "harden|guard|eliminat|avert|neutrali[sz]|could|allow|lead|led\\b");
    private static final String FAULT = anyOf(
                    "fix|patch|issue|update|release|advisor|bug|flaw|hole|problem|vulnerabilit|weakness|defect|exploit",
                    "warning|regression|alert(?=s?\\W*+$)")
            + "\\w*+(?! (?:process|polic|template|report|scan|link|page|tracker|doc))";
    private static final String VULNERABILITY = "\\b(?:vulnerab(?:le|ility|ilities)|vulns?|cves?)\\b"
            + "(?! (?:scan|report|check|db|polic|detect|disclos|manage|data|attest|count|list|filter|id))";
    private static final String ATTACK = anyWord(
            "(?<!x-)xss|ssrf|rce|redos|(?:potential|possible) dos|denial[ -]of[ -]service",
            "(?:remote|arbitrary) code execution|cross-site (?:scripting|request forgery)",
            "csrf(?=\\W*+$| (?:in|on|bug|issue|flaw)\\b)|csrf (?:\\w++ )?bypass|auth\\w*+ bypass",
            "use-after-free.*\\b(?:remote|exploit\\w*+)|overflow.*\\b(?:exploit\\w*+|crafted|malicious)",
            "privilege escalations?(?! (?:in the )?securitycontext)|(?:path|directory) traversals?|zip[ -]slip",
            "(?:sql|command|header|code|log|crlf|shell|html|request) injections?|request smuggling",
            "prototype pollution|open redirects?|attackers?|(?:timing|replay|dos|csrf|traversal) attacks?",
            "(?<=\\b(?:mitigates?|against) )(?:\\S++ ){0,3}?attacks?");

    static final List<Phrase> PHRASES = List.of(
            phrase("security fault", "sec")
                    .finds("A security fix for header values")
                    .butNot("Link the security policy")
                    .by(
                            "\\bsecurity[ -](?:related |relevant |sensitive |and \\w++ )?" + FAULT,
                            "[\\[(]security[\\])]|^\\W*+sec(?:urity)?:|\\[sec]|urgency:? security",
                            MENDS + ".{0,60}\\bsecurity (?:concern|risk|reason)"),
            phrase("vulnerability", "vuln cve")
                    .finds("Fix a vulnerability that let a guest read any plan")
                    .butNot("Update the vulnerability scanner")
                    .by(
                            anyOf(MENDS + ".{0,160}", "\\b(?:a|an|the|was|were|are|is) (?:[\\w()§-]++ ){0,4}")
                                    + VULNERABILITY,
                            "\\bvulnerability(?: (?:in|fix|that|which|where)\\b|\\W*+$)|\\bremove\\w* vulnerable"),
            phrase(
                            "attack",
                            "xss csrf ssrf rce redos dos denial execution escalation traversal injection "
                                    + "smuggling pollution redirect attack bypass slip forgery scripting free overflow")
                    .finds("Prevent path traversal in plan names")
                    .butNot("Add sidecar injection")
                    .by(MENDS + ".{0,120}" + ATTACK, "\\battackers? (?:could|can|might|was able)\\b"),
            phrase("other id", "go rustsec pysec hcsec security snyk cve")
                    .finds("Bump gauge for GO-2026-1234")
                    .butNot("Bump go to 1.22")
                    .by(anyWord(
                            "(?:go|rustsec|pysec|hcsec|security)-20\\d\\d-\\d{2,}",
                            "snyk-[a-z]++-[a-z\\d]++-\\d++",
                            "cve[ \\p{Pd}]\\d{4}\\p{Pd}\\d{4,}")));

    private static final KeywordPrefilter KEYWORDS =
            new KeywordPrefilter(PHRASES.stream().map(Phrase::keywords).toList());
    private static final Pattern TOPIC = Pattern.compile("security|vuln|cves");
    private static final Pattern NEGATION = Pattern.compile(
            "\\b(?:no|not|non)[ -](?:(?:a|any|known|new|other|address|fix|contain|be|considered|consider this) )*+$");

    /** Sentences that tell how to report a vulnerability, or for how long a version gets security fixes. */
    private static final Pattern BOILERPLATE = compileAny(
            "^\\W*+(?:to |please )?report(?:ing)? (?:a |any )?(?:security|vulnerab)",
            "\\b(?:no longer|will|will not|will only|won['’]t) (?:receives?|gets?) (?:any )?security");

    /** A sentence about a new feature or a document: "Add a page that lists the vulnerabilities". */
    private static final Pattern FEATURE = Pattern.compile("(?:[^ ]++: )?+"
            + anyWord("add(?:s|ed)?|introduced?|supports?|allows?|documents?|new|shows?|displays?|lists?|exposes?"));

    /**
     * Matches words which show that a sentence is a security fix although it starts like a new feature, as "prevent"
     * does in "Add a limit to prevent a DoS".
     */
    private static final Pattern PURPOSE = compileAny(
            "\\b(?:fix|address|patch|resolv|mitigat|remediat|prevent|protect(?!ion)|avoid|clos|harden|guard|eliminat)",
            "\\b(?:attack|exploit|against|because|due to|could|reason|concern|risk)",
            "vulnerability (?:in|that|which|where)\\b|[\\[(]sec|^\\W*+sec|\\d{4}\\W\\d|snyk-");

    private SecurityStatements() {}

    private static boolean isOnlyTopic(String sentence) {
        boolean feature = FEATURE.matcher(sentence).lookingAt()
                && !PURPOSE.matcher(sentence).find();
        return feature || BOILERPLATE.matcher(sentence).find() || Advisories.saysUnaffected(sentence);
    }

    public static boolean in(Text text) {
        BitSet rows = KEYWORDS.rowsIn(text.plain());
        if (rows.isEmpty()) {
            return false;
        }
        for (String written : Sentences.of(text)) {
            String sentence = written.toLowerCase(Locale.ROOT);
            if (rows.stream().anyMatch(row -> stands(PHRASES.get(row).pattern().matcher(sentence), sentence))) {
                return true;
            }
        }
        return opensWithBoldMarker(text);
    }

    /**
     * Whether an entry opens with a bold "Security" as a label. "**Security groups** take a rule" does not, since the
     * bold text has more words.
     */
    private static boolean opensWithBoldMarker(Text text) {
        int end = "security".length();
        return text.plain().regionMatches(true, 0, "security ", 0, end + 1)
                && text.has(0, Text.STRONG)
                && !text.has(end, Text.STRONG);
    }

    /**
     * Whether a sentence has a phrase about a security fix with no "no" or "not" before it. "Prevent a vulnerability"
     * counts as a fix, and "no vulnerability" does not.
     */
    private static boolean stands(Matcher phrase, String sentence) {
        if (!phrase.find() || isOnlyTopic(sentence)) {
            return false;
        }
        Matcher topic = TOPIC.matcher(sentence);
        int keyword = topic.find(phrase.start()) ? topic.start() : phrase.start();
        return !NEGATION.matcher(sentence.substring(0, keyword)).find();
    }
}
