package dev.relnotes.review.scan;

import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** One of the user's files. It may hold secrets, so only line numbers ever go from here to the output. */
final class ConfigFile {
    private static final String IMAGE = "image: *+[\"']?(?:\\S*/)?";
    private static final String COMMAND = "(?:^\\s*+- |ExecStart=)[\"']?/(?:\\S*/)?";
    private static final Pattern PROGRAM = Pattern.compile("(?:" + IMAGE + "|" + COMMAND + ")([a-z][\\w-]*+)");

    final String name;
    final String text;
    final FileKind kind;
    private final List<String> lines;
    private @Nullable Set<String> programs;

    ConfigFile(String name, String text) {
        this.name = name;
        this.text = text;
        this.kind = FileKind.of(name);
        this.lines = Comments.removedFrom(text, kind).lines().toList();
    }

    int lineCount() {
        return lines.size();
    }

    /** The line with this number, counted from 1, without its comment. */
    String line(int number) {
        return number >= 1 && number <= lines.size() ? lines.get(number - 1) : "";
    }

    /** The programs that the file runs, such as "rocket-agent" for {@code image: acme/rocket-agent:1.4}. */
    Set<String> programs() {
        if (programs == null) {
            programs = lines.stream()
                    .map(PROGRAM::matcher)
                    .filter(Matcher::find)
                    .map(program -> program.group(1))
                    .collect(Collectors.toSet());
        }
        return programs;
    }
}
