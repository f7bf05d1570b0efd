package dev.relnotes.upgrades.git.shapes;

import dev.relnotes.upgrades.git.repo.RepoFile;
import dev.relnotes.upgrades.git.repo.Revision;
import java.util.List;

/**
 * Recognises one way in which a file pins a package's version, such as a Dockerfile's FROM line. To add another way,
 * implement this interface and list the class in {@link Shapes}.
 */
interface Shape {
    /**
     * Returns the pinned versions that this recogniser finds in a file.
     *
     * @param revision the repository's other files, before or after the pull request as the file itself is, for
     *     following references
     */
    List<Pinned> in(RepoFile file, Revision revision);
}
