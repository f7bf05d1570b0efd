/** Reads notes from GitLab. */
@NullMarked
package dev.relnotes.source.gitlab;

import org.jspecify.annotations.NullMarked;
