package dev.relnotes.source;

import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.relnotes.model.Warning;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** Turns bytes into text: UTF-8, UTF-16, UTF-32 with a byte order mark, and stray bytes of Windows-1252. */
public final class Decoder {
    private static final int SAMPLE = 4096;

    /**
     * A file's decoded text, with any warnings about its encoding. The text has no byte order mark, and every line ends
     * in {@code \n}.
     */
    public record Decoded(String text, List<Warning> warnings) {}

    private Decoder() {}

    public static Decoded decode(byte[] bytes, String origin) {
        Charset charset = charsetOf(bytes);
        int start = markLength(bytes, charset);
        Decoded decoded = new Decoded(new String(bytes, start, bytes.length - start, charset), List.of());
        if (charset.equals(UTF_8) && decoded.text.indexOf('\uFFFD') >= 0) {
            decoded = withWindowsBytes(ByteBuffer.wrap(bytes, start, bytes.length - start), origin);
        }
        if (isBinary(decoded.text)) {
            throw new UnusableInputException(origin, "this is a binary file, not text");
        }
        String text = unfenced(lineFeeds(decoded.text));
        if (text.isBlank()) {
            throw new UnusableInputException(origin, "the input is empty");
        }
        return new Decoded(text, decoded.warnings);
    }

    private static Charset charsetOf(byte[] bytes) {
        for (Charset charset : List.of(UTF_8, Charset.forName("UTF-32LE"), UTF_16LE, UTF_16BE)) {
            if (markLength(bytes, charset) > 0) {
                return charset;
            }
        }
        // Without a byte order mark, UTF-16 shows as a zero in every other byte.
        int length = Math.min(bytes.length, SAMPLE);
        int[] zeros = new int[2];
        IntStream.range(0, length).filter(i -> bytes[i] == 0).forEach(i -> zeros[i % 2]++);
        if (Math.max(zeros[0], zeros[1]) > length / 3 && Math.min(zeros[0], zeros[1]) <= length / 40) {
            return zeros[0] > zeros[1] ? UTF_16BE : UTF_16LE;
        }
        return UTF_8;
    }

    private static int markLength(byte[] bytes, Charset charset) {
        byte[] mark = "\uFEFF".getBytes(charset);
        return Arrays.equals(mark, 0, mark.length, bytes, 0, Math.min(mark.length, bytes.length)) ? mark.length : 0;
    }

    /** Takes off a code fence around the whole text, as when it is pasted from a chat. Lines keep their numbers. */
    private static String unfenced(String text) {
        int start = text.indexOf('\n');
        if (!text.startsWith("```") || start < 0) {
            return text;
        }
        int end = text.indexOf("\n```", start);
        if (end > 0 && !text.startsWith("\n```\n", end)) {
            // A code fence that names a language opens a code block inside the pasted notes. The fence around the whole
            // text is then closed by the last fence, and not by the next one.
            end = text.lastIndexOf("\n```");
        }
        return end > 0 && text.substring(end).strip().equals("```") ? text.substring(start, end) : text;
    }

    static String lineFeeds(String text) {
        return text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', '\n');
    }

    /**
     * Decodes UTF-8, and reads each byte that is not valid UTF-8 as Windows-1252, since one file may have been edited
     * in both encodings.
     */
    private static Decoded withWindowsBytes(ByteBuffer in, String origin) {
        CharsetDecoder utf8 = UTF_8.newDecoder();
        CharBuffer out = CharBuffer.allocate(in.remaining());
        if (!utf8.decode(in, out, true).isError()) {
            return new Decoded(out.flip().toString(), List.of());
        }
        int line = (int) lineFeeds(out.duplicate().flip() + "?").lines().count();
        do {
            out.put(new String(new byte[] {in.get()}, Charset.forName("windows-1252")));
        } while (utf8.decode(in, out, true).isError());
        String message = "bytes that are not UTF-8 start here, and were read as Windows-1252; "
                + "if the text looks wrong, save the file as UTF-8";
        return new Decoded(out.flip().toString(), List.of(new Warning(origin, line, Warning.Rule.USAGE, message)));
    }

    /**
     * Whether decoded text is really a binary file. Real text may have one stray zero byte and a few control
     * characters, but not more.
     */
    private static boolean isBinary(String text) {
        String sample = text.substring(0, Math.min(text.length(), SAMPLE));
        long controls = sample.chars()
                .filter(c -> c < ' ' && "\t\n\r\f\u0007\u001b".indexOf(c) < 0)
                .count();
        return sample.indexOf(0) != sample.lastIndexOf(0) || controls > 4 + sample.length() / 20;
    }
}
