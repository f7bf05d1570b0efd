package dev.relnotes.impact;

import static dev.relnotes.impact.Regex.anyWord;
import static dev.relnotes.impact.Regex.compileAny;

import dev.relnotes.outline.Text;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds the ids of security advisories, such as CVE-2026-10001 or a GitHub "GHSA-" id, in release notes. */
public final class Advisories {
    private static final Pattern ID = Pattern.compile("\\b(?:(?:CVE|cve)-\\d{4}-\\d{4,}|GHSA(?:-[0-9a-z]{4}){3})\\b");

    private static final String THE_FAULT = "(?:cve|ghsa|(?<!this |these )vuln)";

    /** A sentence that says that a vulnerability does not concern the project: "We are not affected by CVE-...". */
    private static final Pattern UNAFFECTED = compileAny(
            "(?:\\bnot |n['’]t |\\bnever |\\bun)(?:affected|impacted|vulnerable|exposed) (?:by|to) (?:\\S++ ){0,4}?\\W?"
                    + THE_FAULT,
            THE_FAULT + "\\S*+ (?:do(?:es)?(?: not|n['’]t) (?:affect|impact|apply)|is a false positive)");

    /**
     * Matches words such as "fix" or "unless" in a sentence that says the project is not affected by a vulnerability.
     * They show that something was fixed after all, or that some users are affected.
     */
    private static final Pattern MENDED = compileAny(
            "\\b(?:fix|address|patch|resolv|mitigat|remediat|bump|upgrad|updat)",
            anyWord("but|unless|except|only|however|if"));

    private Advisories() {}

    public static boolean opens(String text) {
        return text.startsWith("CVE-") || text.startsWith("GHSA-");
    }

    /**
     * Returns the ids of the security advisories, such as CVE-2026-10001, in the texts and their links, in order and
     * each once. An id is left out if its sentence only says that the project is not affected.
     */
    public static List<String> in(List<Text> texts) {
        Set<String> ids = new LinkedHashSet<>();
        for (Text text : texts) {
            String all = text.withAddresses();
            if (all.contains("CVE-") || all.contains("cve-") || all.contains("GHSA-")) {
                List<String> fixed = Sentences.written(text).stream()
                        .filter(sentence -> !saysUnaffected(sentence.oneLine().toLowerCase(Locale.ROOT)))
                        .flatMap(sentence -> idsIn(sentence.withAddresses()))
                        .toList();
                idsIn(all).filter(fixed::contains).forEach(ids::add);
            }
        }
        return List.copyOf(ids);
    }

    private static Stream<String> idsIn(String text) {
        return ID.matcher(text).results().map(id -> id.group().replace("cve", "CVE"));
    }

    static boolean saysUnaffected(String sentence) {
        return UNAFFECTED.matcher(sentence).find() && !MENDED.matcher(sentence).find();
    }
}
