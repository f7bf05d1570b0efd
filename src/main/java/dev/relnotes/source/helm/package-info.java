/** Reads Helm charts: from a repository's index, from an OCI registry, or from a local folder or archive. */
@NullMarked
package dev.relnotes.source.helm;

import org.jspecify.annotations.NullMarked;
