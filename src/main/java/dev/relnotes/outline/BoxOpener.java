package dev.relnotes.outline;

import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The line that opens a warning or note box in a documentation site's Markdown, such as {@code :::warning Fuel first}.
 *
 * @param kind the kind of box, in lower case, such as "warning" or "tip"
 * @param title the box's title, or an empty string
 * @param rest the content that follows on the same line
 * @param sign the colons, the backticks or the name of the tag, which the closing line repeats
 */
record BoxOpener(Syntax syntax, String kind, String title, String rest, String sign) {
    /**
     * The ways in which documentation site generators write a warning or note box. Each has a regular expression for
     * the opening line, with the groups {@code sign}, {@code options} and {@code rest}.
     */
    enum Syntax {
        /**
         * The site generators Docusaurus, VitePress, Quarto and MyST open a warning box with ":::warning", Nuxt with
         * "::warning" and MkDocs with "/// warning".
         */
        COLONS("(?<sign>:{2,}+|/{3,}+) ?(?<options>[{A-Za-z].*+)(?<rest>)", "^%s$"),
        /** MyST, the Markdown dialect of Sphinx, writes a warning box as a code fence whose language is "{warning}". */
        FENCE("(?<sign>`{3,}+)(?<options>\\{[a-z]++}.*+)(?<rest>)", "^%s$"),
        /**
         * The site generator MkDocs opens a warning box with "!!! warning" or "??? warning", and indents the box's
         * content.
         */
        INDENTED("(?<sign>!!!|\\?\\?\\?\\+?) ?(?<options>[A-Za-z].*+)(?<rest>)", "$"),
        /**
         * The site generator Hugo and its theme Docsy write a warning box as a shortcode named "warning", or named
         * "alert" with color="warning".
         */
        SHORTCODE("\\{\\{[<%] ?(?<options>(?<sign>[\\w-]++).*?) ?[>%]}}(?<rest>.*+)", "\\{\\{[<%%] ?/ ?%s ?[>%%]}}$"),
        /**
         * The site generators Jekyll, GitBook and Markdoc write a warning box as a Liquid tag named "warning", or named
         * "hint" with style="warning".
         */
        LIQUID("\\{%-? ?(?<options>(?<sign>[\\w-]++).*?) ?-?%}(?<rest>.*+)", "\\{%%-? ?(?:end|/)%s ?-?%%}$"),
        /**
         * A warning box may be an element: {@code <Callout type="warning">} in MDX, or {@code <div class="warning">} in
         * HTML.
         */
        ELEMENT("<(?<options>(?<sign>[A-Z]\\w++|div|aside)(?: [^>]*+)?)>(?<rest>.*+)", "</%s>$");

        private final Pattern opener;
        private final String closer;

        Syntax(String opener, String closer) {
            this.opener = Pattern.compile(opener);
            this.closer = closer;
        }
    }

    private static final Pattern KIND = Pattern.compile("(?i)\\b(?:note|info|tip|important|success)\\b");
    private static final Pattern FRAME =
            Pattern.compile("(?i)\\b(?:alert|admonition|callout|hint|notice|aside|banner|pageinfo)\\b");
    private static final Pattern TITLE_OPTION = Pattern.compile("\\btitle=[\"']([^\"']*+)");
    private static final Pattern CONTENT_OPTION = Pattern.compile("\\bcontent=\"([^\"]*+)");

    /**
     * Splits the line that opens a warning or note box into the box's kind and its title. "warning[Fuel]", "{warning}
     * Fuel" and "warning | Fuel" all have the title "Fuel".
     */
    private static final Pattern NAME_AND_TITLE =
            Pattern.compile("(\\{[^}]*+}|[\\w-]++(?:\\{[^}]*+})?)[ |\\[\"]*+(.*?)[]\"]?");

    static Optional<BoxOpener> of(String line) {
        for (Syntax syntax : Syntax.values()) {
            Matcher match = syntax.opener.matcher(line);
            if (match.matches()) {
                return of(syntax, match);
            }
        }
        return Optional.empty();
    }

    private static Optional<BoxOpener> of(Syntax syntax, Matcher match) {
        String options = match.group("options");
        String title = firstGroup(TITLE_OPTION, options);
        String type = CONTENT_OPTION
                .matcher(TITLE_OPTION.matcher(options).replaceAll(""))
                .replaceAll("");
        Matcher named = NAME_AND_TITLE.matcher(options);
        boolean titleFollowsName = syntax == Syntax.COLONS || syntax == Syntax.FENCE || syntax == Syntax.INDENTED;
        if (titleFollowsName && title.isEmpty() && named.matches()) {
            type = named.group(1);
            title = named.group(2);
        }
        Matcher kind = KIND.matcher(type);
        boolean harmless = kind.find();
        if (!harmless && !Box.namesWarning(type) && !FRAME.matcher(type).find()) {
            return Optional.empty();
        }
        String word = harmless ? kind.group().toLowerCase(Locale.ROOT) : "note";
        if (Box.namesWarning(type) || isWarningTitle(title)) {
            word = "warning";
        }
        String rest = firstGroup(CONTENT_OPTION, options) + match.group("rest").strip();
        return Optional.of(new BoxOpener(syntax, word, title, rest, match.group("sign")));
    }

    /**
     * Whether a note box's title makes it a warning box. The titles "Warning" and "Breaking changes" do, but "A new
     * warning" does not.
     */
    private static boolean isWarningTitle(String title) {
        return Box.namesWarning(title.replaceFirst("(?i) changes?$", "")) && title.matches("(?i)\\S++(?: changes?)?");
    }

    private static String firstGroup(Pattern pattern, String text) {
        Matcher match = pattern.matcher(text);
        return match.find() ? match.group(1) : "";
    }

    /** Returns a pattern that finds the end of this warning or note box, such as ":::", at the end of a line. */
    Pattern closer() {
        return Pattern.compile(syntax.closer.formatted(Pattern.quote(sign)));
    }

    /**
     * Whether a line opens a nested box or element with the same closing tag as this box. The next closing tag then
     * belongs to the nested one.
     */
    boolean opensLike(String line) {
        Matcher match = syntax.opener.matcher(line);
        return match.matches() && match.group("sign").equals(sign);
    }

    boolean warns() {
        return kind.equals("warning");
    }

    /**
     * Returns the label of this warning or note box as GitHub writes it, such as "[!WARNING]", followed by the box's
     * title unless that only repeats the label.
     */
    String label() {
        String label = "[!" + kind.toUpperCase(Locale.ROOT) + "]";
        return title.isEmpty() || title.equalsIgnoreCase(kind) ? label : label + " " + title;
    }
}
