package dev.relnotes.outline;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Rewrites AsciiDoc as Markdown. Each line becomes exactly one line, so line numbers stay true. */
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
    private static final Pattern BOX_STYLE = Pattern.compile("\\[(?:WARNING|CAUTION|IMPORTANT|NOTE|TIP)]");
    private static final Pattern COMMENT_FENCE = Pattern.compile("/{4,}+");
    private static final Pattern ITEM = Pattern.compile("(\\*{1,5}|\\.{1,5}|-) ++(.*+)");
    private static final Pattern TERM = Pattern.compile("(\\S[^:]*+):{2,3}(?: (.*+))?");
    /**
     * Matches an AsciiDoc link or cross-reference. The length of each part is limited, so that a text with many
     * unclosed links is still read in linear time.
     */
    private static final Pattern LINK = Pattern.compile("(?:link:)?(https?://[^\\s\\[]{1,500}+)\\[([^\\]]{0,500}+)]"
            + "|(?:\\{[\\w-]++}|xref:|link:)[^\\s\\[]{0,500}+\\[([^\\]]{0,500}+)]"
            + "|<<(?:[^,<>]++,)?([^<>]++)>>");

    private static final int MAX_VALUE = 300;

    private final Map<String, String> attributes = new HashMap<>();

    /**
     * The indentation of the last list item. In AsciiDoc, a line with only "+" attaches the next paragraph to that
     * item.
     */
    private String itemMargin = "";

    private String margin = "";
    private boolean inListing;
    private boolean inComment;

    /**
     * Whether every AsciiDoc comment that "////" opens is closed again. If one is not, comments are read as ordinary
     * text, so that no entry is lost.
     */
    private boolean commentsAreClosed;

    private AsciiDocLines() {}

    static boolean recognises(Lines lines) {
        boolean titled = lines.first(0) == '=' || lines.contains("\n==");
        return titled
                && countStarting(lines, TITLE) > 0
                && countStarting(lines, OWN_SIGNS) > countStarting(lines, MARKDOWN_SIGNS);
    }

    private static int countStarting(Lines lines, Pattern start) {
        return lines.count(line -> start.matcher(line).lookingAt());
    }

    static BoxedLines asMarkdown(Lines lines) {
        AsciiDocLines writer = new AsciiDocLines();
        writer.commentsAreClosed =
                lines.count(line -> COMMENT_FENCE.matcher(line).matches()) % 2 == 0;
        List<String> markdown = new ArrayList<>(lines.count());
        List<Box> boxes = new ArrayList<>();
        for (int at = 0; at < lines.count(); at++) {
            String content = lines.content(at);
            if (!writer.inListing && BOX_STYLE.matcher(content).matches()) {
                boxes.add(new Box(lines.number(at), lines.number(endOfBox(lines, at)), Box.namesWarning(content)));
            }
            markdown.add(writer.rewrite(content, lines.written(at)));
        }
        return new BoxedLines(lines.rewritten(markdown), boxes);
    }

    /**
     * Returns the index of the "====" line that closes an AsciiDoc box opened by a line such as "[WARNING]". If the box
     * has no such delimiters, it returns the index of the opening line.
     */
    private static int endOfBox(Lines lines, int style) {
        int open = lines.first(style + 1) == '.' ? style + 2 : style + 1;
        if (open >= lines.count() || !lines.content(open).matches("={4,}+")) {
            return style;
        }
        return IntStream.range(open + 1, lines.count())
                .filter(at -> lines.content(at).equals(lines.content(open)))
                .findFirst()
                .orElse(style);
    }

    private String rewrite(String content, String written) {
        if (commentsAreClosed && COMMENT_FENCE.matcher(content).matches()) {
            inComment = !inComment;
        }
        if (inComment) {
            return "";
        }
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
        boolean opensWithLabel = content.startsWith("[") && content.indexOf(']') < content.length() - 2;
        boolean unseen = UNSEEN.matcher(content).matches() && !opensWithLabel;
        return unseen ? "" : block(inline(content));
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
        if (term.matches() && term.group(2) != null) {
            return "- " + term.group(1) + ": " + term.group(2);
        }
        if (term.matches()) {
            return "**" + term.group(1) + "**";
        }
        boolean blockTitle = content.matches("\\.\\p{L}.*+");
        return blockTitle ? "**" + content.substring(1) + "**" : margin + content;
    }

    /**
     * Rewrites the AsciiDoc links in a line as Markdown. A link whose address is not defined in this file is replaced
     * by its text.
     */
    private String inline(String content) {
        return LINK.matcher(expanded(content)).replaceAll(link -> Matcher.quoteReplacement(asMarkdownLink(link)));
    }

    private static String asMarkdownLink(MatchResult link) {
        String url = link.group(1);
        if (url != null) {
            return "[" + (link.group(2).isEmpty() ? url : link.group(2)) + "](" + url + ")";
        }
        String words = Objects.requireNonNullElse(link.group(3), link.group(4));
        return link.group().startsWith("{issue}") ? "issue " + words : words;
    }

    private String expanded(String text) {
        return REFERENCE
                .matcher(text)
                .replaceAll(name -> Matcher.quoteReplacement(attributes.getOrDefault(name.group(1), name.group())));
    }
}
