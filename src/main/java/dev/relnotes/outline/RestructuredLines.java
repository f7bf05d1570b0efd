package dev.relnotes.outline;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Rewrites reStructuredText as Markdown, a line for a line: its titles, directives and literal blocks. */
final class RestructuredLines {
    private static final String ADORNMENTS = "=-~^\"'*+#_.:`";
    private static final Pattern EXPLICIT = Pattern.compile("\\.\\. (?:_|[\\w-]++::)");
    private static final Pattern OWN_INLINE = Pattern.compile("(?<!`)``[^`]++``(?!`)|:[a-z]++:`|>`_");
    private static final Pattern MARKDOWN_BLOCK = Pattern.compile("#{1,6} |```\\w");
    private static final Pattern DIRECTIVE = Pattern.compile("\\.\\. ([\\w:-]+?):: *+(.*+)");
    private static final Pattern TARGET = Pattern.compile("\\.\\. _`?([^`]+?)`?: (http\\S++)");
    private static final Pattern OPTION = Pattern.compile(":([\\w-]++):(?: (.*+))?");
    private static final Set<String> CODE = Set.of("code", "code-block", "sourcecode", "parsed-literal", "toctree");
    private static final Set<String> ADMONITIONS =
            Set.of("note", "warning", "caution", "important", "attention", "danger", "tip");

    private static final Set<String> TITLED =
            Set.of("rubric", "admonition", "topic", "table", "list-table", "csv-table");

    private final Lines lines;
    private final List<String> markdown;

    /** The styles of title in the order that they first come, which is their level. */
    private final List<String> styles = new ArrayList<>();

    /** The columns by which the directives and quotes round the current line indent it. */
    private int margin;

    private boolean inList;

    /** It goes in front of the box's first words. On a line of its own it would be a heading for what follows the box too. */
    private String boxTitle = "";

    private RestructuredLines(Lines lines) {
        this.lines = lines;
        this.markdown = new ArrayList<>(Collections.nCopies(lines.count() + 1, ""));
    }

    /** Titles underlined with "=" or "-" are Markdown too, so they settle nothing. */
    static boolean recognises(Lines lines) {
        int titles = 0;
        int ownTitles = 0;
        for (int at = 0; at + 1 < lines.count(); at++) {
            if (isTitle(lines, at)) {
                titles++;
                ownTitles += "=-`".indexOf(lines.first(at + 1)) < 0 ? 1 : 0;
            }
        }
        return titles > 0
                && ownTitles + lines.count(RestructuredLines::hasOwnSign)
                        > lines.count(RestructuredLines::hasMarkdownSign);
    }

    private static boolean hasOwnSign(String line) {
        return EXPLICIT.matcher(line).lookingAt()
                || (line.contains("``") || line.contains(":`") || line.contains(">`"))
                        && OWN_INLINE.matcher(line).find();
    }

    private static boolean hasMarkdownSign(String line) {
        return line.contains("](") || MARKDOWN_BLOCK.matcher(line).lookingAt();
    }

    private static boolean isTitle(Lines lines, int at) {
        if (!isAdornment(lines, at + 1) || lines.isBlank(at) || isAdornment(lines, at)) {
            return false;
        }
        // A short "~~~" under a longer line is Markdown's code fence.
        int length = lines.content(at + 1).length();
        boolean covers = length >= lines.content(at).length() || length > 4;
        return covers && (lines.indent(at) == 0 || isAdornment(lines, at - 1));
    }

    private static boolean isAdornment(Lines lines, int at) {
        char sign = at < 0 ? '\n' : lines.first(at);
        if (ADORNMENTS.indexOf(sign) < 0 || lines.indent(at) > 0) {
            return false;
        }
        String content = lines.content(at);
        return content.length() >= 3 && content.chars().allMatch(c -> c == sign);
    }

    static List<String> asMarkdown(Lines lines) {
        RestructuredLines writer = new RestructuredLines(lines);
        int at = 0;
        while (at < lines.count()) {
            at = writer.rewrite(at) + 1;
        }
        return writer.markdown;
    }

