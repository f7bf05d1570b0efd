package dev.relnotes.review.scan;

import dev.relnotes.impact.NameFinder;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/** Decides whether a line of source code uses a name. Letter case counts. */
final class CodeRules {
    private static final String SEPARATOR = "(?:\\.|::|->|#)";

    private CodeRules() {}

    /** @param fileHasWord whether a word stands anywhere in the same file */
    static boolean isUsed(Wanted wanted, String line, Predicate<String> fileHasWord) {
        String subject = wanted.subject();
        String whole = "(?<![\\w-])" + Pattern.quote(subject) + "(?![\\w-])";
        if (wanted.isFlag() || subject.contains("/")) {
            return occurs(whole, line);
        }
        String[] parts = subject.split(SEPARATOR, -1);
        String last = parts[parts.length - 1];
        String member = "(?<=\\.|::|->)" + Pattern.quote(last) + "(?!\\w)";
        if (parts.length == 1) {
            String goesOn = wanted.isOrdinaryWord() ? "\\(" : "(?:\\(|\\.\\w|::)";
            return occurs(whole + goesOn, line) || occurs(member, line);
        }
        // Code writes Context.Text as c.Text. A member with so common a name needs "Context" somewhere in the file.
        boolean mayBeThatMember = NameFinder.isDistinct(last) || fileHasWord.test(parts[parts.length - 2]);
        return occurs(whole, line) || (mayBeThatMember && occurs(member, line));
    }

    private static boolean occurs(String pattern, String line) {
        return Pattern.compile(pattern).matcher(line).find();
    }
}
