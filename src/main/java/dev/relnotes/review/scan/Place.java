package dev.relnotes.review.scan;

import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Where something stands in one of the user's files.
 *
 * @param path the keys above it in the spelling of {@link Wanted#key}, each after a dot. A Kubernetes object's kind
 *     comes first, as in ".deployment.spec.replicas"
 * @param programs the image or the command that a flag in this place is given to; empty if that is not known
 * @param resource in a Terraform file, the block around it, such as "resource.acme_pad", or "" if there is none. It is
 *     null in other files
 */
record Place(String path, List<String> programs, @Nullable String resource) {
    static final Place TOP = new Place("", List.of(), null);

    /**
     * Matches the paths of keys whose values are not the user's settings, and so are not searched. Some hold a
     * Kubernetes object's history, such as managedFields. Others only describe settings, as a
     * CustomResourceDefinition's schema does.
     */
    private static final Pattern NO_CONFIGURATION = Pattern.compile("last_applied|change_cause|\\.managedfields\\."
            + "|k14s\\.io\\.original|cattle\\.io\\.applied|\\.openapiv3schema\\.|\\.description\\.$");

    Place below(String key) {
        return new Place(path + "." + Wanted.key(key), programs, resource);
    }

    Place running(List<String> others) {
        return new Place(path, others, resource);
    }

    Place inResource(String block) {
        return new Place(path, programs, block);
    }

    /** Whether this place in the user's file is nested, at any depth, under the given key. */
    boolean isBelow(String key) {
        return (path + ".").contains("." + key + ".");
    }

    boolean isConfiguration() {
        return !NO_CONFIGURATION.matcher(path + ".").find();
    }
}
