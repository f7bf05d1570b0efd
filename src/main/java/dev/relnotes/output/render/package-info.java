/**
 * Lays out the sections of the output, makes untrusted text from release notes safe to show, and writes Markdown and
 * tables.
 */
@NullMarked
package dev.relnotes.output.render;

import org.jspecify.annotations.NullMarked;
