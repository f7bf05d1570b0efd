package dev.relnotes.upgrades;

import dev.relnotes.source.LocalFiles;
import dev.relnotes.upgrades.bots.Description;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The upgrades in a bot's description.
 *
 * @param manifestName a manifest that says where the notes of some packages are, or null
 */
public record DescribedUpgrades(
        Description description, @Nullable String manifestName, LocalFiles files) implements UpgradeFinder {
    @Override
    public Found find() {
        Findings findings = new Findings(manifestName, files);
        description.described().forEach(described -> findings.add(described, description, Usage.UNKNOWN));
        findings.addDoubtAbout(description);
        return findings.found(description, /* root= */ null, List.of());
    }
}
