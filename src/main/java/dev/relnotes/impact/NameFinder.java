package dev.relnotes.impact;

import dev.relnotes.outline.Text;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the names in a text: code spans, quoted words, and words whose shape shows that they are no ordinary ones. */
public final class NameFinder {
    /** A name and where it stands. */
    record Found(String name, int start, int end) {}

    private static final String SHAPED = "--?[a-z][\\w.-]*[\\w*]|[A-Za-z][\\w.-]*+/?[\\w.*-]*+";
    private static final LazyPattern WORD =
            new LazyPattern("(?<![\\w/.@#:=-])(?:[\"'“]([\\w./*-]{2,80}+)[\"'”]|(" + SHAPED + "))");
    private static final LazyPattern OWN_SHAPE = new LazyPattern(
            "--[a-z].*|-[a-z]++[.-][a-z].*|.*[A-Za-z\\d]_[A-Za-z*].*|[A-Za-z][a-z\\d]++[A-Z][a-z].*|v\\d++(?:alpha|beta)\\d++|[a-z][\\w-]++\\.[a-z][\\w-]++[./][a-z].*|[a-z]{3,}+\\.[a-z]++[A-Z]\\w++");
    private static final LazyPattern NAME = new LazyPattern("[-.$]{0,2}+(?:<\\w++>\\.?)?[A-Za-z][\\w./*<>\\[\\]-]*+");
    private static final LazyPattern CLOSING_SIGNS = new LazyPattern("[./-]++$");
    private static final LazyPattern TYPE = new LazyPattern("(?:type|kind): [\\w-]++");
    private static final LazyPattern KEY_END = new LazyPattern("=|: |:$|\\{|\\(");
    private static final LazyPattern LITERAL = new LazyPattern("v\\d++\\.\\d.*|-\\w|(?:CVE|GHSA)-.*");
    private static final Set<String> VALUES = Set.of(
            "true",
            "false",
            "null",
            "nil",
            "none",
            "yes",
            "no",
            "on",
            "off",
            "default",
            "string",
            "int",
            "bool",
            "github",
            "gitlab",
            "openshift",
            "javascript",
            "typescript");

    private NameFinder() {}

    /** Whether a name can be told from an ordinary word by its spelling alone. */
    public static boolean isDistinct(String name) {
        return name.matches("-.*|.*(?:[\\w*][-_./][\\w*]|[a-z\\d][A-Z]|[a-z]\\d[a-z]).*|[A-Z]{6,}");
    }

    static List<Found> in(Text text) {
        List<Found> found = new ArrayList<>();
        for (Text.Run run : text.runs()) {
            String name =
                    (run.style() & Text.CODE) == 0 ? null : inCode(text.plain().substring(run.start(), run.end()));
            if (name != null) {
                found.add(new Found(name, run.start(), run.end()));
            }
        }
        Matcher word = WORD.matcher(text.plain());
        while (word.find()) {
            if (isOrdinary(word.group())) {
                continue;
            }
            String name = word.group(1) != null
                    ? word.group(1)
                    : CLOSING_SIGNS.matcher(word.group(2)).replaceFirst("");
            boolean named = word.group(1) != null
                    ? NAME.matcher(name).matches()
                    : OWN_SHAPE.matcher(name).matches() && !isProductName(name, text);
            if (named && !text.has(word.start(), Text.CODE) && text.urlAt(word.start()) == null && !isValue(name)) {
                found.add(new Found(name, word.start(), word.end()));
            }
        }
        found.sort(Comparator.comparingInt(Found::start));
        return found;
    }

    /** Most words are letters alone, with no capital but the first. They need no pattern. */
    private static boolean isOrdinary(String word) {
        int at = 1;
        while (at < word.length() && word.charAt(at) >= 'a' && word.charAt(at) <= 'z') {
            at++;
        }
        return at == word.length();
    }

    /** "ZooKeeper", in a text that sets the names which it means in code. */
    private static boolean isProductName(String name, Text text) {
        return name.matches("(?:[A-Z][a-z]++){2}")
                && text.runs().stream().anyMatch(run -> (run.style() & Text.CODE) != 0);
    }

    /** The name that a code span is about: all of it, the key of "key: value", or the first flag of a command line. */
    private static @Nullable String inCode(String code) {
        if (TYPE.matcher(code).matches()) {
            // Every file has such a key; it is the value that goes.
            return code;
        }
        String bare = code.replace("\"", "").replace("()", "").strip();
        Matcher keyEnd = KEY_END.matcher(bare);
        String[] words = (keyEnd.find() ? bare.substring(0, keyEnd.start()) : bare)
                .replace('\n', ' ')
                .split(" ", -1);
        String name = words.length == 1
                ? words[0]
                : Stream.of(words)
                        .filter(word -> word.startsWith("--"))
                        .findFirst()
                        .orElse("");
        return name.length() > 1 && NAME.matcher(name).matches() && !isValue(name) ? name : null;
    }

    private static boolean isValue(String name) {
        return VALUES.contains(name.toLowerCase(Locale.ROOT))
                || LITERAL.matcher(name).matches();
    }
}
