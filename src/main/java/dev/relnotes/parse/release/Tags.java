package dev.relnotes.parse.release;

import dev.relnotes.model.Version;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads the name of a product from a tag such as {@code rocket-v1.2.0}. */
public final class Tags {
    private static final Pattern SEPARATOR = Pattern.compile("[-_./@ ]+v?$");
    private static final Set<String> NO_PRODUCT = Set.of("v", "release", "releases", "rel", "version");

    private Tags() {}

    /** The product that a tag's prefix names: "rocket" for "rocket-v", and the empty string for "v" or "release-". */
    public static String productInPrefix(String prefix) {
        String name = SEPARATOR.matcher(prefix.toLowerCase(Locale.ROOT)).replaceFirst("");
        return NO_PRODUCT.contains(name) ? "" : name;
    }

    /**
     * Returns the product that a tag names, such as "rocket" for "rocket-v1.2.0". The result is empty for "v1.2.0", and
     * null if the tag has no version.
     */
    public static @Nullable String productOf(String tag) {
        Version version = Version.inTag(tag);
        if (version == null) {
            return null;
        }
        return productInPrefix(
                tag.substring(0, tag.length() - version.toString().length()));
    }
}
