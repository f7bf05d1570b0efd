package dev.relnotes.load;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.Map;
import java.util.TreeMap;
import java.util.zip.GZIPOutputStream;

/** Packs invented charts as .tgz archives. A name of over 100 bytes gets a PAX header, as Helm gives it. */
public final class Archives {
    private Archives() {}

    /** A file's content is a string or an array of bytes. */
    public static byte[] tgz(Map<String, ?> files) {
        var packed = new ByteArrayOutputStream();
        try (OutputStream out = new GZIPOutputStream(packed)) {
            for (var file : new TreeMap<>(files).entrySet()) {
                String name = file.getKey();
                if (name.length() > 100) {
                    entry(out, "PaxHeader", 'x', ((name.length() + 10) + " path=" + name + "\n").getBytes(UTF_8));
                }
                byte[] content = file.getValue() instanceof byte[] raw
                        ? raw
                        : file.getValue().toString().getBytes(UTF_8);
                entry(out, name.substring(0, Math.min(100, name.length())), '0', content);
            }
            out.write(new byte[1024]);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return packed.toByteArray();
    }

    private static void entry(OutputStream out, String name, char type, byte[] content) throws IOException {
        byte[] header = new byte[512];
        System.arraycopy(name.getBytes(UTF_8), 0, header, 0, name.length());
        System.arraycopy("%011o".formatted(content.length).getBytes(UTF_8), 0, header, 124, 11);
        header[156] = (byte) type;
        out.write(header);
        out.write(content);
        out.write(new byte[Math.floorMod(-content.length, 512)]);
    }

    public static String sha256(byte[] content) {
        try {
            return HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(content));
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException(e);
        }
    }
}
