/** Reads OCI registries, which hold container images and Helm charts. */
@NullMarked
package dev.relnotes.source.oci;

import org.jspecify.annotations.NullMarked;
