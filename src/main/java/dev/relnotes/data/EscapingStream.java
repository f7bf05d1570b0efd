package dev.relnotes.data;

import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;

/**
 * Escapes, in UTF-8 JSON or YAML, what a terminal or a CI runner would obey: {@code ##[}, and the controls that the
 * generators let through. These can only occur inside quoted strings, where the escape reads back as the same text.
 */
final class EscapingStream extends FilterOutputStream {
    private int hashes;
    /** The start of a character that may turn out to be a control: C2, E2, E2 80 or E2 81. */
    private int held;

    EscapingStream(OutputStream out) {
        super(out);
    }

    @Override
    public void write(int value) throws IOException {
        write(new byte[] {(byte) value}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) throws IOException {
        int copied = offset;
        for (int at = offset; at < offset + length; at++) {
            byte b = bytes[at];
            if (b >= 0 && b != '#' && b != 0x7f && hashes == 0) {
                continue;
            }
            int unit = b & 0xff;
            boolean command = unit == '[' && hashes >= 2;
            hashes = unit == '#' ? hashes + 1 : 0;
            if (command || unit == 0x7f || unit == 0xc2 || unit == 0xe2 || held != 0) {
                out.write(bytes, copied, at - copied);
                copied = at + 1;
                suspect(unit);
            }
        }
        out.write(bytes, copied, offset + length - copied);
    }

    private void suspect(int unit) throws IOException {
        if (unit >= 0xc0 || held == 0xe2) {
            held = held << 8 | unit;
            return;
        }
        int character = held == 0 || held == 0xc2 ? unit : 0x2000 | (held & 0x3f) << 6 | unit & 0x3f;
        held = 0;
        boolean obeyed = character < 0xa0
                || character >= 0x2028 && character <= 0x202e
                || character >= 0x2066 && character <= 0x2069;
        out.write((obeyed ? String.format("\\u%04X", character) : String.valueOf((char) character))
                .getBytes(StandardCharsets.UTF_8));
    }
}
