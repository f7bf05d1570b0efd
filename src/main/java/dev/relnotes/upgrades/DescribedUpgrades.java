package dev.relnotes.upgrades;

import dev.relnotes.source.LocalFiles;
import dev.relnotes.upgrades.bots.Description;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Finds the upgrades that Renovate or Dependabot lists in the description of a pull request.
 *
 * @param manifestName the path of a relnotes.yaml that says where the notes of some packages are, or null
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
