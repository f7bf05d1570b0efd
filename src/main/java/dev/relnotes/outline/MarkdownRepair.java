package dev.relnotes.outline;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/**
 * Rewrites sloppy Markdown as its writer meant it, where a strict parser would lose an entry: odd bullet signs, uneven
 * indentation, unclosed code fences. It also enforces the size limits, and cuts the text into pieces that can be parsed
 * separately.
 */
final class MarkdownRepair {
    private static final int CHUNK_SIZE = 32 * 1024;
    /** Every bullet is rewritten as "* ", so each level of a list is two columns deep. */
    private static final int STEP = 2;

    private static final int CODE_INDENT = 4;
    static final String LONG_FENCE = "`".repeat(12);

    /**
     * Markdown whose mistakes have been repaired, cut into pieces that are parsed separately. Link definitions such as
     * "[d]: https://..." are held apart, because any piece may need them.
     */
    record Repaired(List<Chunk> chunks, Map<String, Outline.Definition> definitions, List<Outline.Slip> slips) {}

    private record Comment(String opener, String closer) {}

    /**
     * The opening and closing signs of comments in HTML, MDX, Hugo and Liquid, which are removed from Markdown before
     * it is parsed.
     */
    private static final List<Comment> COMMENTS = List.of(
            new Comment("<!--", "-->"),
            new Comment("{/*", "*/}"),
            new Comment("{{/*", "*/}}"),
            new Comment("{{< comment >}}", "{{< /comment >}}"),
            new Comment("{{% comment %}}", "{{% /comment %}}"),
            new Comment("{% comment %}", "{% endcomment %}"),
            new Comment("{%- comment -%}", "{%- endcomment -%}"));

    private final List<Chunk> chunks = new ArrayList<>();
    private final Map<String, Outline.Definition> definitions = new HashMap<>();
    private final List<Outline.Slip> slips = new ArrayList<>();

    private final Lines lines;
    private final Fences fences;
    private final Indents indents = new Indents();
    private final DetailsSections details = new DetailsSections();
    private Chunk chunk = new Chunk();
    private int paragraphSize;
    private int paragraphLine;
    private boolean numbering;
    private boolean sawHeading;

    /**
     * The kinds of comment, such as HTML's, whose closing sign does not occur in the rest of the text. They are
     * remembered so that the text is not searched for it again.
     */
    private final Set<Comment> neverClosed = new HashSet<>();

    private MarkdownRepair(Lines lines) {
        this.lines = lines;
        this.fences = new Fences(lines);
    }

    static Repaired of(Lines lines) {
        return new MarkdownRepair(lines).repairAll();
    }

    private Repaired repairAll() {
        chunks.add(chunk);
        int at = 0;
        while (at < lines.count()) {
            at = repair(at) + 1;
        }
        return new Repaired(chunks, definitions, slips);
    }

    /**
     * Rewrites the bullet, heading, code block or other element that starts at this line as well-formed Markdown, and
     * returns the index of the element's last line.
     */
    private int repair(int at) {
        String content = lines.content(at);
        for (Comment comment : COMMENTS) {
            if (content.startsWith(comment.opener)) {
                return comment(at, comment);
            }
        }
        if (isTildeUnderline(at, content)) {
            blank(lines.number(at));
            return at;
        }
        if (Fences.length(content) > 0) {
            return fence(at, content);
        }
        if (startsIndentedCode(at, content)) {
            return code(at, lines.lastIndentedPast(CODE_INDENT - 1, at), CODE_INDENT);
        }
        line(at, content);
        int closed = details.levelClosedBy(content);
        if (closed > 0 && lines.indent(at) < STEP) {
            // An empty heading is written here to end the sections that were opened inside <details>.
            heading(at, "#".repeat(closed));
        }
        return at;
    }

    /** Whether a line of tildes underlines a title. Read as a code fence, it would hide the text below it. */
    private boolean isTildeUnderline(int at, String content) {
        return content.startsWith("~~~~~")
                && content.endsWith("~")
                && !lines.isBlank(at - 1)
                && content.length() + 2 >= lines.content(at - 1).length();
    }

    /**
     * Whether an indented line of Markdown starts a code block. An indented bullet does not, nor does indented text
     * above the first heading.
     */
    private boolean startsIndentedCode(int at, String content) {
        return sawHeading
                && paragraphSize == 0
                && indents.depth() == 0
                && !content.isEmpty()
                && lines.indent(at) >= CODE_INDENT
                && lines.isBlank(at - 1)
                && Lines.markerEnd(content, 0) < 0
                && !content.startsWith("<");
    }

