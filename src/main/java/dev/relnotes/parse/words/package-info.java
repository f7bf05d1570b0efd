/** Tables of words, dates and links: what a heading, a date or an address says, whatever stands round it. */
@NullMarked
package dev.relnotes.parse.words;

import org.jspecify.annotations.NullMarked;
