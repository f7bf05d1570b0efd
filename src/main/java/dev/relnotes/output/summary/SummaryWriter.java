package dev.relnotes.output.summary;

import dev.relnotes.diff.ProjectDiff;
import dev.relnotes.model.Diff;
import dev.relnotes.model.Layout;
import dev.relnotes.model.ReleaseNotes;
import dev.relnotes.model.Verdict;
import dev.relnotes.output.render.Coverage;
import dev.relnotes.output.render.Headline;
import dev.relnotes.output.render.MarkdownText;
import dev.relnotes.output.render.Words;
import dev.relnotes.output.summary.Block.Line;
import java.io.IOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;

/**
 * Writes the Markdown of {@code --summary}, which answers a reviewer's three questions: must I do something, where, and
 * what was not checked. The worst upgrade comes first, and those with nothing to show share a line.
 */
public final class SummaryWriter {
    /**
     * The summary's size limit, which leaves a margin below the 65,536 characters that a comment on GitHub can hold.
     */
    private static final long COMMENT_BYTES = 60_000;

    private final List<Block> blocks = new ArrayList<>();

    private SummaryWriter() {}

    public static void write(ReleaseNotes notes, Layout layout, Writer out) throws IOException {
        SummaryWriter writer = new SummaryWriter();
        if (notes.diffs().isEmpty()) {
            writer.releases(notes);
        } else {
            writer.upgrades(notes);
        }
        writer.gate(GateTally.of(notes));
        boolean limitGiven = layout.maxBytes() != Long.MAX_VALUE;
        out.write(SizeLimit.fit(writer.blocks, limitGiven ? layout.maxBytes() : COMMENT_BYTES));
    }

    /**
     * Writes the summary for {@code relnotes parse}. There is no upgrade to judge, so it lists the notable changes and
     * gives no verdict.
     */
    private void releases(ReleaseNotes notes) {
        Diff none = new Diff(null, null, null, List.of(), List.of(), List.of(), false, null);
        UpgradeSummary summary = new UpgradeSummary(new ProjectDiff(notes.releases(), none));
        if (summary.isEmpty()) {
            paragraph(
                    notes.releases().isEmpty()
                            ? "No upgrade or release was found."
                            : "Nothing is marked as needing attention.");
        }
        blocks.addAll(summary.blocks());
    }

    private void upgrades(ReleaseNotes notes) {
        List<UpgradeSummary> summaries = ProjectDiff.allOf(notes).stream()
                .sorted(Comparator.comparing(ProjectDiff::verdict))
                .map(UpgradeSummary::new)
                .toList();
        List<UpgradeSummary> clear = new ArrayList<>();
        for (UpgradeSummary summary : summaries) {
            ProjectDiff upgrade = summary.upgrade();
            if (summary.isEmpty() && upgrade.verdict() == Verdict.CLEAR) {
                clear.add(summary);
                continue;
            }
            String heading = Words.join(": ", Headline.subject(upgrade), Headline.verdict(upgrade));
            blocks.add(new Block.Paragraph("### " + MarkdownText.inline(heading)));
            blocks.addAll(summary.blocks());
            paragraph(Coverage.of(upgrade));
        }
        clear(clear);
    }

    /**
     * Writes one shared line for the upgrades that need no action, followed by their notices. An upgrade whose notes
     * were not read, such as one that relnotes.yaml ignores, is not among them: it is listed as not checked.
     */
    private void clear(List<UpgradeSummary> summaries) {
        List<ProjectDiff> read = new ArrayList<>();
        List<Line> notices = new ArrayList<>();
        List<Line> unread = new ArrayList<>();
        for (UpgradeSummary summary : summaries) {
            ProjectDiff upgrade = summary.upgrade();
            if (Coverage.isOnlyNotice(upgrade)) {
                summary.notices()
                        .forEach(notice -> unread.add(line(Section.NOT_CHECKED, upgrade, Words.sentence(notice))));
            } else {
                read.add(upgrade);
                summary.notices()
                        .forEach(notice -> notices.add(line(Section.NOTICES, upgrade, Words.sentence(notice))));
            }
        }
        if (!unread.isEmpty()) {
            blocks.add(new Block.Paragraph("### Not checked"));
            blocks.add(new Block.Listed("", unread, Section.NOT_CHECKED.unfolded));
        }
        String names = read.stream().map(Headline::subject).collect(Collectors.joining(", "));
        if (read.size() == 1) {
            paragraph("Clear" + Words.around(": ", names, "") + ". " + Coverage.of(read.get(0)));
        } else if (!read.isEmpty()) {
            paragraph("Clear: " + names + ".");
        }
        blocks.add(new Block.Listed("", notices, Section.NOTICES.unfolded));
        if (read.size() > 1) {
            blocks.add(new Block.Folded(
                    "What was read and searched for the clear ones",
                    read.stream()
                            .map(upgrade -> line(Section.FOLDED, upgrade, Coverage.of(upgrade)))
                            .toList()));
        }
    }

    private static Line line(Section section, ProjectDiff upgrade, String text) {
        return new Line(section, FindingLine.of(Words.join(": ", Headline.subject(upgrade), text), List.of()));
    }

    private void gate(GateTally tally) {
        if (!tally.matters()) {
            return;
        }
        if (!tally.failed() && tally.fresh() + tally.reviewed() == 0) {
            blocks.add(new Block.Paragraph("**" + tally.outcome() + ".**"));
            return;
        }
        String line = "**" + tally.outcome() + ":** " + tally.fresh() + " new, " + tally.reviewed() + " reviewed.";
        if (tally.failed()) {
            line += " When you have dealt with a line, add its `--accept` to the relnotes command, or its id to the"
                    + " Action's `accept`.";
        }
        blocks.add(new Block.Paragraph(line));
    }

    private void paragraph(String text) {
        if (!text.isEmpty()) {
            blocks.add(new Block.Paragraph(MarkdownText.inline(text)));
        }
    }
}