    private int code(int first, int last, int margin) {
        paragraphSize = 0;
        indents.closeOutside(0);
        chunk.add(0, LONG_FENCE, lines.number(first));
        for (int at = first; at <= last; at++) {
            chunk.add(Math.max(0, lines.indent(at) - margin), lines.content(at), lines.number(at));
        }
        chunk.add(0, LONG_FENCE, lines.number(last));
        return last;
    }

    private void line(int at, String written) {
        String content = RestructuredInline.withoutMystRoles(HtmlTags.blockAsMarkdown(written));
        int number = lines.number(at);
        int marker = lines.indent(at) == 0 && Lines.isNumberedItem(content) ? 0 : Lines.markerEnd(content, 0);
        details.note(written, content);
        if (content.isEmpty() || (content.startsWith("[") && definition(content, number))) {
            blank(number);
        } else if (Lines.isRule(content)) {
            boolean underline = paragraphSize > 0 && indents.depth() == 0;
            chunk.add(0, underline ? content : "", number);
            paragraphSize = 0;
        } else if (marker >= 0 && !isWrappedNumber(content)) {
            bullet(at, content, marker);
        } else if (Lines.isHeading(content)) {
            heading(at, content);
        } else {
            text(at, content);
        }
    }

    /** Whether a line that opens with "12." only continues a wrapped sentence, and is no numbered item. */
    private boolean isWrappedNumber(String content) {
        return paragraphSize > 0
                && !numbering
                && Character.isDigit(content.charAt(0))
                && !content.startsWith("1.")
                && !content.startsWith("1)");
    }

    private void bullet(int at, String content, int marker) {
        numbering |= Character.isDigit(content.charAt(0));
        int number = lines.number(at);
        if (paragraphSize > 0 && indents.depth() == 0) {
            blank(number);
        }
        int depth = indents.open(lines.indent(at), Indents.signOf(content), number);
        String words = content.substring(marker).strip();
        LimitException.checkDepth(depth + furtherMarkers(words), number);
        paragraphSize = 0;
        if (depth == 1 && chunk.size() > CHUNK_SIZE) {
            cut();
        }
        // In CommonMark an empty bullet cannot interrupt a paragraph, so a blank line is inserted before it.
        if (words.isEmpty()) {
            blank(number);
        }
        emit((depth - 1) * STEP, "* " + withBalancedPrefix(words), number);
    }

    /**
     * Drops an unpaired backtick from an entry's prefix such as "`agent:". Otherwise it would pair with the next
     * backtick, and the entry's prose would be read as code and its code as prose.
     */
    private static String withBalancedPrefix(String words) {
        int space = words.indexOf(' ');
        boolean prefix = space > 0 && words.charAt(space - 1) == ':';
        if (prefix && hasOddTicks(words.substring(0, space)) && hasOddTicks(words)) {
            return words.substring(0, space).replace("`", "") + words.substring(space);
        }
        return words;
    }

    private static boolean hasOddTicks(String text) {
        return text.chars().filter(c -> c == '`').count() % 2 == 1;
    }

    private void heading(int at, String content) {
        int depth = indents.closeOutside(lines.indent(at) < STEP ? 0 : lines.indent(at));
        if (depth == 0 && chunk.size() > CHUNK_SIZE) {
            cut();
        }
        numbering = false;
        sawHeading |= lines.indent(at) < CODE_INDENT;
        int hashes = Lines.leadingHashes(content);
        paragraphSize = 0;
        emit(depth * STEP, "#".repeat(Math.min(hashes, 6)) + " " + content.substring(hashes), lines.number(at));
        paragraphSize = 0;
    }

    private void text(int at, String content) {
        int number = lines.number(at);
        if (paragraphSize > 0 && lines.indent(at) == 0 && startsOwnParagraph(at, content)) {
            blank(number);
        }
        if (paragraphSize == 0 && indents.closeOutside(lines.indent(at)) == 0 && chunk.size() > CHUNK_SIZE) {
            cut();
        }
        LimitException.checkDepth(indents.depth() + furtherMarkers(content), number);
        emit(indents.depth() * STEP, content, number);
    }

