package dev.relnotes.parse;

import dev.relnotes.outline.Text;
import java.util.HexFormat;
import java.util.List;
import java.util.Objects;

/** Writes a {@link Text} as Markdown that reads back as the same words. */
final class InlineMarkdown {
    private final StringBuilder out;
    private final String plain;
    private final char[] chars;
    private final String lineBreak;

    private InlineMarkdown(StringBuilder out, String plain, String lineBreak) {
        this.out = out;
        this.plain = plain;
        this.chars = plain.toCharArray();
        this.lineBreak = lineBreak;
    }

    static void append(StringBuilder out, Text text, String lineBreak) {
        InlineMarkdown writer = new InlineMarkdown(out, text.plain(), lineBreak);
        List<Text.Run> runs = text.runs();
        int at = 0;
        for (int i = 0; i < runs.size(); i++) {
            Text.Run run = runs.get(i);
            String url = run.url();
            writer.escaped(at, run.start());
            if (url != null && (i == 0 || !continues(runs.get(i - 1), run))) {
                writer.openLink();
            }
            writer.styled(run);
            if (url != null && (i + 1 == runs.size() || !continues(run, runs.get(i + 1)))) {
                writer.closeLink(url);
            }
            at = run.end();
        }
        writer.escaped(at, text.length());
    }

    private static boolean continues(Text.Run before, Text.Run after) {
        return before.end() == after.start() && Objects.equals(before.url(), after.url());
    }

    /** Enough backticks to enclose the code. */
    static String ticksAround(String code, int least) {
        int longest = 0;
        int run = 0;
        for (int i = 0; i < code.length(); i++) {
            run = code.charAt(i) == '`' ? run + 1 : 0;
            longest = Math.max(longest, run);
        }
        return "`".repeat(Math.max(least, longest + 1));
    }

    private void openLink() {
        if (!out.isEmpty() && out.charAt(out.length() - 1) == '!') {
            out.insert(out.length() - 1, '\\');
        }
        out.append('[');
    }

    private void closeLink(String url) {
        out.append("](");
        for (char c : url.toCharArray()) {
            if (c <= ' ' || c == '(' || c == ')' || c == '<' || c == '\\') {
                out.append('%').append(HexFormat.of().withUpperCase().toHexDigits((byte) c));
            } else {
                out.append(c);
            }
        }
        out.append(')');
    }

    private void styled(Text.Run run) {
        int start = run.start();
        int end = run.end();
        while (start < end && plain.charAt(start) <= ' ') {
            start++;
        }
        while (end > start && plain.charAt(end - 1) <= ' ') {
            end--;
        }
        escaped(run.start(), start);
        String marks = start < end && standsFree(start, end) ? marks(run.style()) : "";
        out.append(marks);
        if ((run.style() & Text.CODE) != 0 && start < end && (out.isEmpty() || out.charAt(out.length() - 1) != '`')) {
            String code = plain.substring(start, end).replace('\n', ' ');
            String ticks = ticksAround(code, 1);
            String padding = ticks.length() > 1 ? " " : "";
            out.append(ticks).append(padding).append(code).append(padding).append(ticks);
        } else {
            escaped(start, end);
        }
        for (int i = marks.length() - 1; i >= 0; i--) {
            out.append(marks.charAt(i));
        }
        escaped(end, run.end());
    }

    /** Emphasis that touches a word or other emphasis may not read back as such, so it is left off. */
    private boolean standsFree(int start, int end) {
        char before = out.isEmpty() ? ' ' : out.charAt(out.length() - 1);
        return (start == 0 || " \n([".indexOf(before) >= 0)
                && (end == plain.length() || " \n.,:;)!?".indexOf(plain.charAt(end)) >= 0);
    }

    private static String marks(int style) {
        return style <= Text.CODE
                ? ""
                : ((style & Text.STRUCK) != 0 ? "~~" : "")
                        + ((style & Text.STRONG) != 0 ? "**" : "")
                        + ((style & Text.EMPHASIS) != 0 ? "*" : "");
    }

    private void escaped(int from, int to) {
        int copied = from;
        for (int at = from; at < to; at++) {
            char c = chars[at];
            if (c >= 'a' && c <= 'z' || c == ' ') {
                continue;
            }
            if (c == '\n' || needsEscape(c, at)) {
                out.append(chars, copied, at - copied).append(c == '\n' ? lineBreak : "\\");
                copied = c == '\n' ? at + 1 : at;
            }
        }
        out.append(chars, copied, to - copied);
    }

    private boolean needsEscape(char c, int at) {
        char next = at + 1 < plain.length() ? plain.charAt(at + 1) : ' ';
        return switch (c) {
            case '\\', '`', '*', '[', ']', '<' -> true;
            case '_' -> at == 0 || !Character.isLetterOrDigit(plain.charAt(at - 1)) || !Character.isLetterOrDigit(next);
            case '~' -> next == '~' || at > 0 && plain.charAt(at - 1) == '~';
            case '&' -> Character.isLetter(next) || next == '#';
            case '>' -> at == 0;
            case '#', '-', '+' ->
                at == 0
                        && (next == ' '
                                || next == c && !Character.isLetter(plain.charAt(Math.min(2, plain.length() - 1))));
            case '.', ')' -> at > 0 && next == ' ' && RepoLink.digitsEnd(plain, 0) == at;
            default -> false;
        };
    }
}
