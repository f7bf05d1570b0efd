/** Compares two versions of a Helm chart, and finds which of the user's values the upgrade breaks. */
@NullMarked
package dev.relnotes.chart;

import org.jspecify.annotations.NullMarked;
