package dev.relnotes.outline;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Rewrites AsciiDoc as Markdown, a line for a line: its titles, lists, listings, attributes and links. */
final class AsciiDocLines {
    private static final Pattern TITLE = Pattern.compile("(={1,6}) ++([^=].*+)");
    private static final Pattern OWN_SIGNS =
            Pattern.compile("={1,6} [^=].*+(?<!=)|:[\\w-]++:(?: |$)|\\[\\[[\\w.-]++]]$");
    private static final Pattern MARKDOWN_SIGNS = Pattern.compile("#{1,6} ");
    private static final Pattern ATTRIBUTE = Pattern.compile(":!?([\\w-]++)!?:(?: (.*+))?");
    private static final Pattern REFERENCE = Pattern.compile("\\{([\\w-]++)}");
    private static final Pattern UNSEEN = Pattern.compile(
            "\\[[^ ].*]|//.*+|(?:ifn?def|ifeval|endif|include|toc|image)::.*+|([=*_])\\1{3,}+|--|\\|===++");
    private static final Pattern ALERT = Pattern.compile("\\[?(WARNING|CAUTION)(?:]$|: )");
    private static final Pattern ITEM = Pattern.compile("(\\*{1,5}|\\.{1,5}|-) ++(.*+)");
    private static final Pattern TERM = Pattern.compile("(\\S[^:]*+):{2,3}(?: (.*+))?");
    /** The parts are bounded, so that a line of links which never close is not searched to its end from each of them. */
    private static final Pattern LINK = Pattern.compile("(?:link:)?(https?://[^\\s\\[]{1,500}+)\\[([^\\]]{0,500}+)]"
            + "|(?:\\{[\\w-]++}|xref:|link:)[^\\s\\[]{0,500}+\\[([^\\]]{0,500}+)]"
            + "|<<(?:[^,<>]++,)?([^<>]++)>>");

    private static final int MAX_VALUE = 300;

    private final Map<String, String> attributes = new HashMap<>();

    /** The indentation that keeps a block inside the list item that a "+" joins it to. */
    private String itemMargin = "";

    private String margin = "";
    private boolean inListing;

    private AsciiDocLines() {}

    static boolean recognises(Lines lines) {
        boolean titled = lines.first(0) == '=' || lines.contains("\n==");
        return titled
                && lines.countStarting(TITLE) > 0
                && lines.countStarting(OWN_SIGNS) > lines.countStarting(MARKDOWN_SIGNS);
    }

    static List<String> asMarkdown(Lines lines) {
        AsciiDocLines writer = new AsciiDocLines();
        List<String> markdown = new ArrayList<>(lines.count());
        for (int at = 0; at < lines.count(); at++) {
            markdown.add(writer.rewrite(lines.content(at), lines.written(at)));
        }
        return markdown;
    }

    private String rewrite(String content, String written) {
        if (content.matches("-{4,}+|\\.{4,}+|```\\w*+")) {
            inListing = !inListing;
            return margin + MarkdownRepair.LONG_FENCE;
        }
        if (inListing) {
            return margin + written;
        }
        if (content.isEmpty() || content.equals("+")) {
            margin = content.isEmpty() ? "" : itemMargin;
            return "";
        }
        Matcher attribute = ATTRIBUTE.matcher(content);
        if (attribute.matches()) {
            String value = expanded(Objects.requireNonNullElse(attribute.group(2), ""));
            attributes.put(attribute.group(1), value.substring(0, Math.min(value.length(), MAX_VALUE)));
            return "";
        }
        Matcher alert = ALERT.matcher(content);
        if (alert.lookingAt()) {
            return margin + "[!" + alert.group(1) + "] " + inline(content.substring(alert.end()));
        }
        boolean blockAttributes = content.startsWith("[") && content.indexOf(']') >= content.length() - 2;
        return UNSEEN.matcher(content).matches() && (blockAttributes || !content.startsWith("["))
                ? ""
                : block(inline(content));
    }

    private String block(String content) {
        Matcher title = TITLE.matcher(content);
        Matcher item = ITEM.matcher(content);
        Matcher term = TERM.matcher(content);
        if (title.matches()) {
            return "#".repeat(title.group(1).length()) + " " + title.group(2);
        }
        if (item.matches()) {
            itemMargin = "  ".repeat(item.group(1).length());
            return itemMargin.substring(2) + "- " + item.group(2);
        }
        if (term.matches()) {
            return term.group(2) == null ? "**" + term.group(1) + "**" : "- " + term.group(1) + ": " + term.group(2);
        }
        return content.matches("\\.\\p{L}.*+") ? "**" + content.substring(1) + "**" : margin + content;
    }

    /** A link whose address is an attribute that another file defines keeps its words. */
    private String inline(String content) {
        return LINK.matcher(expanded(content)).replaceAll(link -> {
            String words = link.group(3) != null ? link.group(3) : link.group(4);
            if (words != null) {
                return Matcher.quoteReplacement((link.group().startsWith("{issue}") ? "issue " : "") + words);
            }
            return Matcher.quoteReplacement(
                    "[" + (link.group(2).isEmpty() ? link.group(1) : link.group(2)) + "](" + link.group(1) + ")");
        });
    }

    private String expanded(String text) {
        return REFERENCE
                .matcher(text)
                .replaceAll(name -> Matcher.quoteReplacement(attributes.getOrDefault(name.group(1), name.group())));
    }
}
