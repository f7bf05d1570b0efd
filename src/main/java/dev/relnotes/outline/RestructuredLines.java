package dev.relnotes.outline;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Rewrites reStructuredText as Markdown. Each line becomes exactly one line, so line numbers stay true. */
final class RestructuredLines {
    private static final String ADORNMENTS = "=-~^\"'*+#_.:`";
    private static final Pattern EXPLICIT = Pattern.compile("\\.\\.(?: _| [\\w-]++::|$)");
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
    private final List<Box> boxes = new ArrayList<>();

    /**
     * The styles of heading underline, such as "===", in the order of their first use. In reStructuredText that order
     * gives each heading its level.
     */
    private final List<String> styles = new ArrayList<>();

    /**
     * The indentation that the current line of reStructuredText has because it is inside a directive or a quotation. It
     * is removed when the line is rewritten as Markdown.
     */
    private int margin;

    private boolean inList;

    /**
     * The title of the current "admonition" box in reStructuredText. It is put in front of the box's first words,
     * because on a line of its own it would be taken for a heading.
     */
    private String boxTitle = "";

    private RestructuredLines(Lines lines) {
        this.lines = lines;
        this.markdown = new ArrayList<>(Collections.nCopies(lines.count() + 1, ""));
    }

    /** Whether the text is reStructuredText. Titles underlined with "=" or "-" prove nothing: Markdown has them. */
    static boolean recognises(Lines lines) {
        int[] titles = IntStream.range(0, lines.count() - 1)
                .filter(at -> isTitle(lines, at))
                .toArray();
        if (titles.length == 0) {
            return false;
        }
        long ownTitles = IntStream.of(titles)
                .filter(at -> "=-`".indexOf(lines.first(at + 1)) < 0)
                .count();
        return ownTitles + lines.count(RestructuredLines::hasOwnSign) > lines.count(RestructuredLines::hasMarkdownSign);
    }

    private static boolean hasOwnSign(String line) {
        // A quick test for backticks comes before the pattern for reStructuredText's inline markup. Trying that pattern
        // on every line would take 8% of the time for a large Markdown changelog.
        boolean mayHaveOwnInline = line.contains("``") || line.contains(":`") || line.contains(">`");
        return EXPLICIT.matcher(line).lookingAt()
                || (mayHaveOwnInline && OWN_INLINE.matcher(line).find());
    }

    private static boolean hasMarkdownSign(String line) {
        return line.contains("](") || MARKDOWN_BLOCK.matcher(line).lookingAt();
    }

    private static boolean isTitle(Lines lines, int at) {
        if (!isAdornment(lines, at + 1) || lines.isBlank(at) || isAdornment(lines, at)) {
            return false;
        }
        // A heading's underline in reStructuredText must be as long as the title, or longer than four signs. A short
        // "~~~" under a longer line is a Markdown code fence instead.
        int length = lines.content(at + 1).length();
        boolean covers = length >= lines.content(at).length() || length > 4;
        return covers && (lines.indent(at) == 0 || isAdornment(lines, at - 1));
    }

    private static boolean isAdornment(Lines lines, int at) {
        if (at < 0 || ADORNMENTS.indexOf(lines.first(at)) < 0 || lines.indent(at) > 0) {
            return false;
        }
        String content = lines.content(at);
        return content.length() >= 3 && content.chars().allMatch(c -> c == content.charAt(0));
    }

    static BoxedLines asMarkdown(Lines lines) {
        RestructuredLines writer = new RestructuredLines(lines);
        int at = 0;
        while (at < lines.count()) {
            at = writer.rewrite(at) + 1;
        }
        return new BoxedLines(lines.rewritten(writer.markdown), writer.boxes);
    }

