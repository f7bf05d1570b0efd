/** Reads notes that are data: Helm charts, Kubernetes' release-notes JSON and Gardener's YAML. Their words go through the same stages. */
@NullMarked
package dev.relnotes.parse.format.structured;

import org.jspecify.annotations.NullMarked;
