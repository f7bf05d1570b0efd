package dev.relnotes.source;

import dev.relnotes.model.Warning;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.input.BOMInputStream;
import org.jspecify.annotations.Nullable;

/** Bytes to text, however an editor saved them. */
public final class Decoder {
    private static final int SAMPLE = 4096;

    /** The text has no byte order mark, and {@code \n} for every line ending. */
    public record Decoded(String text, List<Warning> warnings) {}

    private Decoder() {}

    public static Decoded decode(byte[] bytes, String origin) {
        ByteOrderMark mark = markOf(bytes);
        int start = mark == null ? 0 : mark.length();
        Charset charset = mark == null ? unmarkedCharset(bytes) : Charset.forName(mark.getCharsetName());
        String text = new String(bytes, start, bytes.length - start, charset);
        Decoded decoded = charset.equals(StandardCharsets.UTF_8) && text.indexOf('\uFFFD') >= 0
                ? withWindowsBytes(ByteBuffer.wrap(bytes, start, bytes.length - start), origin)
                : new Decoded(text, List.of());
        if (isBinary(decoded.text)) {
            throw new UnusableInputException(origin, "this is a binary file, not text");
        }
        text = unfenced(lineFeeds(decoded.text));
        if (text.isBlank()) {
            throw new UnusableInputException(origin, "the input is empty");
        }
        return new Decoded(text, decoded.warnings);
    }

    private static @Nullable ByteOrderMark markOf(byte[] bytes) {
        try (BOMInputStream in = BOMInputStream.builder()
                .setByteArray(bytes)
                .setByteOrderMarks(
                        ByteOrderMark.UTF_8, ByteOrderMark.UTF_16LE, ByteOrderMark.UTF_16BE, ByteOrderMark.UTF_32LE)
                .get()) {
            return in.getBOM();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Text pasted from a chat or an issue may be one code block. Its lines keep their numbers. */
    private static String unfenced(String text) {
        int start = text.startsWith("```") ? text.indexOf('\n') : -1;
        int end = start < 0 ? -1 : text.indexOf("\n```", start);
        if (end > 0 && !text.startsWith("\n```\n", end)) {
            // That fence opens a block of the notes' own.
            end = text.lastIndexOf("\n```");
        }
        return end > 0 && text.substring(end).strip().equals("```") ? text.substring(start, end) : text;
    }

    static String lineFeeds(String text) {
        return text.indexOf('\r') < 0
                ? text
                : text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', '\n');
    }

    /** With no mark, UTF-16 shows as a zero in every other byte. */
    private static Charset unmarkedCharset(byte[] bytes) {
        int length = Math.min(bytes.length, SAMPLE);
        int[] zeros = new int[2];
        for (int i = 0; i < length; i++) {
            zeros[i % 2] += bytes[i] == 0 ? 1 : 0;
        }
        if (Math.max(zeros[0], zeros[1]) > length / 3 && Math.min(zeros[0], zeros[1]) <= length / 40) {
            return zeros[0] > zeros[1] ? StandardCharsets.UTF_16BE : StandardCharsets.UTF_16LE;
        }
        return StandardCharsets.UTF_8;
    }

    /** UTF-8, with Windows-1252 for the bytes that are not: files get edited in both. Any other encoding is garbled. */
    private static Decoded withWindowsBytes(ByteBuffer in, String origin) {
        Charset windows = Charset.forName("windows-1252");
        CharsetDecoder utf8 = StandardCharsets.UTF_8.newDecoder();
        CharBuffer out = CharBuffer.allocate(in.remaining());
        int firstFault = -1;
        while (utf8.decode(in, out, true).isError()) {
            firstFault = firstFault < 0 ? out.position() : firstFault;
            out.put(new String(new byte[] {in.get()}, windows));
        }
        String text = out.flip().toString();
        if (firstFault < 0) {
            return new Decoded(text, List.of());
        }
        int line = (int) lineFeeds(text.substring(0, firstFault + 1)).lines().count();
        String message =
                "bytes that are not UTF-8 start here, and were read as Windows-1252; if the text looks wrong, save the file as UTF-8";
        return new Decoded(text, List.of(new Warning(origin, line, Warning.Rule.USAGE, message)));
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
