package dev.relnotes.outline;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Rewrites the outlines of GNU NEWS files, whose headings are "* Release" and "** Topic", as Markdown. */
final class StarOutlineLines {
    private static final Pattern STARS = Pattern.compile("(\\*{1,4}) ++(.++)");
    private static final Pattern VERSION = Pattern.compile("\\d\\.\\d|\\?\\.\\?");

    private static final Pattern TITLE = Pattern.compile("(?:\\S++ ){0,5}?v?\\d++\\.\\d[\\w.-]*+(?: ?[-:(\\[].*+)?");

    private StarOutlineLines() {}

    static boolean recognises(Lines lines) {
        return !lines.contains("\n## ") && lines.contains("\n** ") && (lines.contains("\n* ") || lines.first(0) == '*');
    }

    /**
     * Converts a GNU NEWS file to Markdown. A line that starts with stars becomes a heading if it reads as a title, and
     * otherwise a bullet that holds the text below it.
     */
    static List<String> asMarkdown(Lines lines) {
        List<String> markdown = new ArrayList<>(lines.count());
        String margin = "";
        for (int at = 0; at < lines.count(); at++) {
            String content = lines.content(at);
            Matcher stars = STARS.matcher(lines.written(at));
            if (!stars.matches()) {
                // In a GNU NEWS file, a release's title may lack the star that other headings start with. It still ends
                // the bullet above it.
                boolean title = lines.indent(at) == 0
                        && lines.isBlank(at - 1)
                        && TITLE.matcher(content).matches();
                if (title) {
                    margin = "";
                }
                boolean listed = !margin.isEmpty() || Lines.markerEnd(content, 0) > 0 || !lines.isBlank(at - 1);
                markdown.add(margin + (listed ? lines.written(at) : content));
                continue;
            }
            int level = stars.group(1).length();
            String words = stars.group(2);
            boolean title = lines.isBlank(at + 1) && BareHeadings.looksLikeOne(words.replaceFirst(":$", ""));
            if (title || (level == 1 && VERSION.matcher(words).find())) {
                markdown.add("#".repeat(level + 1) + " " + words);
                margin = "";
            } else {
                markdown.add("- " + words);
                margin = "  ";
            }
        }
        return markdown;
    }
}
