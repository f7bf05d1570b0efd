package dev.relnotes.outline;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/**
 * Splits plain text that has no markup into headings, bullets and paragraphs. In text copied from a browser, each line
 * is one of these. In a text file that is wrapped at a margin, a paragraph runs to the next blank line.
 */
final class CopiedOutline {
    private static final int WIDEST_MARGIN = 100;

    /**
     * Matches a column of ticket numbers that starts each entry of a plain-text changelog in place of a bullet, as in
     * "#12 #14 Oil the vent".
     */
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
            // A blank line ends the current paragraph or bullet, unless the bullet has only its sign so far and its
            // text is still to come.
            if (!pending.isEmpty()) {
                flush();
            }
        } else if (wrapped && TICKET_COLUMN.matcher(content).lookingAt()) {
            flush();
            // Ticket numbers that start an entry, such as "#12 #14", are aligned on the right, so the column of the
            // last number counts as the entry's indentation.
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
        // If a bullet and the line below it both end in a bracket, as in "(#12)", the lower line is a new item that
        // lost its bullet, and does not continue the first.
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
