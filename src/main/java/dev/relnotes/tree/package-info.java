/** Reads JSON, YAML and HCL into values that know their line, within the limits on nesting and aliases. */
@NullMarked
package dev.relnotes.tree;

import org.jspecify.annotations.NullMarked;
