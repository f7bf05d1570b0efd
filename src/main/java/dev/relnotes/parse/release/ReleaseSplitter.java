package dev.relnotes.parse.release;

import dev.relnotes.model.Version;
import dev.relnotes.model.Warning;
import dev.relnotes.outline.Block;
import dev.relnotes.outline.Text;
import dev.relnotes.parse.words.ComponentHeading;
import dev.relnotes.parse.words.HeadingMeaning;
import dev.relnotes.parse.words.RepoLink;
import dev.relnotes.parse.words.Vocabulary;
import dev.relnotes.source.Document;
import dev.relnotes.source.Envelope;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;

/** Splits a changelog into releases, and reads the lines that give each one's version, date or previous version. */
public final class ReleaseSplitter {
    private static final int MAX_LABEL = 60;

    /**
     * Matches a release's heading that is worth keeping as its title, because it names a second version or warns of a
     * breaking change or a security fix.
     */
    private static final Pattern SAYS_MORE = Pattern.compile("(?i)\\d\\.\\d++ ?(?:/|,|&|and) ?v?\\d++\\.\\d++\\.\\d"
            + "|break|incompatib|secur|vulnerab|CVE-|GHSA-|\\bBC\\b|semver|action required");

    /** Matches a line in capitals that ends in a colon. */
    private static final Pattern SHOUTED_LABEL = Pattern.compile("\\p{Lu}\\P{Ll}*:");

    /** The releases, and warnings about their headings. The first release is the text above all version headings. */
    public record Split(List<ReleaseBlocks> releases, List<Warning> slips) {}

    private final List<ReleaseBlocks> releases = new ArrayList<>();
    private final List<Warning> slips = new ArrayList<>();
    private final List<Block> passedOver = new ArrayList<>();
    private final ReleaseStyle style;
    private final Candidates candidates;
    private final boolean enveloped;
    private ReleaseBlocks current;

    /** Whether the part of the changelog that has been read so far holds more than a title and a table of contents. */
    private boolean inBody;

    private ReleaseSplitter(ReleaseBlocks first, boolean enveloped, ReleaseStyle style, Candidates candidates) {
        this.candidates = candidates;
        this.current = first;
        this.enveloped = enveloped;
        this.style = style;
    }

    public static Split split(List<Block> blocks, Document document, ReleaseStyle style) {
        Envelope envelope = document.envelope();
        ReleaseBlocks first = new ReleaseBlocks(null, document.firstLine());

        List<Block> freed = new ArrayList<>(blocks.size());
        for (Block block : BareContents.droppedFrom(blocks)) {
            if (block.type() == Block.Type.TABLE) {
                freed.addAll(ChangeTables.asBullets(block));
            } else {
                StrayLines.unglued(block).forEach(part -> freed.addAll(StrayLines.split(part)));
            }
        }
        List<Block> prepared = freed;
        if (envelope == null) {
            prepared = VersionBullets.asHeadings(freed, style);
        } else {
            first.version = ReleaseFields.versionOf(envelope);
        }
        return new ReleaseSplitter(first, envelope != null, style, new Candidates(prepared, style)).split(prepared);
    }

    private Split split(List<Block> blocks) {
        releases.add(current);
        for (int at = 0; at < blocks.size(); at++) {
            add(blocks.get(at), at);
            // A level-1 heading at the very top is the file's title and no section, even if it reads "Changes".
            boolean isTitle = at == 0 && blocks.get(at).headingLevel() == 1;
            inBody = inBody || current.start() != null || (!isTitle && beginsBody(blocks.get(at)));
        }
        if (!enveloped && !blocks.isEmpty()) {
            slips.addAll(StructureDoubts.in(
                    releases, passedOver, blocks.get(blocks.size() - 1).endLine()));
        }
        ReleaseDates.settleDayAndMonth(releases);
        BreakingFiles.markReleases(releases);
        return new Split(releases, slips);
    }

    private void add(Block block, int index) {
        if (takeDate(block, index)) {
            return;
        }
        if (!block.standsAlone()) {
            current.add(block);
            return;
        }
        String line = block.text().oneLine();
        ComponentHeading component = ComponentHeading.parse(line);
        CompareLink comparison = CompareLink.ofLine(block.text());
        ReleaseFooter footer = style.releaseFooter(block);
        if (footer != null) {
            current.publisher = footer.publisher();
            current.date = footer.date();
        } else if (component != null) {
            component(block, component);
        } else if (comparison != null) {
            compare(comparison);
            // A line such as "Changelog since v1.0.0" also acts as a heading, and ends the section before it.
            if (block.isHeading() || (comparison.to() == null && comparison.link() == null)) {
                current.add(asHeading(block));
            }
        } else if (!takeHeading(block, index)) {
            other(block, line);
        }
    }

