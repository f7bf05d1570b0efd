/** Internal. The JSON and YAML form of the model, written and read through one explicit mapping; and the manifest. */
@NullMarked
package dev.relnotes.data;

import org.jspecify.annotations.NullMarked;
