package dev.relnotes.outline;

import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The YAML or TOML block at the top of a site generator's page, such as "title: 1.2". Nested values are left out.
 *
 * @param lines the number of lines that the block takes, or 0 if the page has none
 */
public record FrontMatter(Map<String, String> values, int lines) {
    static final FrontMatter NONE = new FrontMatter(Map.of(), 0);

    private static final Pattern FIELD = Pattern.compile("([A-Za-z_][\\w-]*+) ?[:=] *+(.*+)");
    private static final int MAX_LINES = 200;

    static FrontMatter of(Lines lines) {
        int open = 0;
        while (open + 1 < lines.count() && lines.first(open) == '\n') {
            open++;
        }
        String fence = lines.content(open);
        boolean fenced = fence.equals("---") || fence.equals("+++");
        if (!fenced
                || open + 2 >= lines.count()
                || !FIELD.matcher(lines.content(open + 1)).matches()) {
            return NONE;
        }
        Map<String, String> values = new HashMap<>();
        for (int at = open + 1;
                at < Math.min(lines.count(), MAX_LINES) && !lines.content(at).startsWith("## ");
                at++) {
            if (lines.content(at).equals(fence)) {
                return new FrontMatter(values, at + 1);
            }
            Matcher field = FIELD.matcher(lines.content(at));
            if (lines.indent(at) == lines.indent(open) && field.matches()) {
                values.put(
                        field.group(1).toLowerCase(Locale.ROOT), field.group(2).replaceAll("^[\"']|[\"']$", ""));
            }
        }
        return NONE;
    }

    /**
     * Returns the value of the first of these keys that is set in the page's front matter, or an empty string if none
     * is.
     */
    public String first(String... keys) {
        return Stream.of(keys)
                .map(values::get)
                .filter(value -> value != null && !value.isBlank())
                .findFirst()
                .orElse("");
    }
}
