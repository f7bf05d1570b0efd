package dev.relnotes.upgrades.bots;

import dev.relnotes.model.Update;
import org.jspecify.annotations.Nullable;

/**
 * One package's update, as Renovate or Dependabot describes it in a pull request.
 *
 * @param from the version to read the notes from. Unlike the update's own, a range keeps its operator, as in ^1.3.0.
 * @param folder the package's folder in its repository, if the description links to one
 */
public record Described(
        Update update,
        @Nullable String from,
        @Nullable String to,
        @Nullable String folder) {
    /** The arrow between the old and the new name when a pull request replaces one package with another. */
    static final String REPLACED_BY = " → ";

    /**
     * Makes an update from the text of a pull request's description: the package's name, its two versions as they are
     * written there, and the address to which the name links.
     */
    static Described of(String name, @Nullable String from, @Nullable String to, String address) {
        Update update = new Update(name, Written.version(from), Written.version(to), Written.repository(address));
        return new Described(update, Written.range(from), Written.range(to), Written.folder(address));
    }

    public boolean isReplacement() {
        return update.name().contains(REPLACED_BY);
    }
}
