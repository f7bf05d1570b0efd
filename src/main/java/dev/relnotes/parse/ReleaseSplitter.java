package dev.relnotes.parse;

import dev.relnotes.model.Version;
import dev.relnotes.model.Warning;
import dev.relnotes.outline.Block;
import dev.relnotes.outline.Text;
import dev.relnotes.source.Document;
import dev.relnotes.source.Envelope;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Cuts an outline into releases, and takes from it the lines that are a release's fields. */
final class ReleaseSplitter {
    private static final int MAX_CHROME_BLOCKS = 100;
    private static final int MAX_DATE_LINE = 60;
    private static final Set<String> DATE_LABELS =
            Set.of("", "released", "released on", "release date", "date", "published");

    private final List<Draft> drafts = new ArrayList<>();
    private final Findings findings;
    private final boolean enveloped;
    private Draft current;
    /** Whether anything but a title and a contents table has come so far. */
    private boolean inBody;

    private ReleaseSplitter(Document document, Findings findings) {
        this.findings = findings;
        Envelope envelope = document.envelope();
        this.enveloped = envelope != null;
        this.current = new Draft(null, document.firstLine());
        current.version = envelope == null ? null : ReleaseFields.versionOf(envelope);
        drafts.add(current);
    }

    /** The first draft is what precedes the first version heading, and may be empty. */
    static List<Draft> split(List<Block> blocks, Document document, Findings findings) {
        ReleaseSplitter splitter = new ReleaseSplitter(document, findings);
        for (Block block : withoutBareContents(blocks)) {
            for (Block part : StrayLines.split(block)) {
                splitter.add(part);
                splitter.inBody = splitter.inBody || splitter.current.start != null || beginsBody(part);
            }
        }
        return splitter.drafts;
    }

    /** A contents table copied without its bullets looks like releases, up to where its first line comes again. */
    private static List<Block> withoutBareContents(List<Block> blocks) {
        for (int at = 0; at + 1 < Math.min(blocks.size(), MAX_CHROME_BLOCKS); at++) {
            Block first = blocks.get(at + 1);
            if (blocks.get(at).text().plain().startsWith("Table of Contents")
                    && first.standsAlone()
                    && first.level() == 0
                    && Boilerplate.isVersion(first.text())) {
                for (int again = at + 2;
                        again < blocks.size() && !blocks.get(again).isBullet();
                        again++) {
                    if (blocks.get(again).text().plain().equals(first.text().plain())) {
                        return blocks.subList(again, blocks.size());
                    }
                }
            }
        }
        return blocks;
    }

    private void add(Block block) {
        if (!block.standsAlone()) {
            current.add(block);
            return;
        }
        String line = block.text().oneLine();
        ComponentHeading component = ComponentHeading.parse(line);
        Comparison comparison = Comparison.ofLine(block.text());
        if (component != null) {
            component(block, component);
        } else if (comparison != null) {
            compare(comparison);
            // As a heading it also ends the section before it.
            if (block.isHeading() || comparison.to() == null && comparison.link() == null) {
                current.add(asHeading(block));
            }
        } else if (!takeDate(line) && !takeHeading(block, ReleaseHeading.parse(line))) {
            other(block, line);
        }
    }

    /** Only the first component's version is the release's; later ones are its dependencies. */
    private void component(Block block, ComponentHeading component) {
        boolean sameProduct = component.name().equals(current.product)
                && component.version() != null
                && !component.version().equals(current.version);
        if (!enveloped
                && component.version() != null
                && (current.version == null && !current.hasBullets
                        || sameProduct && !block.text().plain().contains(":"))) {
            start(block).version = component.version();
            current.product = component.name();
            current.firstLine = block.line();
        }
        current.add(asHeading(block));
    }

    private void compare(Comparison comparison) {
        Comparison known = current.comparison;
        // A link that ends at another version is about that one, as in the notes of a dependency.
        Version to = Version.parse(Comparison.versionIn(comparison.to()));
        boolean foreign = to != null && current.version != null && !to.equals(current.version);
        if (!foreign && (known == null || known.previous() == null)) {
            current.comparison = comparison;
        }
    }

    private boolean takeDate(String line) {
        if (current.start == null
                || current.date != null
                || current.version == null
                || !current.blocks.isEmpty()
                || line.length() > MAX_DATE_LINE) {
            return false;
        }
        Dates.Found date = Dates.find(line);
        if (date != null
                && date.text().indexOf('.') != 4
                && DATE_LABELS.contains(
                        Vocabulary.words(line.replace(date.text(), "")).strip())) {
            current.date = date;
        }
        return current.date != null;
    }

    private boolean takeHeading(Block block, @Nullable ReleaseHeading heading) {
        if (heading == null || isOwnWhatsNew(block, heading)) {
            return false;
        }
        if (!block.isHeading()
                && (heading.worded()
                        || block.text().plain().endsWith(".")
                        || heading.version() == Version.UNRELEASED
                                && !block.text().plain().contains("nreleased"))) {
            return false;
        }
        if (heading.repeats(current.version) && !linksElsewhere(block)) {
            return repeat(block, heading);
        }
        if (enveloped || !startsRelease(block, heading)) {
            return false;
        }
        Draft draft = start(block);
        draft.version = heading.version();
        draft.tag = heading.tag();
        draft.product = heading.product();
        draft.title =
                heading.worded() || !heading.product().isEmpty() ? block.text().oneLine() : null;
        describe(block, heading);
        if (heading.mistyped() != null) {
            findings.add(
                    block.line(),
                    Warning.Rule.SYNTAX,
                    "read the version '" + heading.mistyped() + "' as " + heading.version());
        }
        return true;
    }

