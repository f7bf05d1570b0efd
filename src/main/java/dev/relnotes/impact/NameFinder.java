package dev.relnotes.impact;

import static dev.relnotes.impact.Regex.anyOf;
import static dev.relnotes.impact.Regex.compileAny;

import dev.relnotes.outline.Text;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds names of settings in a text: code spans, quoted words, and words such as --flag or max_burn. */
public final class NameFinder {
    /** The name of a setting or flag that was found in a text, with the offsets at which it starts and ends. */
    record Found(String name, int start, int end) {}

    /**
     * Matches a placeholder in a setting's name, which the user replaces with a name of their own, as in {@code
     * gates.<name>.key}, "gates.{name}.key" or "gates.*.key".
     */
    private static final String PLACEHOLDER = "(?:<[\\w-]++>|\\$?\\{[\\w-]++}|\\[[\\w-]++]|\\*)";

    private static final String PATH_WITH_PLACEHOLDER = "[a-z][\\w.-]*+(?<=\\.)" + PLACEHOLDER + "\\.[a-z][\\w.-]*+";
    /** Passes over a word such as "the" or "Remove" at once, since most words of a sentence are no names. */
    static final String NO_ORDINARY_WORD = "(?![A-Za-z][a-z]*+[ ,])";

    private static final String QUOTED = "[\"'“](?<quoted>[\\w./*-]{2,80}+)[\"'”]";
    private static final String BARE =
            "(?<bare>" + PATH_WITH_PLACEHOLDER + "|--?[a-z][\\w.-]*[\\w*]|[A-Za-z][\\w.-]*+/?[\\w.*-]*+)";
    private static final Pattern WORD = Pattern.compile("(?<![\\w/.@#:=-])" + NO_ORDINARY_WORD + anyOf(QUOTED, BARE));

    private static final String FLAG = "--[a-z].*|-[a-z]++[.-][a-z].*";
    private static final String SNAKE_CASE = ".*[A-Za-z\\d]_[A-Za-z*].*";
    private static final String CAMEL_CASE = "[A-Za-z][a-z\\d]++[A-Z][a-z].*";
    private static final String API_VERSION = "v\\d++(?:alpha|beta)\\d++";
    private static final String DOTTED_PATH = "[a-z][\\w-]++\\.[a-z][\\w-]++[./][a-z].*|[a-z]{3,}+\\.[a-z]++[A-Z]\\w++";
    private static final Pattern OWN_SHAPE =
            compileAny(FLAG, SNAKE_CASE, CAMEL_CASE, API_VERSION, DOTTED_PATH, PATH_WITH_PLACEHOLDER);

    private static final Pattern NAME = Pattern.compile("[-.$]{0,2}+(?:<\\w++>\\.?|\\{\\w++}\\.)?[A-Za-z]"
            + "(?:[\\w./*<>\\[\\]-]|\\$?\\{[\\w-]++}|(?<=\\.)\\$|::(?=\\w))*+");
    private static final Pattern CLOSING_SIGNS = Pattern.compile("[./-]++$");
    private static final Pattern TWO_CAPITALISED_WORDS = Pattern.compile("(?:[A-Z][a-z]++){2}");
    private static final Pattern TYPE = Pattern.compile("(?:type|kind): [\\w-]++");

    /** A section of a TOML or an INI file, as in {@code [tank]}, and a key in one, as in {@code [tank] size}. */
    private static final Pattern SECTION = Pattern.compile("^\\[\\[?([A-Za-z][\\w.-]*+)]]?$");

    private static final Pattern SECTION_AND_KEY = Pattern.compile("^\\[\\[?([A-Za-z][\\w.-]*+)]]?[ .]?(?=[A-Za-z])");

    /**
     * Matches where a setting's name ends inside a code span, such as the "=" of "size=3". A brace ends the name before
     * a metric's labels, but not in "gates.{name}.key".
     */
    private static final Pattern KEY_END = Pattern.compile("=|: |:$|\\(|(?<=[A-Za-z\\d])\\{|\\{(?![\\w-]++})");

    private static final Pattern VALUE = compileAny(
            "v\\d++\\.\\d.*|-\\w|(?:CVE|GHSA)-.*",
            "(?i:true|false|null|nil|none|yes|no|on|off|default|string|int|bool)",
            "(?i:github|gitlab|openshift|javascript|typescript)");

    private NameFinder() {}

    /**
     * Whether a setting's name can be told from an ordinary word by its spelling alone, as "--pad" and "max_burn" can
     * and "size" cannot.
     */
    public static boolean isDistinct(String name) {
        return name.matches("-.*|.*(?:[\\w*][-_./][\\w*]|[a-z\\d][A-Z]|[a-z]\\d[a-z]).*|[A-Z]{6,}");
    }

    static List<Found> in(Text text) {
        List<Found> found = new ArrayList<>();
        for (Text.Run run : text.runs()) {
            if ((run.style() & Text.CODE) != 0) {
                inCode(text.plain().substring(run.start(), run.end()))
                        .ifPresent(name -> found.add(new Found(name, run.start(), run.end())));
            }
        }
        Matcher word = WORD.matcher(text.plain());
        while (word.find()) {
            if (!text.has(word.start(), Text.CODE) && text.urlAt(word.start()) == null) {
                inWord(word, text).ifPresent(name -> found.add(new Found(name, word.start(), word.end())));
            }
        }
        found.sort(Comparator.comparingInt(Found::start));
        return found;
    }

    private static Optional<String> inWord(Matcher word, Text text) {
        if (word.group("quoted") != null) {
            return Optional.of(word.group("quoted")).filter(NameFinder::isName);
        }
        return Optional.of(CLOSING_SIGNS.matcher(word.group("bare")).replaceFirst(""))
                .filter(name -> OWN_SHAPE.matcher(name).matches()
                        && !isProductName(name, text)
                        && !VALUE.matcher(name).matches());
    }

    /**
     * Whether a word such as "ZooKeeper" is a product's name and not a setting. It is taken for one if the same text
     * puts other names in code spans.
     */
    private static boolean isProductName(String name, Text text) {
        return TWO_CAPITALISED_WORDS.matcher(name).matches()
                && text.runs().stream().anyMatch(run -> (run.style() & Text.CODE) != 0);
    }

    /**
     * Returns the name of the setting in a code span. That is the whole span, the key of "key: value", or the first
     * flag of a command line.
     */
    private static Optional<String> inCode(String code) {
        if (TYPE.matcher(code).matches()) {
            // The key "type" is too common to search for in a user's files, so "type: steam" is kept whole as the
            // setting's name.
            return Optional.of(code);
        }
        String bare = code.replace("\"", "").replace("()", "").strip();
        bare = SECTION_AND_KEY.matcher(bare).replaceFirst("$1.");
        bare = SECTION.matcher(bare).replaceFirst("$1");
        String[] words = KEY_END.split(bare, 2)[0].strip().split("[ \n]", -1);
        return Stream.of(words)
                .filter(word -> words.length == 1 || word.startsWith("--"))
                .findFirst()
                .filter(NameFinder::isName);
    }

    private static boolean isName(String word) {
        return word.length() > 1
                && NAME.matcher(word).matches()
                && !VALUE.matcher(word).matches();
    }
}
