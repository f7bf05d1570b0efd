package dev.relnotes.outline;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The content of one paragraph or heading: the plain text that a reader sees, and which parts of it are code, links or
 * emphasis. Rules that work on the plain text give the same answer for Markdown and for the same notes copied from a
 * browser.
 */
public final class Text {
    public static final int CODE = 1;
    public static final int STRONG = 2;
    public static final int EMPHASIS = 4;
    public static final int STRUCK = 8;
    /**
     * A text style that marks words as a person's name. Unlike bold or code, it does not come from markup, but is set
     * by the parser when it recognises an author.
     */
    public static final int PERSON = 16;

    /** Marks the alternative text of an image, which stands in the image's place. */
    public static final int IMAGE = 32;

    public static final Text EMPTY = new Text("", List.of());

    /** A part of the text that has one style and at most one link. A text's runs are in order and never overlap. */
    public record Run(
            int start, int end, int style, @Nullable String url) {}

    private static final Run UNSTYLED = new Run(0, 0, 0, null);

    private final String plain;
    private final List<Run> runs;
    private final boolean warned;

    Text(String plain, List<Run> runs) {
        this(plain, runs, false);
    }

    private Text(String plain, List<Run> runs, boolean warned) {
        this.warned = warned;
        this.plain = plain;
        this.runs = runs;
    }

    public static Text of(String plain) {
        TextBuilder builder = new TextBuilder();
        builder.append(plain, 0, null);
        return builder.build();
    }

    /** Creates the text of a code block, keeping its spaces and line breaks. */
    static Text code(String code) {
        return new Text(code, List.of(new Run(0, code.length(), CODE, null)));
    }

    /**
     * Returns the text without markup. It has {@code \n} where the input broke a line, and any other run of white space
     * is one space.
     */
    public String plain() {
        return plain;
    }

    /** The plain text followed by the addresses of its links, for a search that must see both. */
    public String withAddresses() {
        StringBuilder all = new StringBuilder(plain);
        for (Run run : runs) {
            all.append(' ').append(Objects.requireNonNullElse(run.url, ""));
        }
        return all.toString();
    }

    /**
     * Whether the place of this text makes it a warning, as a box such as ":::warning" does. Any slice of the text
     * gives the same answer.
     */
    public boolean warned() {
        return warned;
    }

    Text asWarning() {
        return new Text(plain, runs, true);
    }

    public String oneLine() {
        return plain.replace('\n', ' ');
    }

    public List<Run> runs() {
        return runs;
    }

    public int length() {
        return plain.length();
    }

    public boolean isEmpty() {
        return plain.isEmpty();
    }

    /** Whether the text is made of images alone, as a row of badges is. */
    public boolean isOnlyImages() {
        return !isEmpty() && IntStream.range(0, length()).allMatch(at -> plain.charAt(at) <= ' ' || has(at, IMAGE));
    }

    public boolean has(int index, int style) {
        return (runAt(index).style & style) != 0;
    }

    public @Nullable String urlAt(int index) {
        return runAt(index).url;
    }

    private Run runAt(int index) {
        int run = firstRunEndingAfter(index);
        return run < runs.size() && runs.get(run).start <= index ? runs.get(run) : UNSTYLED;
    }

    /**
     * Returns the offset at which a style such as bold, which applies at the offset {@code from}, ends. If the text
     * does not have that style there, it returns {@code from}.
     */
    public int styledTo(int from, int style) {
        int end = from;
        for (int i = firstRunEndingAfter(from); i < runs.size(); i++) {
            Run run = runs.get(i);
            if (run.start > end || (run.style & style) == 0) {
                break;
            }
            end = run.end;
        }
        return end;
    }

    public Text from(int start) {
        return slice(start, plain.length());
    }

    /** Returns the part of the text between two offsets, with its styles and links, and without space at either end. */
    public Text slice(int from, int to) {
        int start = from;
        int end = to;
        while (start < end && plain.charAt(start) <= ' ') {
            start++;
        }
        while (end > start && plain.charAt(end - 1) <= ' ') {
            end--;
        }
        if (start == 0 && end == plain.length()) {
            return this;
        }
        List<Run> kept = new ArrayList<>(2);
        for (int i = firstRunEndingAfter(start); start < end && i < runs.size() && runs.get(i).start < end; i++) {
            Run run = runs.get(i);
            kept.add(new Run(Math.max(run.start, start) - start, Math.min(run.end, end) - start, run.style, run.url));
        }
        return new Text(plain.substring(start, end), kept, warned);
    }

    /** Returns a copy of the text in which the given range has only the given style, such as bold, and no link. */
    public Text styled(int from, int to, int style) {
        return with(new Run(from, to, style, null));
    }

    /** Returns a copy of the text in which the given range links to this address, and is not bold, italic or code. */
    public Text linked(int from, int to, String url) {
        return with(new Run(from, to, 0, url));
    }

    private Text with(Run added) {
        List<Run> all = new ArrayList<>(runs);
        all.removeIf(run -> run.start < added.end && run.end > added.start);
        all.add(added);
        all.sort(Comparator.comparingInt(Run::start));
        return new Text(plain, all, warned);
    }

    /** Splits the text at each occurrence of the sign. Inside a code span, only a line break splits it. */
    public List<Text> split(char sign) {
        List<Text> parts = new ArrayList<>();
        int start = 0;
        for (int at = plain.indexOf(sign); at >= 0; at = plain.indexOf(sign, at + 1)) {
            if (sign == '\n' || !has(at, CODE)) {
                parts.add(slice(start, at));
                start = at + 1;
            }
        }
        parts.add(from(start));
        return parts;
    }

    /** Joins this text and another with a separator between them. The separator is left out if either text is empty. */
    public Text join(String separator, Text other) {
        if (isEmpty() || other.isEmpty()) {
            return isEmpty() ? other : this;
        }
        int shift = plain.length() + separator.length();
        List<Run> joined = new ArrayList<>(runs);
        for (Run run : other.runs) {
            joined.add(new Run(run.start + shift, run.end + shift, run.style, run.url));
        }
        return new Text(plain + separator + other.plain, joined, warned || other.warned);
    }

    private int firstRunEndingAfter(int index) {
        int low = 0;
        int high = runs.size();
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (runs.get(middle).end <= index) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }
}
