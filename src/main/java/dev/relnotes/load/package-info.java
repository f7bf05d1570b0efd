/**
 * Finds and loads the release notes for a range of versions, given a source such as a GitHub repository, a Helm chart
 * or a local file.
 */
@NullMarked
package dev.relnotes.load;

import org.jspecify.annotations.NullMarked;
