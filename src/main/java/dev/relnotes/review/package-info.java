/**
 * Reviews the changes of an upgrade: applies the user's filters and their list of reviewed changes, and decides whether
 * the {@code --fail-on} check fails.
 */
@NullMarked
package dev.relnotes.review;

import org.jspecify.annotations.NullMarked;