    /**
     * Rewrites the reStructuredText element that starts at this line as Markdown, and returns the index of the
     * element's last line.
     */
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
        if (bullet || (lines.isBlank(at - 1) && lines.indent(at) == margin)) {
            inList = bullet;
        } else if (lines.isBlank(at - 1) && !inList) {
            // In reStructuredText an indented paragraph is a quotation. Its indentation is removed, because Markdown
            // would read it as code.
            margin = lines.indent(at);
        }
        String words = content.replaceFirst("^#\\. ", "1. ");
        if (!content.endsWith("::") || !lines.isBlank(at + 1)) {
            write(at, RestructuredInline.asMarkdown(words));
            return at;
        }
        // In reStructuredText, a paragraph that ends in "::" introduces a block of code.
        write(at, RestructuredInline.asMarkdown(words.replaceFirst("(?:^| ):(:)$|:(:)$", "$2")));
        return code(at + 1, lines.indent(at) + (bullet ? 2 : 0));
    }

    private void title(int at) {
        boolean overlined = isAdornment(lines, at - 1) && !isTitle(lines, Math.max(0, at - 2));
        String style = lines.first(at + 1) + "/" + overlined;
        if (!styles.contains(style)) {
            styles.add(style);
        }
        margin = 0;
        inList = false;
        int level = Math.min(6, styles.indexOf(style) + 1);
        markdown.set(at, "#".repeat(level) + " " + RestructuredInline.asMarkdown(lines.content(at)));
    }

    /**
     * Rewrites as Markdown a reStructuredText directive, link target or comment, all of which start with "..". Returns
     * the index of its last line.
     */
    private int explicit(int at, String content) {
        Matcher target = TARGET.matcher(content);
        Matcher directive = DIRECTIVE.matcher(content);
        if (target.matches()) {
            markdown.set(at, "[" + target.group(1) + "]: " + target.group(2));
            return at;
        }
        if (!directive.matches()) {
            return content.startsWith(".. _") ? at : lastOfComment(at);
        }
        String name = directive.group(1);
        boolean warns = Box.namesWarning(name);
        int last = at;
        while (last + 1 < lines.count()
                && OPTION.matcher(lines.content(last + 1)).matches()) {
            last++;
            warns |= lines.content(last).startsWith(":class:") && Box.namesWarning(lines.content(last));
        }
        if (ADMONITIONS.contains(name) || name.equals("admonition")) {
            boxes.add(new Box(lines.number(at), lines.number(lines.lastIndentedPast(lines.indent(at), at)), warns));
        }
        if (CODE.contains(name)) {
            return code(last, lines.indent(at));
        }
        String words = shownWords(name, RestructuredInline.asMarkdown(directive.group(2)));
        if (name.equals("admonition") && opensWithProse(last, lines.indent(at))) {
            boxTitle = words + ": ";
        } else {
            write(at, words);
        }
        return last;
    }

    /**
     * Returns the text that a reader sees for a reStructuredText directive. For example, ".. note:: Fuel first" is
     * shown as "Note: Fuel first".
     */
    private static String shownWords(String directive, String argument) {
        if (Box.namesWarning(directive)) {
            return (directive.equals("caution") ? "[!CAUTION]" : Alerts.WARNING) + " " + argument;
        }
        if (ADMONITIONS.contains(directive) || directive.startsWith("version") || directive.equals("deprecated")) {
            return Character.toUpperCase(directive.charAt(0)) + directive.substring(1) + ": " + argument;
        }
        return TITLED.contains(directive) ? argument : "";
    }

    private boolean opensWithProse(int directive, int column) {
        return lines.isBlank(directive + 1)
                && !lines.isBlank(directive + 2)
                && lines.indent(directive + 2) > column
                && Character.isLetter(lines.first(directive + 2));
    }

    /**
     * Rewrites an indented code block of reStructuredText as a fenced Markdown one. The code is the lines indented past
     * {@code column}, and the opening fence replaces the line {@code open}.
     */
    private int code(int open, int column) {
        int last = lines.lastIndentedPast(column, open);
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
            if (!lines.isBlank(at)) {
                markdown.set(at, indent + lines.written(at).substring(own));
            }
        }
        // To keep line numbers unchanged, a code block's closing fence must replace a blank line. If no blank line
        // follows the code, it gets no fences.
        if (!lines.isBlank(last + 1)) {
            markdown.set(open, "");
            return last;
        }
        markdown.set(last + 1, indent + MarkdownRepair.LONG_FENCE);
        return last + 1;
    }

    /** A comment is the indented text below its two dots. It may have several paragraphs, unless its first is empty. */
    private int lastOfComment(int first) {
        int last = first;
        while (true) {
            int next = last > first && lines.isBlank(last + 1) ? last + 2 : last + 1;
            if (lines.isBlank(next) || lines.indent(next) <= lines.indent(first)) {
                return last;
            }
            last = next;
        }
    }

    private void write(int at, String content) {
        markdown.set(at, " ".repeat(lines.indent(at) - margin) + boxTitle + content);
        boxTitle = "";
    }
}
