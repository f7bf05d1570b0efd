package dev.relnotes.source;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Tells YAML data from notes, many of which are valid YAML too: "Fixes:" over a list, or lines of "fix: text". */
final class YamlSigns {
    private static final int LINES_TRIED = 300;
    private static final Pattern KEY = Pattern.compile("( *+)(- ++)?(?!v\\d)[a-z_$\"][\\w./\"-]*+:(?: .*+)?");
    private static final Pattern SURE_KEY =
            Pattern.compile("apiVersion: ++\\S++|ocm:(?: null)?|release_notes:(?: \\[])?");
    private static final Pattern NOTES_HEADING = Pattern.compile("#++ \\[?v?\\d++\\.\\d.*+");

    private YamlSigns() {}

    static boolean presentIn(String text) {
        // What follows front matter decides; in a stream of YAML documents that is one more of them.
        int second = text.startsWith("---\n") ? text.indexOf("\n---\n") : -1;
        return areKeys(second < 0 ? text : text.substring(second));
    }

    /** To YAML a no-break space is a letter. */
    static String withPlainSpaces(String text) {
        return text.replace('\u00a0', ' ');
    }

    private static boolean areKeys(String text) {
        int keys = 0;
        int others = 0;
        for (String line : text.lines()
                .limit(LINES_TRIED)
                .map(YamlSigns::withPlainSpaces)
                .map(String::stripTrailing)
                .toList()) {
            if (line.isEmpty()
                    || line.equals("---")
                    || line.stripLeading().startsWith("#")
                            && !NOTES_HEADING.matcher(line).matches()) {
                continue;
            }
            Matcher key = KEY.matcher(line);
            boolean nested = keys > 0 && (line.startsWith(" ") || line.startsWith("- "));
            if (!key.matches() && !nested) {
                return false;
            }
            if (SURE_KEY.matcher(line).matches()) {
                return true;
            }
            // "- fix: text" is a bullet as often as it is a mapping.
            boolean plainKey = key.matches() && key.group(2) == null;
            keys += plainKey || keys == 0 ? 1 : 0;
            others += plainKey || key.matches() && nested ? 0 : 1;
        }
        return keys > 1 && keys > others;
    }
}
