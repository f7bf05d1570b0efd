/** Finds the repository of a Terraform provider or module. */
@NullMarked
package dev.relnotes.source.terraform;

import org.jspecify.annotations.NullMarked;
