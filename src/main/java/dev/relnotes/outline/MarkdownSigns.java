package dev.relnotes.outline;

import java.util.List;

/** Tells Markdown from text copied out of a browser. */
final class MarkdownSigns {
    /**
     * A text counts as Markdown only if it has Markdown syntax at least once in this many lines, since text copied from
     * a browser can have a stray backtick or "#".
     */
    private static final int LINES_PER_SIGN = 10;

    private static final int LINES_PER_BULLET = 5;
    private static final List<String> SIGNS = List.of("](", "]: ", "`", "**", "*[", "</", "<!--", "\\_");

    private MarkdownSigns() {}

    static boolean presentIn(Lines lines) {
        boolean typographicBullets = false;
        int written = 0;
        int bullets = 0;
        int signs = 0;
        for (int i = 0; i < lines.count(); i++) {
            String line = lines.content(i);
            if (line.isEmpty()) {
                continue;
            }
            boolean typographic = Lines.isTypographicBullet(line.charAt(0));
            boolean opening = written++ == 0 && (Lines.isHeading(line) || line.startsWith("<!--"));
            boolean underlined = lines.first(i + 1) == '=' && Lines.isRule(lines.content(i + 1));
            if (opening
                    || underlined
                    || line.startsWith("## ")
                    || line.startsWith("### ")
                    || (typographic && line.contains("](http"))) {
                return true;
            }
            typographicBullets |= typographic;
            if (Lines.markerEnd(line, 0) > 0) {
                bullets++;
            }
            if (hasSign(line) || (Lines.isHeading(line) && headsNotes(lines, i))) {
                signs++;
            }
        }
        return !typographicBullets
                && signs > 0
                && (signs * LINES_PER_SIGN >= written || bullets * LINES_PER_BULLET >= written);
    }

    private static boolean hasSign(String line) {
        return Lines.isRule(line) || line.startsWith("> ") || SIGNS.stream().anyMatch(line::contains);
    }

    private static boolean headsNotes(Lines lines, int heading) {
        char below = lines.first(heading + 1);
        return (below == '\n' && heading + 2 < lines.count()) || below == '-' || below == '*';
    }
}
