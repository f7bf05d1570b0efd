/** Writes the model as JSON, YAML and JSON Lines, through one explicit mapping. */
@NullMarked
package dev.relnotes.output.data;

import org.jspecify.annotations.NullMarked;
