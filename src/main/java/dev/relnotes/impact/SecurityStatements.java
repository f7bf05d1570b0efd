package dev.relnotes.impact;

import dev.relnotes.outline.Text;
import java.util.BitSet;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;

/** Finds words that say that a vulnerability or a security fault is fixed. */
public final class SecurityStatements {
    private static final String MENDS =
            "\\b(?:fix|address|patch|resolv|mitigat|remediat|prevent|protect|avoid|clos|bump|upgrad|updat|harden|guard|eliminat|could|allow|lead|led\\b)";

    static final List<Phrase> PHRASES = List.of(
            new Phrase(
                    "security fault",
                    "sec",
                    "\\bsecurity[ -](?:related |relevant |sensitive |and \\w++ )?(?:fix|patch|issue|update|release|advisor|bug|flaw|hole|problem|vulnerabilit|weakness|defect|exploit|warning|regression|alert(?=s?\\W*+$))\\w*+"
                            + "(?! (?:process|polic|template|report|scan|link|page|tracker|doc))|[\\[(]security[\\])]|^\\W*+sec(?:urity)?:|\\[sec]|urgency:? security|"
                            + MENDS + ".{0,60}\\bsecurity (?:concern|risk|reason)",
                    "A security fix for header values",
                    "Link the security policy"),
            new Phrase(
                    "vulnerability",
                    "vuln cve",
                    "(?:" + MENDS
                            + ".{0,160}|\\b(?:a|an|the|was|were|are|is) (?:[\\w()§-]++ ){0,4})\\b(?:vulnerab(?:le|ility|ilities)|vulns?|cves?)\\b"
                            + "(?! (?:scan|report|check|d(?:ata)?b|polic|detect|disclos|manage|alert|data|attest|count|list|filter|id))|\\bvulnerability(?: (?:in|fix|that|which|where)\\b|\\W*+$)|\\bremove\\w* vulnerable",
                    "Fix a vulnerability that let a guest read any plan",
                    "Update the vulnerability scanner"),
            new Phrase(
                    "attack",
                    "xss csrf ssrf rce redos dos denial execution escalation traversal injection smuggling pollution redirect attack bypass slip forgery scripting free overflow",
                    MENDS
                            + ".{0,120}\\b(?:xss|ssrf|rce|redos|(?:potential|possible) dos|denial[ -]of[ -]service|(?:remote|arbitrary) code execution|cross-site (?:scripting|request forgery)"
                            + "|csrf(?=\\W*+$| (?:in|on|bug|issue|flaw)\\b)|use-after-free.*\\b(?:remote|exploit\\w*+)|overflow.*\\b(?:exploit\\w*+|crafted|malicious)"
                            + "|privilege escalation(?! (?:in the )?securitycontext)|(?:path|directory) traversal|csrf (?:\\w++ )?bypass|(?:sql|command|header|code|log|crlf|shell|html) injection|request smuggling"
                            + "|prototype pollution|open redirect|attackers?|(?:timing|replay|dos|csrf) attacks?|auth\\w*+ bypass|zip[ -]slip)\\b|\\battackers? (?:could|can|might|was able)\\b",
                    "Prevent path traversal in plan names",
                    "Add sidecar injection"),
            new Phrase(
                    "other id",
                    "go rustsec pysec hcsec security snyk cve",
                    "\\b(?:(?:go|rustsec|pysec|hcsec|security)-20\\d\\d-\\d{2,}|snyk-[a-z]++-[a-z\\d]++-\\d++|cve[ \\p{Pd}]\\d{4}\\p{Pd}\\d{4,})\\b",
                    "Bump gauge for GO-2026-1234",
                    "Bump go to 1.22"));

    private static final KeywordPrefilter KEYWORDS = Phrase.prefilter(PHRASES);
    private static final LazyPattern TOPIC = new LazyPattern("security|vuln|cves");

    /** Where to report a fault, or the end of someone's support. */
    private static final LazyPattern BOILERPLATE = new LazyPattern(
            "^\\W*+(?:to |please )?report(?:ing)? (?:a |any )?(?:security|vulnerab)|\\bno longer (?:receives?|gets?) security");

    private SecurityStatements() {}

    public static boolean in(Text text) {
        BitSet rows = KEYWORDS.groupsIn(text.plain());
        for (String written : rows.isEmpty() ? List.<String>of() : Sentences.of(text)) {
            String sentence = written.toLowerCase(Locale.ROOT);
            if (rows.stream().anyMatch(row -> stands(PHRASES.get(row).pattern().matcher(sentence), sentence))) {
                return true;
            }
        }
        return opensWithBoldMarker(text);
    }

    /** "**Security** Escape names", but not "**Security groups** take a rule". */
    private static boolean opensWithBoldMarker(Text text) {
        int end = "security".length();
        return text.plain().regionMatches(true, 0, "security ", 0, end + 1)
                && text.has(0, Text.STRONG)
                && !text.has(end, Text.STRONG);
    }

    /** "Prevent a vulnerability" mends one, so only "no" and "not" deny here. */
    private static boolean stands(Matcher phrase, String sentence) {
        if (!phrase.find() || BOILERPLATE.occursIn(sentence)) {
            return false;
        }
        Matcher topic = TOPIC.matcher(sentence);
        int keyword = topic.find(phrase.start()) ? topic.start() : phrase.start();
        return !sentence.substring(0, keyword)
                .matches(".*\\b(?:no|not|non)[ -](?:(?:a|any|known|new|be|considered|consider this) )*+");
    }
}
