/** Holds values against a chart's values.schema.json, which is a stranger's file and may neither fetch nor hang. */
@NullMarked
package dev.relnotes.chart.schema;

import org.jspecify.annotations.NullMarked;
