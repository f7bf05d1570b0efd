package dev.relnotes.model;

import java.nio.charset.StandardCharsets;
import java.util.HexFormat;
import java.util.zip.CRC32;

/** Makes the short ids of entries, notes and gaps. They depend on letters and digits alone, so not on syntax or place. */
final class Ids {
    private Ids() {}

    static String of(String words) {
        char[] chars = words.toCharArray();
        int kept = 0;
        for (char c : chars) {
            if (c >= 'a' && c <= 'z') {
                chars[kept++] = c;
            } else if (c != ' ' && Character.isLetterOrDigit(c)) {
                chars[kept++] = Character.toLowerCase(c);
            }
        }
        CRC32 sum = new CRC32();
        sum.update((kept == 0 ? words : new String(chars, 0, kept)).getBytes(StandardCharsets.UTF_8));
        String id = HexFormat.of().toHexDigits((int) sum.getValue());
        // Digits alone would read as a PR's number.
        return id.chars().allMatch(Character::isDigit) ? "a" + id.substring(1) : id;
    }
}
