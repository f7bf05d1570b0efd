package dev.relnotes.output.data;

import dev.relnotes.output.render.SafeText;
import java.io.IOException;
import java.io.Writer;

/**
 * Escapes the text in JSON or YAML output that a terminal or a CI runner would take for a command: the bracket of
 * {@code ##[}, and the control characters that Jackson leaves as they are, such as a direction override. Both can only
 * occur inside a quoted string, where the Unicode escape reads back as the same text.
 */
final class EscapingWriter extends Writer {
    private final Writer out;
    private int hashesInARow;

    EscapingWriter(Writer out) {
        this.out = out;
    }

    @Override
    public void write(char[] text, int offset, int length) throws IOException {
        int copied = offset;
        for (int at = offset; at < offset + length; at++) {
            char c = text[at];
            if (SafeText.isControl(c) || (c == '[' && hashesInARow >= 2)) {
                out.write(text, copied, at - copied);
                out.write(String.format("\\u%04X", (int) c));
                copied = at + 1;
            }
            hashesInARow = c == '#' ? hashesInARow + 1 : 0;
        }
        out.write(text, copied, offset + length - copied);
    }

    @Override
    public void flush() throws IOException {
        out.flush();
    }

    /** Only flushes, because the wrapped writer belongs to the caller and must stay open. */
    @Override
    public void close() throws IOException {
        flush();
    }
}
