package dev.relnotes.outline;

/** Tells Markdown from text copied out of a browser. */
final class MarkdownSigns {
    /** Copied code has "# comments" and stray backticks, so a few signs in a long text settle nothing. */
    private static final int LINES_PER_SIGN = 10;

    private static final int LINES_PER_BULLET = 5;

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
                    || typographic && line.contains("](http")) {
                return true;
            }
            typographicBullets |= typographic;
            bullets += Lines.markerEnd(line, 0) > 0 ? 1 : 0;
            signs += hasSign(line) || Lines.isHeading(line) && headsNotes(lines, i) ? 1 : 0;
        }
        return !typographicBullets
                && signs > 0
                && (signs * LINES_PER_SIGN >= written || bullets * LINES_PER_BULLET >= written);
    }

    private static boolean hasSign(String line) {
        return Lines.isRule(line)
                || line.contains("](")
                || line.contains("]: ")
                || line.contains("`")
                || line.contains("**")
                || line.contains("*[")
                || line.contains("</")
                || line.contains("<!--")
                || line.startsWith("> ")
                || line.contains("\\_");
    }

    private static boolean headsNotes(Lines lines, int heading) {
        char below = lines.first(heading + 1);
        return below == '\n' && heading + 2 < lines.count() || below == '-' || below == '*';
    }
}
