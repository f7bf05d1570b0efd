package dev.relnotes.source.http;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.relnotes.source.SizeLimit;
import dev.relnotes.util.Digests;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.HexFormat;
import org.jspecify.annotations.Nullable;

/**
 * Caches HTTP responses on disk, for conditional requests and for {@code --offline}. Each file holds the ETag, the next
 * page's address, the body's length and the body.
 */
record ReplyCache(Path folder) {
    /** Returns the cached HTTP response for an address, or null if there is none or its file is damaged. */
    @Nullable
    Reply find(URI uri, SizeLimit limit, String origin) {
        try (InputStream in = new BufferedInputStream(Files.newInputStream(file(uri)))) {
            String etag = line(in);
            String next = line(in);
            String length = line(in);
            Body body = Body.read(in, limit, origin);
            return length.equals(Long.toString(body.length())) ? new Reply(etag, next, body) : null;
        } catch (IOException e) {
            return null;
        }
    }

    private static String line(InputStream in) throws IOException {
        StringBuilder line = new StringBuilder();
        for (int c = in.read(); c >= 0 && c != '\n'; c = in.read()) {
            line.append((char) c);
        }
        return line.toString();
    }

    /**
     * Writes an HTTP response to the cache, whole or not at all. Only the file's owner may read it, since the release
     * notes may be private.
     */
    void store(URI uri, Reply reply) throws IOException {
        Path temporary = Files.createTempFile(Files.createDirectories(folder), "reply", ".tmp");
        try {
            try (OutputStream out = Files.newOutputStream(temporary);
                    InputStream body = reply.body().open()) {
                String head =
                        reply.etag() + "\n" + reply.next() + "\n" + reply.body().length() + "\n";
                out.write(head.getBytes(ISO_8859_1));
                body.transferTo(out);
            }
            Files.move(temporary, file(uri), StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(temporary);
        }
    }

    private Path file(URI uri) {
        return folder.resolve(HexFormat.of().formatHex(Digests.sha256(uri.toString())));
    }
}
