/** Reads a Helm chart's Go templates, without executing them, to find out which keys of the values they use. */
@NullMarked
package dev.relnotes.chart.template;

import org.jspecify.annotations.NullMarked;
