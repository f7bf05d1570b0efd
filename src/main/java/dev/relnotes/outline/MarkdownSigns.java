package dev.relnotes.outline;

/** Tells Markdown from text copied out of a browser. */
final class MarkdownSigns {
    private MarkdownSigns() {}

    static boolean presentIn(Lines lines) {
        boolean typographicBullets = false;
        boolean weakSigns = false;
        boolean leading = true;
        for (int i = 0; i < lines.count(); i++) {
            String line = lines.content(i);
            if (line.isEmpty()) {
                continue;
            }
            boolean heading = Lines.isHeading(line);
            boolean underlined = lines.first(i + 1) == '=' && Lines.isRule(lines.content(i + 1));
            // Copied code has "# comments" and stray backticks, so after a "•" only "##" settles it.
            if (leading && (heading || line.startsWith("<!--"))
                    || line.startsWith("## ")
                    || line.startsWith("### ")
                    || underlined) {
                return true;
            }
            leading = false;
            if (Lines.isTypographicBullet(line.charAt(0))) {
                typographicBullets = true;
                if (line.contains("](http")) {
                    return true;
                }
            }
            weakSigns = weakSigns
                    || heading
                    || Lines.isRule(line)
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
        return weakSigns && !typographicBullets;
    }
}
