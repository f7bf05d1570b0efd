package dev.relnotes.source.http;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.relnotes.util.Digests;
import java.io.IOException;
import java.net.URI;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.HexFormat;
import org.jspecify.annotations.Nullable;

/** Keeps replies on disk, for ETags and {@code --offline}. A file holds the ETag, next page, length and body. */
record ReplyCache(Path folder) {
    /** A successful answer, with its ETag and the address of its next page. Each is empty if there is none. */
    record Reply(String etag, String next, ByteBuffer body) {}

    @Nullable
    Reply find(URI uri) {
        try {
            String[] parts = Files.readString(file(uri), ISO_8859_1).split("\n", 4);
            boolean whole = parts.length == 4 && parts[2].equals(Integer.toString(parts[3].length()));
            return whole ? new Reply(parts[0], parts[1], ByteBuffer.wrap(parts[3].getBytes(ISO_8859_1))) : null;
        } catch (IOException e) {
            return null;
        }
    }

    /** Writes the file whole or not at all. Only its owner may read it, since the notes may be private. */
    void store(URI uri, Reply reply) throws IOException {
        Path temporary = Files.createTempFile(Files.createDirectories(folder), "reply", ".tmp");
        try {
            String head =
                    reply.etag() + "\n" + reply.next() + "\n" + reply.body().limit() + "\n";
            Files.writeString(temporary, head + new String(reply.body().array(), ISO_8859_1), ISO_8859_1);
            Files.move(temporary, file(uri), StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(temporary);
        }
    }

    private Path file(URI uri) {
        return folder.resolve(HexFormat.of().formatHex(Digests.sha256(uri.toString())));
    }
}
