/** Reads notes from any address of a file, and from Helm repositories. */
@NullMarked
package dev.relnotes.source.web;

import org.jspecify.annotations.NullMarked;
