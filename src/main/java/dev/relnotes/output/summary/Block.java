package dev.relnotes.output.summary;

import java.util.List;
import java.util.function.Predicate;

/** A piece of the summary's Markdown: a paragraph that is always written, or a list that a size limit may shorten. */
sealed interface Block {
    /** The Markdown, with only those lines that are kept. It ends in a newline, unless it is empty. */
    String markdown(Predicate<Line> kept);

    default List<Line> lines() {
        return List.of();
    }

    /**
     * A list item. Two lines with the same words are still two lines.
     *
     * <p>Under a size limit, the lines of the last {@link Section} go first.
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

    /** A list under a bold title. The lines after the first {@code unfolded} are folded away. */
    record Listed(String title, List<Line> lines, int unfolded) implements Block {
        @Override
        public String markdown(Predicate<Line> kept) {
            List<Line> shown = lines.stream().filter(kept).toList();
            if (shown.isEmpty()) {
                return "";
            }
            // Folding one or two lines away would save no room.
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
     * A list of which only the title shows until the reader opens it. The title is relnotes' own, and holds no HTML.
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
