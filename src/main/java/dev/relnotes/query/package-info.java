/** Internal. Filters, lineage, diffs, the gate and {@code check}'s findings: pure functions of the model. */
@NullMarked
package dev.relnotes.query;

import org.jspecify.annotations.NullMarked;
