package dev.relnotes.source;

import dev.relnotes.model.RelnotesException;
import java.io.IOException;
import java.io.InputStream;

/** The most bytes that one input may have. */
public record SizeLimit(long bytes) {
    private static final long MEGABYTE = 1 << 20;

    public void check(long size, String origin) {
        if (size > bytes) {
            String limit = bytes % MEGABYTE == 0 ? bytes / MEGABYTE + " MB" : bytes + " bytes";
            throw new RelnotesException(
                    origin + ": the input is over the limit of " + limit + "; raise it with --max-input-size");
        }
    }

    public byte[] read(InputStream in, String origin) throws IOException {
        byte[] content = in.readNBytes((int) Math.min(bytes, Integer.MAX_VALUE - 16) + 1);
        check(content.length, origin);
        return content;
    }
}
