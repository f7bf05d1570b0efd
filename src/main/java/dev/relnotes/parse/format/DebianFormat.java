package dev.relnotes.parse.format;

import dev.relnotes.model.Format;
import dev.relnotes.model.Version;
import dev.relnotes.outline.Block;
import dev.relnotes.parse.attribution.NoAttribution;
import dev.relnotes.parse.release.ReleaseBlocks;
import dev.relnotes.parse.release.ReleaseFooter;
import dev.relnotes.parse.release.ReleaseHeading;
import dev.relnotes.parse.words.Dates;
import dev.relnotes.parse.words.HeadingMeaning;
import dev.relnotes.parse.words.HeadingMeaning.Role;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * {@code debian/changelog}:
 *
 * <pre>
 * kiln (2.1.0-2) unstable; urgency=medium
 *
 *   * Fix the vent timer. (Closes: #900001)
 *
 *  -- Kiln Team &lt;kiln@example.org&gt;  Tue, 03 Mar 2026 10:00:00 +0000
 * </pre>
 */
final class DebianFormat implements NotesFormat, NoAttribution {
    private static final Pattern HEADER = Pattern.compile("[a-z0-9][\\w+.-]++ \\((\\d[^() ]*+)\\)(?: [\\w. -]++;.*+)?");
    private static final Pattern TRAILER = Pattern.compile("-- (.*?) ?<?[^<> @]++@[^<> ]++>?(.*+)");

    @Override
    public Format name() {
        return Format.DEBIAN;
    }

    @Override
    public boolean recognisesFile(List<Block> blocks) {
        if (blocks.isEmpty() || releaseHeading(blocks.get(0)) == null) {
            return false;
        }
        return blocks.get(0).text().plain().contains("urgency=")
                || blocks.stream().anyMatch(block -> releaseFooter(block) != null);
    }

    @Override
    public @Nullable ReleaseHeading releaseHeading(Block line) {
        Matcher header = HEADER.matcher(line.text().plain());
        Version version = header.matches() ? Version.parse(header.group(1)) : null;
        return version == null ? null : ReleaseHeading.of(version);
    }

    @Override
    public @Nullable ReleaseFooter releaseFooter(Block line) {
        Matcher trailer = TRAILER.matcher(line.text().plain());
        return trailer.matches() ? new ReleaseFooter(trailer.group(1), Dates.find(trailer.group(2))) : null;
    }

    /** In Debian, 2.0-1 is a final release with a packaging revision. Only a tilde marks a pre-release: 2.0~rc1-1. */
    @Override
    public boolean isPrerelease(Version version) {
        return version.toString().matches("[^-+]*~(?!dfsg|ds).*");
    }

    @Override
    public List<Block> prepare(ReleaseBlocks release) {
        return release.blocks().stream()
                .map(block -> isMaintainer(block) ? block.as(Block.Type.HEADING, 0) : block)
                .toList();
    }

    /** Whether this is a line such as {@code [ Ada Example ]}, which names the maker of the changes below it. */
    private static boolean isMaintainer(Block block) {
        return !block.inList() && block.text().plain().matches("\\[ [^\\[\\]]++]");
    }

    /**
     * In a Debian changelog, the only headings inside a release are maintainers' names, so the lines below any heading
     * are read as changes.
     */
    @Override
    public Role roleOf(HeadingMeaning heading, Role outer) {
        return Role.CHANGES;
    }

    @Override
    public List<String> componentsInHeading(String heading) {
        return List.of();
    }
}
