package dev.relnotes.review.scan;

import dev.relnotes.impact.NameFinder;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/** Decides whether a line of the user's source code uses a name that the release notes mention. Letter case counts. */
final class CodeRules {
    private static final String SEPARATOR = "(?:\\.|::|->|#)";

    private CodeRules() {}

    /**
     * Whether a line of the user's source code uses a name from the release notes.
     *
     * @param fileHasWord whether a word stands anywhere in the same file
     */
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
        // Release notes may name Context.Text where the user's code has c.Text. A member with so common a name counts
        // only if "Context" appears somewhere in the same file.
        boolean mayBeThatMember = NameFinder.isDistinct(last) || fileHasWord.test(parts[parts.length - 2]);
        return occurs(whole, line) || (mayBeThatMember && occurs(member, line));
    }

    private static boolean occurs(String pattern, String line) {
        return Pattern.compile(pattern).matcher(line).find();
    }
}
