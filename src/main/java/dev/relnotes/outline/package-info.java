/**
 * Turns Markdown, HTML, AsciiDoc, reStructuredText or plain text into a flat list of headings, bullets and paragraphs.
 * This package knows nothing of releases.
 */
@NullMarked
package dev.relnotes.outline;

import org.jspecify.annotations.NullMarked;
