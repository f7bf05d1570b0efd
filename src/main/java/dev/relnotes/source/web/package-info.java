/** Reads notes from a file at any address. */
@NullMarked
package dev.relnotes.source.web;

import org.jspecify.annotations.NullMarked;