    /**
     * Handles a heading that names a component and its version, such as "[rocket:v1.2.0]". The first such heading gives
     * the release's version, and those of other components are about its dependencies.
     */
    private void component(Block block, ComponentHeading component) {
        boolean sameProduct = component.name().equals(current.product)
                && component.version() != null
                && !component.version().equals(current.version);
        boolean first = current.version == null && !current.hasBullets();
        boolean nextRelease = sameProduct && !block.text().plain().contains(":");
        if (!enveloped && component.version() != null && (first || nextRelease)) {
            start(block).version = component.version();
            current.product = component.name();
            current.firstLine = block.line();
        }
        current.hasComponentHeading = true;
        current.add(asHeading(block));
    }

    private void compare(CompareLink comparison) {
        CompareLink known = current.comparison;
        // A link that compares two tags is ignored if it ends at a version other than this release's, since it then
        // belongs to other notes, such as a dependency's.
        Version to = Version.parse(CompareLink.versionIn(comparison.to()));
        boolean foreign = to != null && current.version != null && !to.equals(current.version);
        if (!foreign && (known == null || known.previous() == null)) {
            current.comparison = comparison;
        }
    }

    /** Reads a release's date from a line like "Released on May 1, 2026". Returns true if the line says no more. */
    private boolean takeDate(Block block, int index) {
        boolean underHeading = current.start() != null
                && current.version != null
                && current.blocks().isEmpty();
        ReleaseHeading heading = candidates.at(index);
        if (underHeading && !block.isHeading() && heading != null && Version.UNRELEASED.equals(heading.version())) {
            // Words such as "In development" in place of a release's date show that it is not out yet.
            current.pending = block.text().oneLine();
            return true;
        }
        if (!underHeading || current.date != null || (heading != null && heading.version() != null)) {
            return false;
        }
        ReleaseDates.Stated stated = ReleaseDates.statedIn(block);
        if (stated == null) {
            return false;
        }
        current.date = stated.date();
        return stated.saysNoMore();
    }

    private boolean takeHeading(Block block, int index) {
        ReleaseHeading heading = candidates.at(index);
        if (heading == null) {
            if (StructureDoubts.isUnreadVersion(block, current)) {
                passedOver.add(block);
            }
            return takeUpgradeSection(block);
        }
        if (isOwnWhatsNew(block, heading)) {
            return false;
        }
        if (isRepeat(block, heading)) {
            boolean sentence = heading.worded() || block.text().plain().endsWith(".");
            return (block.isHeading() || !sentence) && repeat(block, heading);
        }
        if (enveloped) {
            return false;
        }
        if (!new ReleaseBoundary(current, block, heading, candidates, index).startsRelease(inBody)) {
            if (looksLikeRelease(block, heading)) {
                passedOver.add(block);
            }
            return false;
        }
        ReleaseBlocks above = current;
        ReleaseBlocks release = start(block);
        if (above.version == null && above.date != null && above.blocks().isEmpty()) {
            // A heading with only a date, directly above a version's heading, gives that release's date.
            releases.remove(releases.size() - 2);
            release.date = above.date;
        }
        release.version = heading.version();
        release.tag = heading.tag();
        release.product = heading.product();
        boolean named = heading.worded()
                || !heading.product().isEmpty()
                || SAYS_MORE.matcher(block.text().plain()).find();
        release.title = named ? block.text().oneLine() : null;
        describe(block, heading);
        if (heading.mistyped() != null) {
            slip(block, Warning.Rule.SYNTAX, "read the version '" + heading.mistyped() + "' as " + heading.version());
        }
        return true;
    }

    /**
     * Starts a release at a heading such as "Upgrading from 1.0 to 1.1" that follows the notes of 1.0, since it cannot
     * be about those. The diff merges it with the notes of 1.1 that came earlier in the file.
     */
    private boolean takeUpgradeSection(Block block) {
        Version target = UpgradeSections.laterReleaseIn(block, releases);
        if (target != null) {
            start(block).version = target;
        }
        return target != null;
    }

    /**
     * Whether a heading only names the current release again, and so starts no new one. "Rocket 1.1" after the notes of
     * "Rocket 1.1.3" is a new release.
     */
    private boolean isRepeat(Block block, ReleaseHeading heading) {
        Block start = current.start();
        boolean sibling = start != null
                && !current.blocks().isEmpty()
                && block.headingLevel() == start.headingLevel()
                && heading.product().equals(current.product)
                && !heading.worded()
                && !Objects.equals(heading.version(), current.version);
        return heading.repeats(current.version) && !sibling && !linksElsewhere(block);
    }

    private static boolean looksLikeRelease(Block block, ReleaseHeading heading) {
        Version version = heading.version();
        boolean bare = heading.product().isEmpty() && !heading.worded() && block.headingLevel() > 0;
        boolean dated = heading.date() != null && !block.text().plain().endsWith(".");
        return version != null && (bare || dated);
    }

