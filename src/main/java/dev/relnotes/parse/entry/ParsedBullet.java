package dev.relnotes.parse.entry;

import dev.relnotes.impact.BreakingStatements;
import dev.relnotes.outline.Block;
import dev.relnotes.outline.Text;
import dev.relnotes.parse.attribution.Attribution;
import java.util.List;

/**
 * A bullet and all that is nested in it, split into its description, its prefix such as "fix(cli):" and its credit such
 * as "(#12, @ada)".
 *
 * @param blocks the whole bullet as it was written
 * @param details what follows the bullet's first paragraph
 */
record ParsedBullet(List<Block> blocks, List<Block> details, EntryPrefix prefix) {
    static ParsedBullet of(List<Block> blocks, EntryStyle style, boolean headingNamesKind) {
        BulletAttribution.Found found = BulletAttribution.find(blocks, style);
        EntryPrefix prefix = PrefixReader.read(found.attribution(), style, headingNamesKind);
        Text written = found.attribution().rest();
        // The prefix that was removed from the entry, such as "(SEMVER-MAJOR)" or "Breaking API:", may be what says
        // that the change is breaking, so the original text is checked too.
        prefix = prefix.breakingIf(prefix.words().length() < written.length() && BreakingStatements.in(written));
        boolean hasList = !found.details().isEmpty() && found.details().get(0).isBullet();
        return new ParsedBullet(blocks, found.details(), hasList ? prefix.asHeading() : prefix);
    }

    Block bullet() {
        return blocks.get(0);
    }

    Attribution attribution() {
        return prefix.attribution();
    }
}
