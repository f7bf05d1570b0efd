/** Reads notes that are JSON or YAML: Helm charts, Kubernetes' release-notes.json and Gardener's release notes. */
@NullMarked
package dev.relnotes.parse.format.structured;

import org.jspecify.annotations.NullMarked;
