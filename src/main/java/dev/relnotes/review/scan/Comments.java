package dev.relnotes.review.scan;

/** Removes the comments from a configuration file. Their line breaks stay, so that every line keeps its number. */
final class Comments {
    private Comments() {}

    static String removedFrom(String text, FileKind kind) {
        StringBuilder out = new StringBuilder(text.length());
        char quote = 0;
        for (int at = 0; at < text.length(); ) {
            String closing = quote == 0 ? closingOfCommentAt(text, at, kind) : "";
            if (!closing.isEmpty()) {
                int close = text.indexOf(closing, at);
                int end = close < 0 ? text.length() : close;
                out.append(text.substring(at, end).replaceAll("[^\n]++", ""));
                at = end;
                continue;
            }
            char sign = text.charAt(at);
            boolean opensQuote = sign == '"' || (sign == '\'' && startsWord(text, at));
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

    /** The signs that will close the comment that opens at this place, or "" if none opens here. */
    private static String closingOfCommentAt(String text, int at, FileKind kind) {
        if (startsWord(text, at) && (text.startsWith("#", at) || text.startsWith("//", at))) {
            return "\n";
        }
        boolean inTemplate = text.startsWith("{{", at - 2) || text.startsWith("{{- ", at - 4);
        if (text.startsWith("/*", at) && (kind.hasBlockComments() || inTemplate)) {
            return "*/";
        }
        return text.startsWith("<!--", at) ? "-->" : "";
    }

    private static boolean startsWord(String text, int at) {
        return at == 0 || text.charAt(at - 1) <= ' ';
    }
}