    /**
     * Whether a line starts a new paragraph even with no blank line above it. An underlined heading, a line that is all
     * bold, and a label such as "[!WARNING]" do.
     */
    private boolean startsOwnParagraph(int at, String content) {
        char below = lines.first(at + 1);
        boolean underlined = (below == '=' || below == '-') && Lines.isRule(lines.content(at + 1));
        boolean endsInDigit = Character.isDigit(content.charAt(content.length() - 1));
        boolean heading = underlined && (below == '=' || indents.depth() == 0 || endsInDigit);
        boolean bold = content.startsWith("**") && (content.endsWith("**") || content.endsWith("**:"));
        return heading || bold || (content.startsWith("[!") && !content.startsWith("[!["));
    }

    /**
     * Counts the further list items and quotations that one line of Markdown opens inside each other, as {@code - > -
     * text} does.
     */
    private static int furtherMarkers(String content) {
        int count = 0;
        int at = 0;
        while (at < content.length()) {
            int end = content.charAt(at) == '>' ? at + 1 : Lines.markerEnd(content, at);
            if (end < 0) {
                break;
            }
            count++;
            at = end;
            while (at < content.length() && content.charAt(at) <= ' ') {
                at++;
            }
        }
        return count;
    }

    private boolean definition(String content, int number) {
        int close = content.indexOf("]:");
        if (close < 2 || content.indexOf(']') != close || content.charAt(1) == '^') {
            return false;
        }
        String target = content.substring(close + 2).strip();
        int space = target.indexOf(' ');
        String url = target.split(" ", 2)[0];
        boolean titled = space > 0 && "\"'(".indexOf(target.charAt(space + 1)) >= 0;
        // A Markdown link definition with no real address, such as "[//]: # draft", is a common way to write a comment,
        // so the line is dropped.
        if (url.equals("#") || url.equals("<>")) {
            return true;
        }
        boolean address = url.indexOf('/') >= 0 || url.indexOf('.') >= 0 || url.startsWith("#") || url.startsWith("<");
        if (!address || (space > 0 && !titled)) {
            return false;
        }
        String bare = url.replaceFirst("^<(.*)>$", "$1");
        definitions.putIfAbsent(
                content.substring(1, close).toLowerCase(Locale.ROOT), new Outline.Definition(bare, number));
        return true;
    }

    private int comment(int open, Comment comment) {
        for (int at = open; !neverClosed.contains(comment) && at < lines.count(); at++) {
            String content = lines.content(at);
            int end = content.indexOf(comment.closer);
            if (end >= 0) {
                line(at, content.substring(end + comment.closer.length()).strip());
                return at;
            }
        }
        neverClosed.add(comment);
        slips.add(new Outline.Slip(lines.number(open), "this comment is never closed; what follows is read as notes"));
        line(open, lines.content(open).substring(comment.opener.length()).strip());
        return open;
    }

    private int fence(int open, String opener) {
        int margin = lines.indent(open);
        int end = fences.end(open, margin > 0 && indents.depth() > 0);
        if (end < 0) {
            slips.add(new Outline.Slip(
                    lines.number(open), "this code fence is never closed; what follows is read as notes"));
            blank(lines.number(open));
            int diffEnd = fences.endOfDiff(open);
            return diffEnd < 0 ? open : code(open + 1, diffEnd, 0);
        }
        int indent = indents.closeOutside(margin) * STEP;
        String fence = opener.substring(0, Fences.length(opener));
        chunk.add(indent, fence, lines.number(open));
        for (int at = open + 1; at < end; at++) {
            chunk.add(indent + Math.max(0, lines.indent(at) - margin), lines.content(at), lines.number(at));
        }
        chunk.add(indent, fence, lines.number(end));
        paragraphSize = 0;
        String closer = lines.content(end);
        if (closer.length() > Fences.length(closer)) {
            emit(indent, closer.substring(Fences.length(closer)).strip(), lines.number(end));
        }
        return end;
    }

    private void emit(int indent, String content, int number) {
        if (paragraphSize == 0) {
            paragraphLine = number;
        }
        LimitException.checkParagraph(paragraphSize + content.length(), paragraphLine);
        paragraphSize += content.length() + 1;
        chunk.add(indent, content, number);
    }

    private void blank(int number) {
        chunk.add(0, "", number);
        paragraphSize = 0;
    }

    private void cut() {
        chunk = new Chunk();
        chunks.add(chunk);
    }
}
