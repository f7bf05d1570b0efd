package dev.relnotes.review.scan;

import java.util.List;
import java.util.stream.Stream;

/**
 * A key in one of the user's files.
 *
 * @param path the keys from the top down to this one, as {@link Wanted#key} spells them. A Kubernetes object's kind or
 *     a Terraform block's type comes first, as in {@code [deployment, spec, replicas]}
 */
record Key(List<String> path, int line) {
    static final Key ROOT = new Key(List.of(), 0);

    /** A key below this one. A name with dots, such as {@code tank.size}, counts as several levels. */
    Key child(String name, int childLine) {
        Stream<String> levels = Stream.of(Wanted.key(name).split("\\.", -1));
        return new Key(Stream.concat(path.stream(), levels).toList(), childLine);
    }
}
