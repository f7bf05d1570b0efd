package dev.relnotes.impact;

import dev.relnotes.outline.Text;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/** Finds CVE and GHSA ids. */
public final class Advisories {
    private static final Pattern ID = Pattern.compile("\\b(?:(?:CVE|cve)-\\d{4}-\\d{4,}|GHSA(?:-[0-9a-z]{4}){3})\\b");

    private Advisories() {}

    public static boolean opens(String text) {
        return text.startsWith("CVE-") || text.startsWith("GHSA-");
    }

    /** The ids in the texts and in their links' addresses, in order and each once. */
    public static List<String> in(List<Text> texts) {
        Set<String> ids = new LinkedHashSet<>();
        for (Text text : texts) {
            collect(text.plain(), ids);
            for (Text.Run run : text.runs()) {
                String url = run.url();
                if (url != null) {
                    collect(url, ids);
                }
            }
        }
        return List.copyOf(ids);
    }

    private static void collect(String text, Set<String> ids) {
        ID.matcher(text).results().forEach(id -> ids.add(id.group().replace("cve", "CVE")));
    }
}
