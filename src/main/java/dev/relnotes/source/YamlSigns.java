package dev.relnotes.source;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Decides whether a text is YAML data or release notes. Parsing cannot tell, because many notes are valid YAML too,
 * such as "Fixes:" over a list, or lines of "fix: text".
 */
final class YamlSigns {
    private static final int LINES_TRIED = 300;
    private static final Pattern KEY = Pattern.compile("( *+)(- ++)?(?!v\\d)[a-z_$\"][\\w./\"-]*+:(?: .*+)?");
    private static final Pattern SURE_KEY =
            Pattern.compile("apiVersion: ++\\S++|ocm:(?: null)?|release_notes:(?: \\[])?");
    /** Matches a section's key in notes written as YAML, or an indented item that is sure to be valid there. */
    private static final Pattern SECTION_OR_ITEM = Pattern.compile(
            "(?:features|fixes|upgrade|deprecations|security|critical|issues|other):| ++- [A-Za-z](?!.*(?:: | #)).*+");

    private static final Pattern BLOCK_OF_TEXT = Pattern.compile(" *+[a-zA-Z][\\w -]*+: [|>][-+]?");
    private static final Pattern NOTES_HEADING = Pattern.compile("#++ \\[?v?\\d++\\.\\d.*+");

    private YamlSigns() {}

    static boolean presentIn(String text) {
        // Markdown may start with YAML front matter between "---" lines, so the text after that block decides.
        int second = text.startsWith("---\n") ? text.indexOf("\n---\n") : 0;
        return areKeys(text.substring(Math.max(0, second)));
    }

    /** Replaces no-break spaces, which a browser puts into copied text and which YAML does not take for indentation. */
    static String withPlainSpaces(String text) {
        return text.replace('\u00a0', ' ');
    }

    private static boolean areKeys(String text) {
        int keys = 0;
        int others = 0;
        boolean onlySections = true;
        for (String written : text.lines().limit(LINES_TRIED).toList()) {
            String line = withPlainSpaces(written).stripTrailing();
            boolean comment = line.stripLeading().startsWith("#")
                    && !NOTES_HEADING.matcher(line).matches();
            if (line.isEmpty() || line.equals("---") || comment) {
                continue;
            }
            if (BLOCK_OF_TEXT.matcher(line).matches()) {
                return true;
            }
            Matcher key = KEY.matcher(line);
            boolean nested = keys > 0 && (line.startsWith(" ") || line.startsWith("- "));
            if (!key.matches() && !nested) {
                return false;
            }
            if (SURE_KEY.matcher(line).matches()) {
                return true;
            }
            // A line such as "- fix: text" may be a bullet in release notes, so it does not show that the text is YAML.
            boolean plainKey = key.matches() && key.group(2) == null;
            onlySections &= SECTION_OR_ITEM.matcher(line).matches();
            if (!plainKey && !(key.matches() && nested)) {
                others++;
            }
            if (plainKey || keys == 0) {
                keys++;
            }
        }
        return keys > 1 && (keys > others || onlySections);
    }
}
