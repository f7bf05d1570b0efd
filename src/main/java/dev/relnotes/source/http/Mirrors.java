package dev.relnotes.source.http;

import dev.relnotes.model.RelnotesException;
import java.net.URI;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;

/**
 * The replacements in RELNOTES_MIRRORS. With {@code https://ghcr.io/=https://cache.acme.example/ghcr/}, every request
 * for ghcr.io goes to that cache.
 */
public record Mirrors(Map<String, String> byPrefix) {
    private static final String VARIABLE = "RELNOTES_MIRRORS";

    public static Mirrors of(Environment environment) {
        Map<String, String> byPrefix = new HashMap<>();
        String list = environment.first(VARIABLE);
        if (list == null) {
            return new Mirrors(byPrefix);
        }
        for (String item : list.split("\\s++", -1)) {
            String[] sides = item.split("=", 2);
            if (sides.length < 2 || !sides[0].startsWith("http") || !sides[1].matches("https?://[^@]*")) {
                throw new RelnotesException(VARIABLE + " must be a list of PREFIX=REPLACEMENT, where both start with "
                        + "https:// or http:// and hold no password");
            }
            byPrefix.put(sides[0], sides[1]);
        }
        return new Mirrors(byPrefix);
    }

    /**
     * Returns the address to which a request really goes, by replacing the longest prefix that RELNOTES_MIRRORS has a
     * mirror for.
     */
    public URI replace(URI address) {
        String text = address.toString();
        return byPrefix.entrySet().stream()
                .filter(mirror -> text.startsWith(mirror.getKey()))
                .max(Comparator.comparingInt(mirror -> mirror.getKey().length()))
                .map(mirror ->
                        mirror.getValue() + text.substring(mirror.getKey().length()))
                .map(replaced -> Environment.httpAddress("an address from " + VARIABLE, replaced))
                .orElse(address);
    }

    /**
     * Whether the user has named this address's server in RELNOTES_MIRRORS, either as a mirror or as what a mirror
     * replaces.
     */
    boolean names(URI address) {
        String server = address.getScheme() + "://" + address.getRawAuthority() + "/";
        return !replace(address).equals(address)
                || byPrefix.values().stream().anyMatch(mirror -> (mirror + "/").startsWith(server));
    }
}
