/** Writes the document as one self-contained HTML page. Its template, style and scripts are resources. */
@NullMarked
package dev.relnotes.output.page;

import org.jspecify.annotations.NullMarked;
