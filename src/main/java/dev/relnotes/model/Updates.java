package dev.relnotes.model;

import java.util.List;

/**
 * What a git diff upgrades.
 *
 * @param notices a sentence for each file in which a version changed that belongs to no package that relnotes knows
 * @param errors why the list may lack an upgrade, for example because a changed file does not parse
 */
public record Updates(List<Update> updates, List<String> notices, List<String> errors) {
    public Updates {
        updates = List.copyOf(updates);
        notices = List.copyOf(notices);
        errors = List.copyOf(errors);
    }
}
