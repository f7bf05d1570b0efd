package dev.relnotes.outline;

import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Knows the HTML tags that people write in Markdown. Any other tag, such as {@code <name>}, stays as text. */
final class HtmlTags {
    private static final Pattern FORMATTING = Pattern.compile(
            "a|b|blockquote|br|center|code|details|div|em|h[1-6]|hr|i|img|kbd|li|ol|p|picture|pre|small|span|strong"
                    + "|sub|summary|sup|table|tbody|td|th|thead|tr|tt|u|ul|del|s");
    private static final Pattern HREF = Pattern.compile("href=\"([^\"]*+)\"");
    private static final Set<String> WRAPPERS =
            Set.of("details", "div", "p", "ul", "ol", "blockquote", "summary", "hr", "br");

    private HtmlTags() {}

    /** Returns the name of the opening or closing HTML tag that starts at the offset {@code from}, in lower case. */
    static String name(String html, int from) {
        int start = html.startsWith("</", from) ? from + 2 : from + 1;
        int end = start;
        while (end < html.length() && " \t\n/>".indexOf(html.charAt(end)) < 0) {
            end++;
        }
        return html.substring(start, end).toLowerCase(Locale.ROOT);
    }

    static boolean isFormatting(String name) {
        return FORMATTING.matcher(name).matches();
    }

    static int style(String name) {
        return switch (name) {
            case "b", "strong" -> Text.STRONG;
            case "i", "em" -> Text.EMPHASIS;
            case "code", "tt", "kbd" -> Text.CODE;
            case "del", "s" -> Text.STRUCK;
            default -> 0;
        };
    }

    static @Nullable String href(String tag) {
        Matcher href = HREF.matcher(tag);
        return href.find() ? href.group(1) : null;
    }

    /** Rewrites the block tags at the start of a line as Markdown: {@code <li>Fix} becomes "* Fix". */
    static String blockAsMarkdown(String line) {
        int at = 0;
        while (line.startsWith("<", at) && line.indexOf('>', at) > 0) {
            String name = name(line, at);
            boolean closing = line.startsWith("</", at);
            int end = line.indexOf('>', at) + 1;
            if (!closing && name.equals("li")) {
                return "* " + line.substring(end);
            }
            if (!closing && name.matches("h[1-6]")) {
                return "#".repeat(name.charAt(1) - '0') + " " + line.substring(end);
            }
            if (!WRAPPERS.contains(name)) {
                break;
            }
            at = end;
            while (line.startsWith(" ", at)) {
                at++;
            }
        }
        return line.substring(at);
    }
}
