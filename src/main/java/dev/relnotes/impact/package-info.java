/**
 * Decides from an entry's text whether the change is breaking, fixes a vulnerability, or carries a risk such as a
 * removed setting.
 */
@NullMarked
package dev.relnotes.impact;

import org.jspecify.annotations.NullMarked;
