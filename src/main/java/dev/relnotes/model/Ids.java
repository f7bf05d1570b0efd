package dev.relnotes.model;

import java.nio.charset.StandardCharsets;
import java.util.HexFormat;
import java.util.zip.CRC32;

/**
 * Makes the short ids of entries, notes and gaps, such as {@code 95c97ac9}. An id is a checksum of the letters and
 * digits of a text, so it stays the same when the text is moved, wrapped or marked up in another way. Users store ids
 * in baselines, so this calculation must never change.
 */
final class Ids {
    private Ids() {}

    static String of(String text) {
        StringBuilder letters = new StringBuilder();
        for (int i = 0; i < text.length(); i++) {
            if (Character.isLetterOrDigit(text.charAt(i))) {
                letters.append(Character.toLowerCase(text.charAt(i)));
            }
        }
        CRC32 sum = new CRC32();
        sum.update((letters.isEmpty() ? text : letters.toString()).getBytes(StandardCharsets.UTF_8));
        String id = HexFormat.of().toHexDigits((int) sum.getValue());
        // --accept takes both ids and pull request numbers, so an id must have at least one letter.
        return id.chars().allMatch(Character::isDigit) ? "a" + id.substring(1) : id;
    }
}
