package dev.relnotes.outline;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Reads text copied out of a browser: a line a block, with no inline syntax and no heading levels. */
final class CopiedOutline {
    private final List<Block> blocks = new ArrayList<>();
    private final Indents indents = new Indents();
    private final StringBuilder pending = new StringBuilder();
    private int pendingLine;
    private int pendingEnd;
    private Block.Type pendingType = Block.Type.PARAGRAPH;

    static Outline read(Lines lines) {
        CopiedOutline reader = new CopiedOutline();
        for (int i = 0; i < lines.count(); i++) {
            reader.add(lines.content(i), lines.indent(i), lines.number(i));
        }
        reader.flush();
        return new Outline(reader.blocks, Map.of(), List.of());
    }

    private void add(String content, int indent, int line) {
        int marker = Lines.markerEnd(content, 0);
        if (content.isEmpty() || Lines.isRule(content)) {
            // A bullet sign alone on its line still waits for its words.
            if (!pending.isEmpty()) {
                flush();
            }
        } else if (marker > 0) {
            flush();
            indents.open(indent, line);
            start(Block.Type.BULLET, line);
            append(content.substring(marker).strip(), line);
        } else if (continuesPending(content, indent)) {
            append(content, line);
        } else {
            flush();
            boolean heading = indents.closeOutside(indent) == 0 && BareHeadings.looksLikeOne(content);
            start(heading ? Block.Type.HEADING : Block.Type.PARAGRAPH, line);
            append(content, line);
        }
    }

    private boolean continuesPending(String content, int indent) {
        if (pendingLine == 0 || indents.depth() == 0) {
            return false;
        }
        boolean titleLike =
                BareHeadings.looksLikeOne(content.replaceFirst(":$", "")) && !Character.isLowerCase(content.charAt(0));
        // Two lines that each end in brackets are two items, of which the second has lost its sign.
        return pending.isEmpty() || indent > 0 || !titleLike && !(endsInBracket(pending) && endsInBracket(content));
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
