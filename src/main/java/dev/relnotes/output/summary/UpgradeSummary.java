package dev.relnotes.output.summary;

import dev.relnotes.diff.ProjectDiff;
import dev.relnotes.model.Diff;
import dev.relnotes.model.Entry;
import dev.relnotes.model.Gap;
import dev.relnotes.model.Item;
import dev.relnotes.model.Release;
import dev.relnotes.model.Row;
import dev.relnotes.output.render.AdvisoryTable;
import dev.relnotes.output.render.Caveats;
import dev.relnotes.output.render.Coverage;
import dev.relnotes.output.render.Words;
import dev.relnotes.output.summary.Block.Line;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/** Sorts what one upgrade brings into the {@link Section}s of its summary. */
final class UpgradeSummary {
    /**
     * Matches a notice which says that something was not checked, such as "the chart's software was not checked" or
     * "the values at a.yaml:3 are encrypted".
     */
    private static final Pattern LEFT_UNDONE =
            Pattern.compile("not (?:be )?(?:checked|compared|searched|found|read)|^the values at ");

    private final ProjectDiff upgrade;
    private final Diff diff;
    private final Map<Section, List<Line>> sections = new EnumMap<>(Section.class);
    private final Set<String> adviceGiven = new HashSet<>();
    private int risky;
    private int changedDefaults;
    private int lostFixes;

    UpgradeSummary(ProjectDiff upgrade) {
        this.upgrade = upgrade;
        this.diff = upgrade.diff();
        Findings.in(upgrade.releases(), this::isListed, diff.complete()).forEach(this::addFinding);
        addLosses();
        addGaps();
    }

    ProjectDiff upgrade() {
        return upgrade;
    }

    /** Whether an upgrade has nothing but notices to show, so that it needs no heading of its own in the summary. */
    boolean isEmpty() {
        return sections.isEmpty();
    }

    private boolean isListed(Item item) {
        boolean changedDefault = item instanceof Entry entry && entry.isChangedDefault();
        return item.needsAttention() || changedDefault || GateTally.matches(item, diff);
    }

    private void addFinding(Finding finding) {
        List<String> tripping = finding.items()
                .filter(item -> GateTally.matches(item, diff))
                .map(Item::id)
                .distinct()
                .toList();
        Section section = sectionOf(finding, tripping);
        if (section == Section.FOLDED && finding.isOnlyChangedDefault()) {
            changedDefaults++;
        } else if (section == Section.FOLDED) {
            risky++;
        }
        add(section, FindingLine.of(finding, tripping, adviceGiven));
    }

    private Section sectionOf(Finding finding, List<String> tripping) {
        // A key that a Helm chart's schema newly requires has no line in the user's files, but Helm will refuse the
        // upgrade without it, so the user counts as affected.
        if (!finding.hits().isEmpty() || finding.compared.stream().anyMatch(Entry::risky)) {
            return Section.AFFECTED;
        }
        if (finding.items().anyMatch(Item::breaking)) {
            return Section.BREAKING;
        }
        if (finding.items().anyMatch(Item::security)) {
            return Section.SECURITY;
        }
        if (!tripping.isEmpty()) {
            return Section.TRIPPING;
        }
        boolean unexplainedMajor = diff.major() != null && !diff.major().accepted();
        return unexplainedMajor && !finding.isOnlyChangedDefault() ? Section.SUSPECTED : Section.FOLDED;
    }

    private void addLosses() {
        Set<String> lost = AdvisoryTable.lost(upgrade).keySet();
        for (Row row : diff.onlyInFrom()) {
            Entry entry = row.entry();
            boolean fixedAnyway =
                    !entry.advisories().isEmpty() && entry.advisories().stream().noneMatch(lost::contains);
            if (entry.accepted() || fixedAnyway) {
                continue;
            }
            Finding finding = new Finding();
            finding.told.add(
                    new Finding.Told(Release.builder().version(row.version()).build(), entry));
            String line = FindingLine.of(finding, List.of(), adviceGiven);
            if (entry.security()) {
                add(Section.LOST_SECURITY, line);
            } else {
                lostFixes++;
                add(
                        Section.FOLDED,
                        (diff.from() == null ? "- Gone or reworded: " : "- May be lost: ") + line.substring(2));
            }
        }
    }

    private void addGaps() {
        if (diff.error() != null) {
            add(Section.NOT_CHECKED, FindingLine.of(Words.sentence("failed: " + diff.error()), List.of()));
        }
        for (Gap gap : diff.gapsAndMajor()) {
            if (!gap.accepted()) {
                List<String> ids = GateTally.matches(gap, diff) ? List.of(gap.id()) : List.of();
                add(Section.NOT_CHECKED, FindingLine.of(Words.sentence(Caveats.explained(gap, diff)), ids));
            }
        }
    }

    private void add(Section section, String markdown) {
        sections.computeIfAbsent(section, unused -> new ArrayList<>()).add(new Line(section, markdown));
    }

    /**
     * Returns the notices to list in an upgrade's summary. It leaves out those that say what was read, and those that a
     * line about missing notes already gives.
     */
    List<String> notices() {
        List<String> notices = new ArrayList<>(Caveats.notices(diff));
        diff.gapsAndMajor().stream()
                .filter(Gap::accepted)
                .forEach(gap -> notices.add("you accepted that " + gap.text()));
        boolean mayLose = lostFixes > 0 || sections.containsKey(Section.LOST_SECURITY);
        if (mayLose && diff.from() != null && diff.lossless() != null) {
            notices.add(diff.lossless() + " is the lowest target that loses no fix");
        }
        return notices;
    }

    List<Block> blocks() {
        List<Block> blocks = new ArrayList<>();
        for (Section section : Section.values()) {
            List<Line> lines = new ArrayList<>(sections.getOrDefault(section, List.of()));
            notices().stream()
                    .filter(notice -> sectionOf(notice) == section)
                    .forEach(notice -> lines.add(new Line(section, FindingLine.of(Words.sentence(notice), List.of()))));
            if (section == Section.FOLDED) {
                blocks.add(new Block.Folded(foldedTitle(), lines));
            } else {
                blocks.add(new Block.Listed(title(section), lines, section.unfolded));
            }
        }
        return blocks;
    }

    private static Section sectionOf(String notice) {
        return LEFT_UNDONE.matcher(notice).find() ? Section.NOT_CHECKED : Section.NOTICES;
    }

    private String title(Section section) {
        if (section == Section.SECURITY && upgrade.isDowngrade()) {
            return "Security fixes that the downgrade gives up";
        }
        boolean searched = section == Section.BREAKING && Coverage.wasSearched(upgrade);
        return searched ? "Breaking, and not found in your files" : section.title;
    }

    private String foldedTitle() {
        List<String> counts = new ArrayList<>();
        if (risky > 0) {
            counts.add(Words.plural(risky, "risky change"));
        }
        if (changedDefaults > 0) {
            counts.add(Words.plural(changedDefaults, "changed default"));
        }
        if (lostFixes > 0) {
            counts.add(Words.plural(lostFixes, "change") + " that may be lost");
        }
        return Words.all(counts);
    }
}
