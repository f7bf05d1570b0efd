package dev.relnotes.util;

import java.util.HexFormat;

/** Makes a short hash of a text, which identifies the text without revealing it. */
public final class Fingerprints {
    private static final int BYTES = 6;

    private Fingerprints() {}

    /** Twelve hexadecimal digits that tell this text from others, and give none of it away. */
    public static String of(String text) {
        return HexFormat.of().formatHex(Digests.sha256(text), 0, BYTES);
    }
}