    /** Rewrites what starts at this line, and returns the index of its last line. */
    private int rewrite(int at) {
        String content = lines.content(at);
        if (content.isEmpty() || isAdornment(lines, at)) {
            return at;
        }
        if (isTitle(lines, at)) {
            title(at);
            return at + 1;
        }
        margin = Math.min(margin, lines.indent(at));
        if (content.equals("..") || content.startsWith(".. ")) {
            return explicit(at, content);
        }
        boolean bullet = Lines.markerEnd(content, 0) > 0 || content.startsWith("#. ");
        if (lines.isBlank(at - 1) && lines.indent(at) == margin || bullet) {
            inList = bullet;
        } else if (lines.isBlank(at - 1) && !inList) {
            // A quotation, which Markdown would take for code.
            margin = lines.indent(at);
        }
        boolean opensLiteral = content.endsWith("::") && lines.isBlank(at + 1);
        String words = opensLiteral ? content.replaceFirst("(?:^| ):(:)$|:(:)$", "$2") : content;
        write(at, RestructuredInline.asMarkdown(words.startsWith("#. ") ? "1" + words.substring(1) : words));
        return opensLiteral ? code(at + 1, lines.indent(at) + (bullet ? 2 : 0)) : at;
    }

    private void title(int at) {
        String style = lines.first(at + 1)
                + (isAdornment(lines, at - 1) && !isTitle(lines, Math.max(0, at - 2)) ? "over" : "");
        if (!styles.contains(style)) {
            styles.add(style);
        }
        margin = 0;
        inList = false;
        markdown.set(
                at,
                "#".repeat(Math.min(6, styles.indexOf(style) + 1)) + " "
                        + RestructuredInline.asMarkdown(lines.content(at)));
    }

    /** A directive, a link's target, or a comment. What is indented under any of them is read on, so that nothing is lost. */
    private int explicit(int at, String content) {
        Matcher target = TARGET.matcher(content);
        Matcher directive = DIRECTIVE.matcher(content);
        if (target.matches()) {
            markdown.set(at, "[" + target.group(1) + "]: " + target.group(2));
            return at;
        }
        if (!directive.matches()) {
            return content.startsWith(".. _") ? at : lastIndented(at, lines.indent(at), true);
        }
        String name = directive.group(1);
        int last = at;
        while (last + 1 < lines.count()
                && OPTION.matcher(lines.content(last + 1)).matches()) {
            last++;
        }
        if (CODE.contains(name)) {
            return code(last, lines.indent(at));
        }
        String label = ADMONITIONS.contains(name) || name.startsWith("version") || name.equals("deprecated")
                ? Character.toUpperCase(name.charAt(0)) + name.substring(1) + ": "
                : "";
        if (name.equals("warning") || name.equals("caution")) {
            label = "[!" + name.toUpperCase(Locale.ROOT) + "] ";
        }
        String words = TITLED.contains(name) || !label.isEmpty()
                ? label + RestructuredInline.asMarkdown(directive.group(2))
                : "";
        if (name.equals("admonition") && opensWithProse(last, lines.indent(at))) {
            boxTitle = words + ": ";
        } else {
            write(at, words);
        }
        return last;
    }

    private boolean opensWithProse(int directive, int column) {
        return lines.isBlank(directive + 1)
                && !lines.isBlank(directive + 2)
                && lines.indent(directive + 2) > column
                && Character.isLetter(lines.first(directive + 2));
    }

    /** Fences the block that is indented past a column. The opening fence takes the place of the line {@code open}. */
    private int code(int open, int column) {
        int last = open < lines.count() ? lastIndented(open, column, false) : open;
        if (last == open) {
            return open;
        }
        String indent = " ".repeat(Math.max(0, column - margin));
        int own = IntStream.rangeClosed(open + 1, last)
                .filter(at -> !lines.isBlank(at))
                .map(lines::indent)
                .min()
                .orElseThrow();
        markdown.set(open, indent + MarkdownRepair.LONG_FENCE);
        for (int at = open + 1; at <= last; at++) {
            markdown.set(at, lines.isBlank(at) ? "" : indent + lines.written(at).substring(own));
        }
        // With no blank line for the closing fence, it takes the place of the last line's end.
        int close = lines.isBlank(last + 1) ? last + 1 : last;
        if (close > last) {
            markdown.set(close, indent + MarkdownRepair.LONG_FENCE);
        } else {
            markdown.set(open, "");
        }
        return close;
    }

    private int lastIndented(int from, int column, boolean stopsAtBlank) {
        int last = from;
        for (int at = from + 1;
                at < lines.count() && (lines.isBlank(at) ? !stopsAtBlank : lines.indent(at) > column);
                at++) {
            last = lines.isBlank(at) ? last : at;
        }
        return last;
    }

    private void write(int at, String content) {
        markdown.set(at, " ".repeat(lines.indent(at) - margin) + boxTitle + content);
        boxTitle = "";
    }
}
