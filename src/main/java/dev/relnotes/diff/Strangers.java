package dev.relnotes.diff;

import dev.relnotes.model.Release;
import dev.relnotes.model.Version;
import dev.relnotes.model.Warning;
import dev.relnotes.parse.release.ReleaseHeading;
import dev.relnotes.parse.release.Tags;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;

/**
 * Finds the releases of other products in a changelog whose own headings are plain versions. A heading with a product's
 * name is the changelog's own if its version fits the order of the plain ones, as "otter@3.1.0" does above "3.0.0". The
 * heading "otter-pool@1.2.0" above "3.0.0" does not fit, and so is another product's.
 */
final class Strangers {
    /**
     * A release with its version, and the product that its heading names. The product is empty if the heading names
     * none.
     */
    private record Headed(Release release, Version version, String product) {}

    private Strangers() {}

    /**
     * Returns a changelog's releases without those of other products that it also lists. Another product's releases are
     * kept if only that product has a version that the user asked for.
     */
    static List<Release> leftOutOf(List<Release> releases, List<String> names, List<Warning> warnings) {
        Map<String, List<Headed>> bySource = new LinkedHashMap<>();
        for (Release release : releases) {
            Version version = Version.parse(release.version());
            if (version != null && !version.equals(Version.UNRELEASED)) {
                bySource.computeIfAbsent(release.source(), source -> new ArrayList<>())
                        .add(new Headed(release, version, productOf(release)));
            }
        }
        Set<Release> strangers = Collections.newSetFromMap(new IdentityHashMap<>());
        bySource.forEach((source, file) -> {
            for (String product : strangersIn(file, names)) {
                List<Headed> own = file.stream()
                        .filter(headed -> headed.product.equals(product))
                        .toList();
                own.forEach(headed -> strangers.add(headed.release));
                String message = "left out '" + product + "' " + own.get(0).version
                        + " and its like, as another product's releases";
                warnings.add(new Warning(source, 0, Warning.Rule.STRUCTURE, message));
            }
        });
        return releases.stream().filter(release -> !strangers.contains(release)).toList();
    }

    private static String productOf(Release release) {
        if (release.tag() != null) {
            return Objects.requireNonNullElse(Tags.productOf(release.tag()), "");
        }
        return Optional.ofNullable(release.title())
                .map(ReleaseHeading::parse)
                .map(ReleaseHeading::product)
                .orElse("");
    }

    private static Set<String> strangersIn(List<Headed> file, List<String> names) {
        NavigableMap<Integer, Version> plain = new TreeMap<>();
        for (int at = 0; at < file.size(); at++) {
            if (file.get(at).product.isEmpty() && file.get(at).release.tag() == null) {
                plain.put(at, file.get(at).version);
            }
        }
        if (plain.size() < 2
                || plain.firstEntry().getValue().compareTo(plain.lastEntry().getValue()) < 0) {
            return Set.of();
        }
        List<Version> asked = names.stream()
                .flatMap(name -> Stream.ofNullable(Version.inTag(name)))
                .filter(version -> !plain.containsValue(version))
                .toList();
        Set<String> strangers = new TreeSet<>();
        Set<String> own = new HashSet<>(Set.of(""));
        for (int at = 0; at < file.size(); at++) {
            Headed headed = file.get(at);
            if (!headed.product.isEmpty() && !asked.contains(headed.version) && isOutOfPlace(headed, at, plain)) {
                strangers.add(headed.product);
            } else if (asked.contains(headed.version)
                    || headed.release.tag() != null
                    || !strangers.contains(headed.product)) {
                own.add(headed.product);
            }
        }
        strangers.removeAll(own);
        return strangers;
    }

    /**
     * Whether a release with a product's name in its heading breaks the descending order of the changelog's plain
     * versions, which suggests another product. A loose word, as in "Hotfix 1.2.5", may be no product, so it counts
     * only below all plain versions, where a changelog keeps the history of the project it replaced.
     */
    private static boolean isOutOfPlace(Headed headed, int at, NavigableMap<Integer, Version> plain) {
        Map.Entry<Integer, Version> above = plain.lowerEntry(at);
        Map.Entry<Integer, Version> below = plain.higherEntry(at);
        boolean tooHigh = above != null && headed.version.compareTo(above.getValue()) > 0;
        if (headed.release.tag() == null) {
            return tooHigh && below == null;
        }
        return tooHigh || (below != null && headed.version.compareTo(below.getValue()) < 0);
    }
}
