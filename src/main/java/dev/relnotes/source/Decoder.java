package dev.relnotes.source;

import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.StandardCharsets;
import org.jspecify.annotations.Nullable;

/** Bytes to text, however an editor saved them. */
public final class Decoder {
    private static final int SAMPLE = 4096;

    private Decoder() {}

    /** The text without a byte order mark, with {@code \n} for every line ending. */
    public static String decode(byte[] bytes, String origin) {
        Charset wide = wideCharset(bytes);
        String text = wide == null ? narrow(bytes) : new String(bytes, wide);
        if (isBinary(text)) {
            throw new UnusableInputException(origin, "this is a binary file, not text");
        }
        text = lineFeeds(text.startsWith("\uFEFF") ? text.substring(1) : text);
        text = unfenced(text);
        if (text.isBlank()) {
            throw new UnusableInputException(origin, "the input is empty");
        }
        return text;
    }

    /** Text pasted from a chat or an issue may be one code block. Its lines keep their numbers. */
    private static String unfenced(String text) {
        int start = text.startsWith("```") ? text.indexOf('\n') : -1;
        int end = start < 0 ? -1 : text.indexOf("\n```", start);
        return end > 0 && text.substring(end).strip().equals("```") ? text.substring(start, end) : text;
    }

    static String lineFeeds(String text) {
        return text.indexOf('\r') < 0
                ? text
                : text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', '\n');
    }

    private static @Nullable Charset wideCharset(byte[] bytes) {
        int length = Math.min(bytes.length, SAMPLE);
        int mark = length < 2 ? 0 : (bytes[0] & 0xff) << 8 | bytes[1] & 0xff;
        if (mark == 0xfffe) {
            return length > 3 && bytes[2] == 0 && bytes[3] == 0
                    ? Charset.forName("UTF-32LE")
                    : StandardCharsets.UTF_16LE;
        }
        if (mark == 0xfeff) {
            return StandardCharsets.UTF_16BE;
        }
        // With no mark, UTF-16 shows as a zero in every other byte.
        int[] zeros = new int[2];
        for (int i = 0; i < length; i++) {
            zeros[i % 2] += bytes[i] == 0 ? 1 : 0;
        }
        if (Math.max(zeros[0], zeros[1]) > length / 3 && Math.min(zeros[0], zeros[1]) <= length / 40) {
            return zeros[0] > zeros[1] ? StandardCharsets.UTF_16BE : StandardCharsets.UTF_16LE;
        }
        return null;
    }

    /** UTF-8, with Windows-1252 for the bytes that are not: files get edited in both. */
    private static String narrow(byte[] bytes) {
        String text = new String(bytes, StandardCharsets.UTF_8);
        if (text.indexOf('\uFFFD') < 0) {
            return text;
        }
        Charset windows = Charset.forName("windows-1252");
        CharsetDecoder utf8 = StandardCharsets.UTF_8.newDecoder();
        ByteBuffer in = ByteBuffer.wrap(bytes);
        CharBuffer out = CharBuffer.allocate(bytes.length);
        while (utf8.decode(in, out, true).isError()) {
            out.put(new String(new byte[] {in.get()}, windows));
        }
        return out.flip().toString();
    }

    private static boolean isBinary(String text) {
        int length = Math.min(text.length(), SAMPLE);
        int controls = 0;
        int zeros = 0;
        for (int i = 0; i < length; i++) {
            char c = text.charAt(i);
            zeros += c == 0 ? 1 : 0;
            controls += c < ' ' && "\t\n\r\f\u0007\u001b".indexOf(c) < 0 ? 1 : 0;
        }
        // One stray zero is damage; a second is not text.
        return zeros > 1 || controls > 4 + length / 20;
    }
}
