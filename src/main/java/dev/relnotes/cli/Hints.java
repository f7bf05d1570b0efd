package dev.relnotes.cli;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Adds advice to the error for a common mistake. For {@code --json}, the advice is to write {@code -o json}. */
final class Hints {
    /** A pattern that finds a mistake in the command line, and the advice, in which $1 is the pattern's first group. */
    private record Hint(String mistake, String advice) {}

    private static final List<Hint> ALL = List.of(
            new Hint(" --(?:format[ =])?(json|yaml|jsonl|csv|tsv|html|md) ", "to choose the output, write `-o $1`"),
            new Hint(" (?:-o|--output)[ =](\\S+\\.\\w+) ", "to write a file, use `--out-file $1`"),
            new Hint(" --kind[ =](breaking|risky) ", "that filter is `--$1`"),
            new Hint(" --to[ =]latest ", "for the latest stable release, leave `--to` out"),
            new Hint(
                    " --fail-on[ =](\\S+) (breaking|security|risky|mentioned) ",
                    "a list takes commas: `--fail-on $1,$2`"),
            new Hint("^ (\\S+\\.\\w+) ", "to read a file, write `relnotes parse $1`"),
            new Hint(
                    "^ report (\\S+\\.(?:md|txt|rst|adoc)) ",
                    "report reads a manifest; for one project's notes, write `relnotes diff $1 --from VERSION`"));

    private Hints() {}

    /**
     * Returns advice to append to an error about the command line if the arguments show a common mistake, and otherwise
     * the empty string.
     */
    static String after(List<String> args) {
        String line = " " + String.join(" ", args) + " ";
        for (Hint hint : ALL) {
            Matcher mistake = Pattern.compile(hint.mistake).matcher(line);
            if (mistake.find()) {
                return "; " + mistake.group().replaceFirst(hint.mistake, hint.advice);
            }
        }
        return "";
    }
}
