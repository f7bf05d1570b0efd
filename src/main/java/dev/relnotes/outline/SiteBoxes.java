package dev.relnotes.outline;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * Finds warning and note boxes in Markdown. A site generator's own syntax for them, such as ":::warning", is rewritten
 * as plain Markdown under a label such as "[!WARNING]". Each line stays one line, so line numbers stay true.
 */
final class SiteBoxes {
    /**
     * A warning or note box, such as ":::warning", that is not closed within this many lines is taken to hold only its
     * first paragraph.
     */
    private static final int MAX_LINES = 200;

    /**
     * The characters with which a warning box, a note box or a code fence can start in Markdown. Lines that start with
     * any other character are skipped.
     */
    private static final String OPENING_SIGNS = ":/!?{<>`~";

    /**
     * Matches the start of a warning or note box that is written as a quotation: GitHub's "[!WARNING]" or a bold
     * "Warning", after the quotation sign or after Terraform's "~>".
     */
    private static final Pattern QUOTED =
            Pattern.compile("~?> ?(?:\\[!(\\w++)]|\\*\\*(\\w++)(?::\\*\\*|\\*\\*(?::|$)))");

    /** The Terraform registry marks a warning with "!>", and so does docsify. */
    private static final String WARNING_ARROW = "!> ";

    /**
     * Matches a line such as "{: .warning }", with which a Jekyll site gives a CSS class to the paragraph above or
     * below it.
     */
    private static final Pattern CLASS_LINE = Pattern.compile("\\{: ?\\.[^}]*+}");

    private static final Pattern MYST_OPTION = Pattern.compile(":[\\w-]++:(?: .*+)?");

    private final Lines lines;
    private final Fences fences;
    private final Map<Integer, String> rewritten = new HashMap<>();
    private final List<Box> boxes = new ArrayList<>();

    private SiteBoxes(Lines lines) {
        this.lines = lines;
        this.fences = new Fences(lines);
    }

    static BoxedLines of(Lines lines) {
        SiteBoxes reader = new SiteBoxes(lines);
        int at = 0;
        while (at < lines.count()) {
            at = reader.read(at) + 1;
        }
        if (reader.rewritten.isEmpty()) {
            return new BoxedLines(lines, reader.boxes);
        }
        List<String> markdown = IntStream.range(0, lines.count())
                .mapToObj(line -> reader.rewritten.getOrDefault(line, lines.written(line)))
                .toList();
        return new BoxedLines(lines.rewritten(markdown), reader.boxes);
    }

    /**
     * Records the warning or note box that starts at this line, if any, and returns the index of the last line that was
     * dealt with. A code block is skipped whole, since box syntax inside it is only an example.
     */
    private int read(int at) {
        boolean erased = rewritten.containsKey(at) && rewritten.get(at).isBlank();
        if (erased || OPENING_SIGNS.indexOf(lines.first(at)) < 0) {
            return at;
        }
        String content = lines.content(at);
        Optional<BoxOpener> opener = BoxOpener.of(content);
        Matcher quoted = QUOTED.matcher(content);
        if (opener.isPresent()) {
            open(at, opener.get());
        } else if (Fences.length(content) > 0) {
            return Math.max(at, fences.end(at, lines.indent(at) > 0));
        } else if (quoted.lookingAt() && (at == 0 || lines.first(at - 1) != '>')) {
            add(at, endOfQuotation(at), Box.namesWarning(quoted.group()));
        } else if (content.startsWith(WARNING_ARROW)) {
            write(at, Alerts.WARNING + content.substring(2));
        } else if (CLASS_LINE.matcher(content).matches()) {
            classLine(at, content);
        }
        return at;
    }

    private void open(int at, BoxOpener opener) {
        Matcher closedAtOnce = opener.closer().matcher(opener.rest());
        int last = at;
        String rest = opener.rest();
        if (opener.syntax() == BoxOpener.Syntax.INDENTED) {
            last = outdentContent(at);
        } else if (closedAtOnce.find()) {
            rest = rest.substring(0, closedAtOnce.start());
        } else {
            last = close(at, opener);
        }
        boolean warns = opener.warns();
        for (int line = at + 1;
                line < last && MYST_OPTION.matcher(lines.content(line)).matches();
                line++) {
            warns |= Box.namesWarning(lines.content(line));
            write(line, "");
        }
        String label = opener.label();
        boolean titleOverContent = !label.endsWith("]") && (last > at || !rest.isEmpty());
        write(at, (titleOverContent ? label.replaceFirst("[.:!]?$", ":") : label) + " " + rest);
        add(at, last, warns);
    }

    /**
     * Removes the indentation from the content of an MkDocs box such as "!!! warning", which Markdown would otherwise
     * read as code. Returns the index of the box's last line.
     */
    private int outdentContent(int open) {
        int last = lines.lastIndentedPast(lines.indent(open), open);
        if (last == open) {
            return endOfParagraph(open);
        }
        outdent(open, last);
        return last;
    }

    /**
     * Finds the tag that closes a warning or note box, such as ":::", removes it, and returns the index of its line.
     */
    private int close(int open, BoxOpener opener) {
        Pattern closingTag = opener.closer();
        int nested = 0;
        for (int at = open + 1; at < Math.min(lines.count(), open + MAX_LINES); at++) {
            String content = lines.content(at);
            Matcher closer = closingTag.matcher(content);
            boolean closes = closer.find();
            if (closes && nested == 0) {
                outdent(open, at);
                write(at, content.substring(0, closer.start()).strip());
                return at;
            }
            if (opener.opensLike(content)) {
                nested++;
            }
            if (closes) {
                nested--;
            }
        }
        return endOfParagraph(open);
    }

    /**
     * Removes indentation from the content of a warning or note box, so that it lines up with the line that opens the
     * box.
     */
    private void outdent(int open, int last) {
        int first = open + 1;
        while (first < last && lines.isBlank(first)) {
            first++;
        }
        int shift = Math.max(0, lines.indent(first) - lines.indent(open));
        for (int at = first; at <= last; at++) {
            int indent = Math.max(indentOf(open), indentOf(at) - shift);
            rewritten.put(
                    at,
                    " ".repeat(indent)
                            + rewritten.getOrDefault(at, lines.content(at)).strip());
        }
    }

    private void classLine(int at, String content) {
        write(at, "");
        if (!Box.namesWarning(content)) {
            return;
        }
        if (lines.isBlank(at - 1)) {
            add(at, endOfParagraph(at), true);
            return;
        }
        int first = at;
        while (!lines.isBlank(first - 1) && at - first < MAX_LINES && !Lines.isHeading(lines.content(first - 1))) {
            first--;
        }
        add(first, first == at ? endOfParagraph(at) : at, true);
    }

    private int endOfQuotation(int first) {
        int last = first;
        while (lines.first(last + 1) == '>') {
            last++;
        }
        return last;
    }

    private int endOfParagraph(int first) {
        int last = first;
        while (!lines.isBlank(last + 1) && last - first < MAX_LINES && !Lines.isHeading(lines.content(last + 1))) {
            last++;
        }
        return last;
    }

    /**
     * Returns a line's current indentation, which is less than the original if it was reduced for an enclosing warning
     * or note box.
     */
    private int indentOf(int at) {
        String line = rewritten.get(at);
        return line == null
                ? lines.indent(at)
                : line.length() - line.stripLeading().length();
    }

    private void write(int at, String content) {
        rewritten.put(at, " ".repeat(indentOf(at)) + content);
    }

    private void add(int first, int last, boolean warns) {
        boxes.add(new Box(lines.number(first), lines.number(last), warns));
    }
}
