/** Answers questions about the model, as pure functions: filters, lineage, diff, gate and lint. */
@NullMarked
package dev.relnotes.query;

import org.jspecify.annotations.NullMarked;
