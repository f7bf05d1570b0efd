package dev.relnotes.source;

import dev.relnotes.model.RelnotesException;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;

/** Checks a download against the digest that an index or a manifest states, such as "sha256:9f86...". */
public final class Checksums {
    private Checksums() {}

    public static boolean isDigest(String text) {
        return text.matches("sha256:\\p{XDigit}{64}|sha512:\\p{XDigit}{128}");
    }

    public static void require(String digest, byte[] content, String origin) {
        try {
            String algorithm = digest.startsWith("sha512:") ? "SHA-512" : "SHA-256";
            String actual = HexFormat.of()
                    .formatHex(MessageDigest.getInstance(algorithm).digest(content));
            if (!actual.equalsIgnoreCase(digest.substring(digest.indexOf(':') + 1))) {
                throw new RelnotesException(
                        origin + ": the download does not match its digest, so it is damaged or was replaced");
            }
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("every JDK has SHA-256 and SHA-512", e);
        }
    }
}
