/**
 * Checks Helm values against a chart's values.schema.json. That file is untrusted, so it must not be able to make
 * relnotes fetch anything or hang.
 */
@NullMarked
package dev.relnotes.chart.schema;

import org.jspecify.annotations.NullMarked;