    /** Whether a heading such as "1.3 What's New" is a section of the release 1.3.0, and starts no new release. */
    private boolean isOwnWhatsNew(Block block, ReleaseHeading heading) {
        Version version = heading.version();
        boolean own = version != null
                && current.version != null
                && version.sameMinor(current.version)
                && (version.size() == 2 || version.equals(current.version));
        return (own || heading.worded())
                && Vocabulary.meaning(block.text().plain()).role() == HeadingMeaning.Role.WHATS_NEW;
    }

    /**
     * Whether a version heading links to a different address than the current release's heading. The tags "v1.2.0" and
     * "1.2.0" may be two releases, although their versions are equal.
     */
    private boolean linksElsewhere(Block heading) {
        Block start = current.start();
        String own = heading.text().urlAt(0);
        if (start == null
                || own == null
                || heading.text().plain().equals(start.text().plain())) {
            return false;
        }
        return start.text().urlAt(0) != null && !own.equals(start.text().urlAt(0));
    }

    private boolean repeat(Block block, ReleaseHeading heading) {
        HeadingMeaning meaning = Vocabulary.meaning(block.text().plain());
        if (meaning.kind() != null
                || meaning.breaking()
                || meaning.notable()
                || heading.wording() == ReleaseHeading.Wording.DOUBTFUL) {
            return false;
        }
        if (current.hasBullets()
                && current.start() != null
                && block.level() == current.start().level()
                && !heading.worded()) {
            slip(
                    block,
                    Warning.Rule.DUPLICATE_VERSION,
                    "a second heading for " + current.version + "; read as one release");
        }
        Version version = Objects.requireNonNull(heading.version());
        if (!enveloped
                && version.size() > Objects.requireNonNull(current.version).size()
                && current.blocks().isEmpty()) {
            // The heading "v1.18" with "v1.18.0" directly below it is one release, which gets the fuller version.
            current.version = version;
        }
        describe(block, heading);
        // A heading that only repeats the release's version is replaced by an empty heading, which ends the previous
        // section and starts no new one.
        current.add(asHeading(block).withText(Text.EMPTY));
        return true;
    }

    private void describe(Block block, ReleaseHeading heading) {
        if (current.date == null) {
            current.date = heading.date();
        }
        if (current.pending == null) {
            current.pending = heading.pending();
        }
        current.yanked |= heading.yanked();
        if (heading.previous() != null) {
            compare(new CompareLink(heading.previous(), null, null));
        }
        CompareLink comparison = CompareLink.ofLinks(block.text());
        if (comparison != null) {
            compare(comparison);
        }
        for (Text.Run run : block.text().runs()) {
            RepoLink link = RepoLink.parse(run.url());
            if (current.link == null && link != null && link.isRelease()) {
                current.link = link;
            }
        }
    }

    private void slip(Block heading, Warning.Rule rule, String message) {
        slips.add(new Warning(null, heading.line(), rule, message));
    }

    private static boolean beginsBody(Block block) {
        if (block.isHeading()) {
            HeadingMeaning meaning = Vocabulary.meaning(block.text().plain());
            return meaning.role() == HeadingMeaning.Role.WHATS_NEW || meaning.isLabel() || meaning.notable();
        }
        return block.isBullet()
                && block.level() == 1
                && !Boilerplate.isContentsItem(block.text())
                && !Boilerplate.isVersion(block.text());
    }

    private void other(Block block, String line) {
        HeadingMeaning meaning = Vocabulary.meaning(line.length() > MAX_LABEL && !block.isHeading() ? "" : line);
        // In GitHub's generated notes pasted one after another, a new "What's Changed" starts the next release.
        if (!enveloped
                && current.version == null
                && current.comparison != null
                && current.hasBullets()
                && meaning.words().equals(" whats changed ")) {
            start(block).firstLine = block.line();
        }
        boolean label = (meaning.isKnownHeading() && !line.endsWith("."))
                || (meaning.kind() != null && isShoutedLabel(line))
                || meaning.role() == HeadingMeaning.Role.ASIDE
                || (meaning.role() == HeadingMeaning.Role.CONTENTS && line.startsWith("Table"));
        current.add(label && !block.isLoneAlert() ? asHeading(block) : block);
    }

    /**
     * Whether a line such as "FEATURES FOR LAUNCH PADS:" starts a section. Straight below a heading it does not, so
     * that "REMOVED PAD FLAGS:" stays under "BREAKING CHANGES:".
     */
    private boolean isShoutedLabel(String line) {
        List<Block> above = current.blocks();
        boolean belowHeading = !above.isEmpty() && above.get(above.size() - 1).isHeading();
        return !belowHeading && SHOUTED_LABEL.matcher(line).matches();
    }

    private ReleaseBlocks start(Block block) {
        current.lastLine = block.line() - 1;
        current = new ReleaseBlocks(block, block.endLine() + 1);
        releases.add(current);
        return current;
    }

    private static Block asHeading(Block block) {
        return block.isHeading() ? block : block.as(Block.Type.HEADING, 0);
    }
}
