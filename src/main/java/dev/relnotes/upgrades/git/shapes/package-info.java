/**
 * Recognises the ways in which a file pins a package's version, such as a Flux HelmRelease or a Dockerfile's FROM line,
 * and finds the files that configure each package.
 */
@NullMarked
package dev.relnotes.upgrades.git.shapes;

import org.jspecify.annotations.NullMarked;
