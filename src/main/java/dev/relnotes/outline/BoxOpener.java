package dev.relnotes.outline;

import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The line with which a site generator opens a box, such as {@code :::warning Fuel first}.
 *
 * @param kind the word for its kind, in lower case, such as "warning" or "tip"
 * @param title its title, or an empty string
 * @param rest the content that follows on the same line
 * @param sign the colons, the backticks or the name of the tag, which the closing line repeats
 */
record BoxOpener(Syntax syntax, String kind, String title, String rest, String sign) {
    /** A family of generators. Each pattern has the groups {@code sign}, {@code options} and {@code rest}. */
    enum Syntax {
        /** Docusaurus, VitePress, Quarto and MyST write ":::warning", Nuxt "::warning" and MkDocs "/// warning". */
        COLONS("(?<sign>:{2,}+|/{3,}+) ?(?<options>[{A-Za-z].*+)(?<rest>)", "^%s$"),
        /** MyST writes a box as a code fence whose language is "{warning}". */
        FENCE("(?<sign>`{3,}+)(?<options>\\{[a-z]++}.*+)(?<rest>)", "^%s$"),
        /** MkDocs writes "!!! warning" or "??? warning", and indents the content. */
        INDENTED("(?<sign>!!!|\\?\\?\\?\\+?) ?(?<options>[A-Za-z].*+)(?<rest>)", "$"),
        /** Hugo and Docsy write a shortcode with the name "warning", or "alert" with color="warning". */
        SHORTCODE("\\{\\{[<%] ?(?<options>(?<sign>[\\w-]++).*?) ?[>%]}}(?<rest>.*+)", "\\{\\{[<%%] ?/ ?%s ?[>%%]}}$"),
        /** Jekyll, GitBook and Markdoc write a Liquid tag with the name "warning", or "hint" with style="warning". */
        LIQUID("\\{%-? ?(?<options>(?<sign>[\\w-]++).*?) ?-?%}(?<rest>.*+)", "\\{%%-? ?(?:end|/)%s ?-?%%}$"),
        /** MDX has components such as {@code <Callout type="warning">}, and HTML has {@code <div class="warning">}. */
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

    /** The first word of the options, and what follows it: "warning[Fuel]", "{warning} Fuel" or "warning | Fuel". */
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

    /** A title makes a warning of any box if it is "Warning" or "Breaking changes", but not "A new warning". */
    private static boolean isWarningTitle(String title) {
        return Box.namesWarning(title.replaceFirst("(?i) changes?$", "")) && title.matches("(?i)\\S++(?: changes?)?");
    }

    private static String firstGroup(Pattern pattern, String text) {
        Matcher match = pattern.matcher(text);
        return match.find() ? match.group(1) : "";
    }

    /** Finds the closing tag at the end of a line. */
    Pattern closer() {
        return Pattern.compile(syntax.closer.formatted(Pattern.quote(sign)));
    }

    /** Whether a line opens something that has the same closing tag, and so must be closed first. */
    boolean opensLike(String line) {
        Matcher match = syntax.opener.matcher(line);
        return match.matches() && match.group("sign").equals(sign);
    }

    boolean warns() {
        return kind.equals("warning");
    }

    /** The label as GitHub writes it, such as "[!WARNING]", with the title if that says more than the label. */
    String label() {
        String label = "[!" + kind.toUpperCase(Locale.ROOT) + "]";
        return title.isEmpty() || title.equalsIgnoreCase(kind) ? label : label + " " + title;
    }
}