    /** "1.3 What's New" is a section of 1.3.0; "What's new in 0.8.0" may head a release. */
    private boolean isOwnWhatsNew(Block block, ReleaseHeading heading) {
        Version version = heading.version();
        boolean own = heading.worded()
                || version != null
                        && current.version != null
                        && version.sameMinor(current.version)
                        && (version.size() == 2 || version.equals(current.version));
        return own && Vocabulary.meaning(block.text().plain()).role() == Meaning.Role.WHATS_NEW;
    }

    /** "v1.2.0" and "1.2.0" are two releases where each heading links to a tag of its own. */
    private boolean linksElsewhere(Block heading) {
        String own = heading.text().urlAt(0);
        String other = current.start == null ? null : current.start.text().urlAt(0);
        return own != null
                && other != null
                && !own.equals(other)
                && !heading.text()
                        .plain()
                        .equals(Objects.requireNonNull(current.start).text().plain());
    }

    private boolean repeat(Block block, ReleaseHeading heading) {
        Meaning meaning = Vocabulary.meaning(block.text().plain());
        if (meaning.kind() != null || meaning.breaking() || meaning.notable()) {
            return false;
        }
        if (current.hasBullets
                && current.start != null
                && block.level() == current.start.level()
                && !heading.worded()) {
            findings.add(
                    block.line(),
                    Warning.Rule.DUPLICATE_VERSION,
                    "a second heading for " + current.version + "; read as one release");
        }
        describe(block, heading);
        // It names no section, but it ends the one before it.
        current.add(asHeading(block).withText(Text.EMPTY));
        return true;
    }

    private void describe(Block block, ReleaseHeading heading) {
        current.date = current.date == null ? heading.date() : current.date;
        current.yanked |= heading.yanked();
        Comparison comparison = Comparison.ofLinks(block.text());
        if (comparison != null) {
            compare(comparison);
        }
        for (Text.Run run : block.text().runs()) {
            RepoLink link = RepoLink.parse(run.url());
            current.link = current.link == null && link != null && link.isRelease() ? link : current.link;
        }
    }

    /** Tells a release's heading from a section such as "Go 1.22" or a date inside one. */
    private boolean startsRelease(Block block, ReleaseHeading heading) {
        Version version = heading.version();
        if (current.start == null) {
            boolean bare = heading.product().isEmpty() && version != null;
            return bare
                    || block.isHeading() && heading.date() != null
                    || version != null && (block.isHeading() ? !inBody : current.blocks.isEmpty());
        }
        int level = block.isHeading() ? block.level() : 0;
        int startLevel = current.start.isHeading() ? current.start.level() : 0;
        if (version == null) {
            return level == startLevel && (level > 0 || current.version == null);
        }
        boolean sameProduct =
                heading.product().equals(current.product) || heading.product().isEmpty();
        if (level > 0 && level <= startLevel) {
            return sameProduct
                    || heading.date() != null
                    || version.size() > 2
                    || Version.UNRELEASED.equals(current.version);
        }
        boolean plainVersion = sameProduct
                && !heading.worded()
                && (version.size() > 2 || level == startLevel || version == Version.UNRELEASED);
        return heading.date() != null && (sameProduct || block.isHeading())
                || plainVersion
                || !current.hasBullets
                        && current.version != null
                        && current.version.size() == 2
                        && version.sameMinor(current.version);
    }

    private static boolean beginsBody(Block block) {
        if (block.isHeading()) {
            Meaning meaning = Vocabulary.meaning(block.text().plain());
            return meaning.role() == Meaning.Role.WHATS_NEW || meaning.isLabel() || meaning.notable();
        }
        return block.isBullet()
                && block.level() == 1
                && !Boilerplate.isContentsItem(block.text())
                && !Boilerplate.isVersion(block.text());
    }

    private void other(Block block, String line) {
        Meaning meaning = Vocabulary.meaning(line.length() > MAX_DATE_LINE && !block.isHeading() ? "" : line);
        // Bodies pasted one after another have no version headings, but each ends with its compare link.
        if (!enveloped
                && current.version == null
                && current.comparison != null
                && current.hasBullets
                && meaning.words().equals(" whats changed ")) {
            start(block).firstLine = block.line();
        }
        boolean label = meaning.isKnownHeading() && !line.endsWith(".")
                || meaning.role() == Meaning.Role.ASIDE
                || meaning.role() == Meaning.Role.CONTENTS && line.startsWith("Table");
        current.add(label ? asHeading(block) : block);
    }

    private Draft start(Block block) {
        current.lastLine = block.line() - 1;
        current = new Draft(block, block.endLine() + 1);
        drafts.add(current);
        return current;
    }

    private static Block asHeading(Block block) {
        return block.isHeading() ? block : block.as(Block.Type.HEADING, 0);
    }
}
