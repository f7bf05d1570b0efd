package dev.relnotes.diff;

import dev.relnotes.model.Release;
import dev.relnotes.model.RelnotesException;
import dev.relnotes.model.Version;
import dev.relnotes.model.Warning;
import dev.relnotes.parse.release.Tags;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Separates the products of a repository that tags several, such as {@code rocket-1.2.0} and {@code lander-0.9.0}. */
public final class Products {

    private Products() {}

    /**
     * Returns the first of the given product names that has a release tagged with this version, as "rocket" has with
     * "rocket-1.2.0", or null if none has.
     */
    public static @Nullable String among(List<Release> releases, List<String> names, @Nullable String version) {
        Version wanted = Version.inTag(Objects.requireNonNullElse(version, ""));
        if (names.isEmpty() || wanted == null) {
            return null;
        }
        Set<String> products = in(releases.stream()
                .filter(release -> wanted.equals(Version.parse(release.version())))
                .toList());
        return names.stream()
                .flatMap(name -> Stream.of(name, name.replace('-', '_'), name.replace('_', '-')))
                .filter(name -> products.contains(Tags.productInPrefix(name)))
                .findFirst()
                .orElse(null);
    }

    /**
     * Returns the product that a tag names, such as "rocket" for "rocket-1.2.0". The result is empty for "v1.2.0", and
     * null if the tag is null or has no version.
     */
    public static @Nullable String ofTag(@Nullable String tag) {
        return tag == null ? null : Tags.productOf(tag);
    }

    private static Set<String> in(List<Release> releases) {
        return releases.stream()
                .flatMap(release -> Stream.ofNullable(ofTag(release.tag())))
                .collect(Collectors.toCollection(TreeSet::new));
    }

    /** The releases whose tags have this prefix, together with those that have no tag, as in a changelog file. */
    public static List<Release> withPrefix(List<Release> releases, @Nullable String tagPrefix) {
        if (tagPrefix == null) {
            return releases;
        }
        Set<String> products = in(releases);
        if (!products.contains(Tags.productInPrefix(tagPrefix))) {
            throw new RelnotesException("no tag has the prefix '" + tagPrefix + "'; "
                    + (products.isEmpty() ? "these releases have no tags" : "the prefixes are: " + list(products)));
        }
        return only(releases, Tags.productInPrefix(tagPrefix));
    }

    /**
     * Keeps the releases of one product, in a repository that tags several. If the user gave versions as whole tags,
     * such as rocket-1.2.0, those {@code names} choose the product.
     */
    public static List<Release> one(List<Release> releases, List<String> names, List<Warning> warnings) {
        Set<String> products = in(releases);
        Set<String> named = names.stream()
                .map(Products::ofTag)
                .filter(Objects::nonNull)
                .filter(product -> !product.isEmpty())
                .collect(Collectors.toCollection(TreeSet::new));
        if (named.size() > 1) {
            throw new RelnotesException(String.join(" and ", names) + " are tags of different products");
        }
        if (!named.isEmpty() && !products.isEmpty()) {
            return withPrefix(releases, named.iterator().next());
        }
        return oneOf(Strangers.leftOutOf(releases, names, warnings), warnings);
    }

    private static List<Release> oneOf(List<Release> releases, List<Warning> warnings) {
        Set<String> products = in(releases);
        if (products.size() <= 1) {
            return releases;
        }
        if (!products.contains("")) {
            throw new RelnotesException(
                    "these releases are of several products; give a whole tag, or --tag-prefix with one of: "
                            + list(products));
        }
        products.remove("");
        warnings.add(Warning.usage("left out the releases of other products (" + list(products)
                + "); choose with --tag-prefix, where 'v' means plain versions"));
        return only(releases, "");
    }

    private static List<Release> only(List<Release> releases, String product) {
        return releases.stream()
                .filter(release -> release.tag() == null || product.equals(ofTag(release.tag())))
                .toList();
    }

    private static String list(Set<String> products) {
        return products.stream()
                .map(product -> product.isEmpty() ? "v" : product)
                .collect(Collectors.joining(", "));
    }
}
