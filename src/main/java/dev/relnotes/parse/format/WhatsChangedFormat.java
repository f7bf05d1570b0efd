package dev.relnotes.parse.format;

import dev.relnotes.model.Format;
import dev.relnotes.outline.Text;
import dev.relnotes.parse.words.Components;
import java.util.List;

/**
 * Reads the release notes that GitHub generates. Their entries look like {@code fix(cli): Add fins by @ada in #12},
 * under headings that each project chooses freely.
 */
final class WhatsChangedFormat implements GeneratedFormat {
    @Override
    public Format name() {
        return Format.WHATS_CHANGED;
    }

    /**
     * GitHub's generated notes list pull requests' titles, which people write by hand, so a bold label in such a title
     * may name a component.
     */
    @Override
    public List<String> componentsInLabel(Text label) {
        return Components.inPrefix(label);
    }

    @Override
    public Certainty recognises(ReleaseEvidence release) {
        long credited = release.count(block ->
                block.text().plain().contains(" by @") && block.text().plain().contains(" in "));
        boolean mostlyCredited = credited > 0 && credited * 2 >= release.bullets();
        return Certainty.WORDING.when(release.heading(" whats changed ") || mostlyCredited);
    }
}
