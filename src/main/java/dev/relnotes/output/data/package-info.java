/**
 * Writes relnotes' results as JSON, YAML and JSON Lines. Each field is written by explicit code, and not by reflection.
 */
@NullMarked
package dev.relnotes.output.data;

import org.jspecify.annotations.NullMarked;
