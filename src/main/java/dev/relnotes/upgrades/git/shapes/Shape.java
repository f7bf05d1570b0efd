package dev.relnotes.upgrades.git.shapes;

import dev.relnotes.upgrades.git.repo.RepoFile;
import dev.relnotes.upgrades.git.repo.Revision;
import java.util.List;

/** One way in which a file pins a version. To add one, implement this and list it in {@link Shapes}. */
interface Shape {
    /**
     * The versions that a file pins in this way.
     *
     * @param revision the side of the change that the file is on, for what it refers to in other files
     */
    List<Pinned> in(RepoFile file, Revision revision);
}
