package dev.relnotes.review.scan;

import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Removes the comments from a file whose language is not known. Anything that may not be a comment is kept, such as a
 * block comment that is never closed, or the slash and star in a glob.
 */
final class Comments {
    private final String text;
    private final Set<String> neverClosed = new HashSet<>();

    private Comments(String text) {
        this.text = text;
    }

    /** Returns a file's lines without their comments. No line is dropped, so the line numbers stay the same. */
    static List<String> removedFrom(Content content) {
        return new Comments(content.text()).removed().lines().toList();
    }

    private String removed() {
        StringBuilder out = new StringBuilder(text.length());
        char quote = 0;
        for (int at = 0; at < text.length(); ) {
            int end = quote == 0 ? endOfCommentAt(at) : at;
            if (end > at) {
                out.append(text.substring(at, end).replaceAll("[^\n]++", ""));
                at = end;
                continue;
            }
            char sign = text.charAt(at);
            boolean opensQuote = sign == '"' || (sign == '\'' && startsWord(at));
            if (sign == '\n' || sign == quote) {
                quote = 0;
            } else if (quote == 0 && opensQuote) {
                quote = sign;
            }
            out.append(sign);
            at++;
        }
        return out.toString();
    }

    /**
     * Returns the position at which the comment that starts at {@code at} ends, or {@code at} itself if no comment
     * starts there.
     */
    private int endOfCommentAt(int at) {
        boolean opensIniComment = text.charAt(at) == ';' && startsLine(at);
        if (opensIniComment || (startsWord(at) && (text.startsWith("#", at) || text.startsWith("//", at)))) {
            int end = text.indexOf('\n', at);
            return end < 0 ? text.length() : end;
        }
        if (text.startsWith("/*", at) && (startsWord(at) || text.startsWith("{{", at - 2))) {
            return after("*/", at);
        }
        return text.startsWith("<!--", at) ? after("-->", at) : at;
    }

    private int after(String closing, int at) {
        int end = neverClosed.contains(closing) ? -1 : text.indexOf(closing, at + 2);
        if (end < 0) {
            neverClosed.add(closing);
            return at;
        }
        return end + closing.length();
    }

    private boolean startsWord(int at) {
        return at == 0 || text.charAt(at - 1) <= ' ';
    }

    private boolean startsLine(int at) {
        int before = at - 1;
        while (before >= 0 && (text.charAt(before) == ' ' || text.charAt(before) == '\t')) {
            before--;
        }
        return before < 0 || text.charAt(before) == '\n';
    }
}
