/** Writes and reads the model as JSON and YAML through one explicit mapping, and reads the manifest. */
@NullMarked
package dev.relnotes.data;

import org.jspecify.annotations.NullMarked;
