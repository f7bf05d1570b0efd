package dev.relnotes.source.http;

import dev.relnotes.source.SizeLimit;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.zip.Deflater;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.InflaterInputStream;

/** The body of an HTTP response. It is kept compressed, so that a 30 MB Helm chart index takes about 3 MB of heap. */
public final class Body {
    private static final int BUFFER = 1 << 16;

    private final byte[] packed;
    private final long length;

    private Body(byte[] packed, long length) {
        this.packed = packed;
        this.length = length;
    }

    /** Reads an HTTP response's body to its end, and throws as soon as it exceeds the size limit. */
    static Body read(InputStream in, SizeLimit limit, String origin) throws IOException {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        Deflater deflater = new Deflater(Deflater.BEST_SPEED);
        byte[] buffer = new byte[BUFFER];
        long length = 0;
        try (OutputStream out = new DeflaterOutputStream(packed, deflater, BUFFER)) {
            for (int count = in.read(buffer); count >= 0; count = in.read(buffer)) {
                length += count;
                limit.check(length, origin);
                out.write(buffer, 0, count);
            }
        } finally {
            deflater.end();
        }
        return new Body(packed.toByteArray(), length);
    }

    static Body empty() {
        return new Body(new byte[0], 0);
    }

    long length() {
        return length;
    }

    public InputStream open() {
        return length == 0 ? InputStream.nullInputStream() : new InflaterInputStream(new ByteArrayInputStream(packed));
    }

    public byte[] bytes() {
        byte[] bytes = new byte[Math.toIntExact(length)];
        try (DataInputStream in = new DataInputStream(open())) {
            in.readFully(bytes);
            return bytes;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
