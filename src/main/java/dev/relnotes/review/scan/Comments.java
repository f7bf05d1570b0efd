package dev.relnotes.review.scan;

/** Blanks the comments of configuration files, and keeps their lines. */
final class Comments {
    private Comments() {}

    /** @param hasBlocks whether the language has block comments; elsewhere their signs are a glob's */
    static String removedFrom(String text, boolean hasBlocks) {
        StringBuilder out = new StringBuilder(text.length());
        char quote = 0;
        for (int at = 0; at < text.length(); ) {
            char c = text.charAt(at);
            boolean afterSpace = at == 0 || text.charAt(at - 1) <= ' ';
            int end = quote == 0 ? commentEnd(text, at, afterSpace, hasBlocks) : at;
            if (end > at) {
                text.substring(at, end).chars().filter(sign -> sign == '\n').forEach(sign -> out.append('\n'));
                at = end;
                continue;
            }
            if (c == '\n' || c == quote) {
                quote = 0;
            } else if (quote == 0 && (c == '"' || c == '\'' && afterSpace)) {
                quote = c;
            }
            out.append(c);
            at++;
        }
        return out.toString();
    }

    /** Where the comment that starts here ends; {@code at} if none does. */
    private static int commentEnd(String text, int at, boolean afterSpace, boolean hasBlocks) {
        char c = text.charAt(at);
        String close = null;
        if (afterSpace && (c == '#' || c == '/' && text.startsWith("//", at))) {
            close = "\n";
        } else if (c == '/'
                && text.startsWith("/*", at)
                && (hasBlocks || text.startsWith("{{", at - 2) || text.startsWith("{{- ", at - 4))) {
            close = "*/";
        } else if (c == '<' && text.startsWith("<!--", at)) {
            close = "-->";
        }
        int end = close == null ? at : text.indexOf(close, at);
        return end < 0 ? text.length() : end;
    }
}
