package dev.relnotes.upgrades.bots;

import dev.relnotes.model.Update;
import org.jspecify.annotations.Nullable;

/**
 * One update in a bot's description.
 *
 * @param from the version to read the notes from. Unlike the update's own, a range keeps its operator, as in ^1.3.0.
 * @param folder the package's folder in its repository, if the description links to one
 */
public record Described(
        Update update,
        @Nullable String from,
        @Nullable String to,
        @Nullable String folder) {
    /** What stands between the two names of a package that is replaced by another. */
    static final String REPLACED_BY = " → ";

    /** An update whose versions are as the description writes them, and whose name links to an address. */
    static Described of(String name, @Nullable String from, @Nullable String to, String address) {
        Update update = new Update(name, Written.version(from), Written.version(to), Written.repository(address));
        return new Described(update, Written.range(from), Written.range(to), Written.folder(address));
    }

    public boolean isReplacement() {
        return update.name().contains(REPLACED_BY);
    }
}
