package dev.relnotes.output.data;

import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;

/**
 * Escapes, in UTF-8 JSON or YAML, what a terminal or a CI runner would obey: {@code ##[}, and the controls that the
 * generators let through. These can only occur inside quoted strings, where the escape reads back as the same text.
 */
final class EscapingStream extends FilterOutputStream {
    private static final long EVERY_BYTE = 0x0101010101010101L;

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
        ByteBuffer words = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
        for (int at = offset; at < offset + length; at++) {
            while (hashes == 0 && at + Long.BYTES < offset + length && isHarmless(words.getLong(at))) {
                at += Long.BYTES;
            }
            int unit = bytes[at] & 0xff;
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

    /** Whether eight bytes are all ASCII other than "#" and DEL; a byte at a time, this took a tenth of a large run. */
    private static boolean isHarmless(long eight) {
        long hash = eight ^ EVERY_BYTE * '#';
        return ((eight | eight + EVERY_BYTE | hash - EVERY_BYTE & ~hash) & EVERY_BYTE << 7) == 0;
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
