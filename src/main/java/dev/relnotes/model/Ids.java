package dev.relnotes.model;

import java.nio.charset.StandardCharsets;
import java.util.HexFormat;
import java.util.zip.CRC32;

/** Makes the short ids of entries, notes and gaps. They depend on letters and digits alone, so not on syntax or place. */
final class Ids {
    private Ids() {}

    static String of(String words) {
        StringBuilder key = new StringBuilder(words.length());
        for (int i = 0; i < words.length(); i++) {
            if (Character.isLetterOrDigit(words.charAt(i))) {
                key.append(Character.toLowerCase(words.charAt(i)));
            }
        }
        CRC32 sum = new CRC32();
        sum.update((key.isEmpty() ? words : key.toString()).getBytes(StandardCharsets.UTF_8));
        String id = HexFormat.of().toHexDigits((int) sum.getValue());
        // Digits alone would read as a PR's number.
        return id.chars().allMatch(Character::isDigit) ? "a" + id.substring(1) : id;
    }
}
