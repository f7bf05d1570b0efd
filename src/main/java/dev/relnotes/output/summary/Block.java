package dev.relnotes.output.summary;

import java.util.List;
import java.util.function.Predicate;

/** A piece of the summary's Markdown: a paragraph that is always written, or a list that a size limit may shorten. */
sealed interface Block {
    /**
     * Renders this part of the summary as Markdown, with only the list items that the size limit keeps. The text ends
     * in a newline, unless it is empty.
     */
    String markdown(Predicate<Line> kept);

    default List<Line> lines() {
        return List.of();
    }

    /**
     * One list item in the summary. Items are compared by identity, so two with the same text stay distinct.
     *
     *
     * <p>Under a size limit, the items of the last {@link Section} are dropped first.
     */
    final class Line {
        final Section section;
        final String markdown;

        Line(Section section, String markdown) {
            this.section = section;
            this.markdown = markdown;
        }
    }

    record Paragraph(String text) implements Block {
        @Override
        public String markdown(Predicate<Line> kept) {
            return text + "\n";
        }
    }

    /**
     * A list in the summary, under a bold title. The first {@code unfolded} items are visible, and the rest are in a
     * collapsed block.
     */
    record Listed(String title, List<Line> lines, int unfolded) implements Block {
        @Override
        public String markdown(Predicate<Line> kept) {
            List<Line> shown = lines.stream().filter(kept).toList();
            if (shown.isEmpty()) {
                return "";
            }
            // Hiding just one or two list items in a collapsed block would save no room, so they stay visible.
            int open = shown.size() <= unfolded + 2 ? shown.size() : unfolded;
            String list = (title.isEmpty() ? "" : "**" + title + "**\n\n") + join(shown.subList(0, open));
            if (open == shown.size()) {
                return list;
            }
            return list + "\n"
                    + new Folded((shown.size() - open) + " more", shown.subList(open, shown.size())).markdown(kept);
        }
    }

    /**
     * A collapsed list in the summary, of which only the title shows until the reader opens it. The title is not
     * escaped, so it must be relnotes' own text and hold no HTML.
     */
    record Folded(String title, List<Line> lines) implements Block {
        @Override
        public String markdown(Predicate<Line> kept) {
            List<Line> shown = lines.stream().filter(kept).toList();
            if (shown.isEmpty()) {
                return lines.isEmpty() ? "" : title + ".\n";
            }
            return "<details><summary>" + title + "</summary>\n\n" + join(shown) + "\n</details>\n";
        }
    }

    private static String join(List<Line> lines) {
        StringBuilder list = new StringBuilder();
        lines.forEach(line -> list.append(line.markdown));
        return list.toString();
    }
}
