package dev.relnotes.source.http;

import dev.relnotes.util.Digests;
import java.io.IOException;
import java.io.OutputStream;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.HexFormat;
import org.jspecify.annotations.Nullable;

/** Replies by their address, for ETags and {@code --offline}. A file has four lines: ETag, next page, length, body. */
public record ReplyCache(Path folder) {
    @Nullable
    public Reply find(URI uri) {
        try {
            String[] parts =
                    Files.readString(file(uri), StandardCharsets.ISO_8859_1).split("\n", 4);
            boolean whole = parts.length == 4 && parts[2].equals(Integer.toString(parts[3].length()));
            return whole ? new Reply(parts[0], parts[1], parts[3].getBytes(StandardCharsets.ISO_8859_1)) : null;
        } catch (IOException e) {
            return null;
        }
    }

    /** Whole or not at all. A temporary file is readable by its owner alone, as a private repository's notes need. */
    public void store(URI uri, Reply reply) throws IOException {
        Path temporary = Files.createTempFile(Files.createDirectories(folder), "reply", ".tmp");
        try {
            try (OutputStream out = Files.newOutputStream(temporary)) {
                out.write((reply.etag() + "\n" + reply.next() + "\n" + reply.body().length + "\n")
                        .getBytes(StandardCharsets.ISO_8859_1));
                out.write(reply.body());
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
