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

    /** A deeper line that reads as a sentence is a change, and the paragraphs up to the next star are its details. */
    static List<String> asMarkdown(Lines lines) {
        List<String> markdown = new ArrayList<>(lines.count());
        String margin = "";
        for (int at = 0; at < lines.count(); at++) {
            String content = lines.content(at);
            Matcher stars = STARS.matcher(lines.indent(at) == 0 ? content : "");
            if (!stars.matches()) {
                // A release may be headed without a star.
                boolean title = lines.indent(at) == 0
                        && lines.isBlank(at - 1)
                        && TITLE.matcher(content).matches();
                margin = title ? "" : margin;
                boolean listed = !margin.isEmpty() || Lines.markerEnd(content, 0) > 0 || !lines.isBlank(at - 1);
                markdown.add(margin + (listed ? lines.written(at) : content));
                continue;
            }
            int level = stars.group(1).length();
            String words = stars.group(2);
            boolean title = lines.isBlank(at + 1) && BareHeadings.looksLikeOne(words.replaceFirst(":$", ""));
            boolean heading = title || level == 1 && VERSION.matcher(words).find();
            markdown.add((heading ? "#".repeat(level + 1) : "-") + " " + words);
            margin = heading ? "" : "  ";
        }
        return markdown;
    }
}
