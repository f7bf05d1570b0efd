package dev.relnotes.output.data;

import dev.relnotes.output.render.SafeText;
import java.io.IOException;
import java.io.Writer;

/**
 * Escapes what a terminal or a CI runner would obey in JSON or YAML: the bracket of {@code ##[}, and the control
 * characters that Jackson leaves as they are, such as a direction override. Both can only occur inside a quoted string,
 * where the Unicode escape reads back as the same text.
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

    /** The writer underneath belongs to the caller, and stays open. */
    @Override
    public void close() throws IOException {
        flush();
    }
}
