package dev.relnotes.impact;

import java.util.regex.Pattern;

/**
 * A named regular expression for one wording in release notes. The tests check that it matches its example and not its
 * counter-example.
 *
 * @param keywords beginnings of words, separated by spaces. The pattern is tried only on a sentence that has one of
 *     them, so a new verb in the pattern needs a keyword too. "do_not" stands for the two words "do not"
 */
record Phrase(String name, String keywords, Pattern pattern, String example, String counterExample) {
    static Draft phrase(String name, String keywords) {
        return new Draft(name, keywords, "", "");
    }

    /**
     * Builds a named pattern with an example that it must match and one that it must not: {@code
     * phrase(...).finds(...).butNot(...).by(...)}.
     */
    record Draft(String name, String keywords, String example, String counterExample) {
        Draft finds(String sentence) {
            return new Draft(name, keywords, sentence, counterExample);
        }

        Draft butNot(String sentence) {
            return new Draft(name, keywords, example, sentence);
        }

        /**
         * Finishes building a phrase to look for in release notes, from regular expressions of which any one may match.
         */
        Phrase by(String... alternatives) {
            return new Phrase(name, keywords, Regex.compileAny(alternatives), example, counterExample);
        }
    }
}
