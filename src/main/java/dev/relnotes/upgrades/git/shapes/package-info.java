/** The ways in which a file pins a version, such as a HelmRelease or a FROM line, and what configures each. */
@NullMarked
package dev.relnotes.upgrades.git.shapes;

import org.jspecify.annotations.NullMarked;
