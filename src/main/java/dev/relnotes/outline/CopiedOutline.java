package dev.relnotes.outline;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/**
 * Reads text with no inline syntax and no heading levels. In a copy out of a browser each line is a block; in a plain
 * text file that is wrapped at a margin, a paragraph runs to a blank line.
 */
final class CopiedOutline {
    private static final int WIDEST_MARGIN = 100;

    /** Numbers in a column of their own, which open an entry as a bullet sign does: "#12 #14  Oil the vent". */
    private static final Pattern TICKET_COLUMN = Pattern.compile("(?:#\\d++ )++ ");

    private final boolean wrapped;
    private final List<Block> blocks = new ArrayList<>();
    private final Indents indents = new Indents();
    private final StringBuilder pending = new StringBuilder();
    private int pendingLine;
    private int pendingEnd;
    private int pendingIndent;
    private Block.Type pendingType = Block.Type.PARAGRAPH;

    private CopiedOutline(boolean wrapped) {
        this.wrapped = wrapped;
    }

    /** Whether the text is wrapped at a margin, with indented continuation lines. A copy from a browser never is. */
    private static boolean isWrapped(Lines lines) {
        int continuations = 0;
        int overMargin = 0;
        for (int i = 1; i < lines.count(); i++) {
            if (Lines.isTypographicBullet(lines.first(i))) {
                return false;
            }
            if (lines.indent(i) > 0 && Character.isLowerCase(lines.first(i)) && !lines.isBlank(i - 1)) {
                continuations++;
            }
            if (lines.content(i).length() > WIDEST_MARGIN) {
                overMargin++;
            }
        }
        return continuations > overMargin;
    }

    static Outline read(Lines lines) {
        CopiedOutline reader = new CopiedOutline(isWrapped(lines));
        for (int i = 0; i < lines.count(); i++) {
            reader.add(lines.content(i), lines.indent(i), lines.number(i));
        }
        reader.flush();
        return new Outline(reader.blocks, Map.of(), List.of());
    }

    private void add(String content, int indent, int line) {
        int marker = indent == 0 && Lines.isNumberedItem(content) && wrapped ? 0 : Lines.markerEnd(content, 0);
        if (content.isEmpty() || Lines.isRule(content)) {
            // A blank line ends the block, unless that is a bullet sign whose words are still to come.
            if (!pending.isEmpty()) {
                flush();
            }
        } else if (wrapped && TICKET_COLUMN.matcher(content).lookingAt()) {
            flush();
            // The numbers are aligned on the right, so the last one stands where a bullet sign would.
            indents.open(indent + content.lastIndexOf('#', content.indexOf("  ")), '#', line);
            start(Block.Type.BULLET, line);
            append(content.replaceFirst(" {2,}", " "), line);
        } else if (marker >= 0) {
            flush();
            indents.open(indent, Indents.signOf(content), line);
            start(Block.Type.BULLET, line);
            append(content.substring(marker).strip(), line);
        } else if (wrapped && pendingLine > 0 && indents.depth() == 0 && indent == pendingIndent) {
            pendingType = Block.Type.PARAGRAPH;
            append(content, line);
        } else if (continuesPending(content, indent)) {
            append(content, line);
        } else {
            flush();
            pendingIndent = indent;
            boolean heading = indents.closeOutside(indent) == 0 && BareHeadings.looksLikeOne(content);
            start(heading ? Block.Type.HEADING : Block.Type.PARAGRAPH, line);
            append(content, line);
        }
    }

    private boolean continuesPending(String content, int indent) {
        if (pendingLine == 0 || indents.depth() == 0) {
            return false;
        }
        if (pending.isEmpty() || indent > 0) {
            return true;
        }
        boolean titleLike =
                BareHeadings.looksLikeOne(content.replaceFirst(":$", "")) && !Character.isLowerCase(content.charAt(0));
        // If both lines end in a bracket, as in "(#12)", the second is a new item that lost its bullet sign.
        return !titleLike && !(endsInBracket(pending) && endsInBracket(content));
    }

    private static boolean endsInBracket(CharSequence line) {
        return ")]".indexOf(line.charAt(line.length() - 1)) >= 0;
    }

    private void start(Block.Type type, int line) {
        pendingType = type;
        pendingLine = line;
    }

    private void append(String content, int line) {
        LimitException.checkParagraph(pending.length() + content.length(), pendingLine);
        pending.append(pending.isEmpty() ? "" : "\n").append(content);
        pendingEnd = line;
    }

    private void flush() {
        if (pendingLine > 0) {
            blocks.add(new Block(pendingType, indents.depth(), Text.of(pending.toString()), pendingLine, pendingEnd));
        }
        pending.setLength(0);
        pendingLine = 0;
    }
}
