/** Internal. Turns Markdown, copied text or HTML into a flat list of blocks. Knows syntax, not release notes. */
@NullMarked
package dev.relnotes.outline;

import org.jspecify.annotations.NullMarked;
