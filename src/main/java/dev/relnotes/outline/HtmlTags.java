package dev.relnotes.outline;

import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The HTML that people write in Markdown. Any other tag, such as {@code <name>}, is a placeholder and stays as text. */
final class HtmlTags {
    private static final Set<String> FORMATTING = Set.of(
            ("a b blockquote br center code details div em h1 h2 h3 h4 h5 h6 hr i img kbd li ol p picture pre small span strong"
                            + " sub summary sup table tbody td th thead tr tt u ul del s")
                    .split(" ", -1));
    private static final Set<String> WRAPPERS =
            Set.of("details", "div", "p", "ul", "ol", "blockquote", "summary", "hr", "br");

    private HtmlTags() {}

    /** The name of the opening or closing tag that starts at {@code from}, in lower case. */
    static String name(String html, int from) {
        int start = html.startsWith("</", from) ? from + 2 : from + 1;
        int end = start;
        while (end < html.length() && " \t\n/>".indexOf(html.charAt(end)) < 0) {
            end++;
        }
        return html.substring(start, end).toLowerCase(Locale.ROOT);
    }

    static boolean isFormatting(String name) {
        return FORMATTING.contains(name);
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
        int start = tag.indexOf("href=\"");
        int end = start < 0 ? -1 : tag.indexOf('"', start + 6);
        return end < 0 ? null : tag.substring(start + 6, end);
    }

    /** A line that starts with block tags, as the Markdown that means the same. */
    static String blockAsMarkdown(String line) {
        int at = 0;
        while (line.startsWith("<", at) && line.indexOf('>', at) > 0) {
            String name = name(line, at);
            boolean closing = line.startsWith("</", at);
            int end = line.indexOf('>', at) + 1;
            if (!closing && name.equals("li")) {
                return "* " + line.substring(end);
            }
            if (!closing
                    && name.length() == 2
                    && name.charAt(0) == 'h'
                    && name.charAt(1) >= '1'
                    && name.charAt(1) <= '6') {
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
