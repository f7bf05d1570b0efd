package dev.relnotes.parse.attribution;

import dev.relnotes.outline.Text;
import dev.relnotes.parse.words.Emoji;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds a remark that follows an entry's pull request or author, such as "fixes #3" in "Add fins (#12) fixes #3". */
final class Afterwords {
    private static final int MAX_LENGTH = 240;
    private static final String ISSUE = "(?:[\\w./-]*+#\\d++|https?://[^\\s()]+?/issues/\\d++)";
    private static final String ISSUE_WORD = "(?:fix(?:e[sd])?|close[sd]?|resolves?|refs?|issues?|bugs?|related to)";
    private static final Pattern AFTERWORD = Pattern.compile(
            "(?<=\\s)(?:[(\\[]?(?:" + ISSUE_WORD + ":?\\s){1,2}" + ISSUE + "(?:(?:,|,? and)?\\s(?:issue )?" + ISSUE
                    + "){0,20}[)\\]]?"
                    + "|\\((?:(?:reported|requested|suggested|found) by|/?cc)\\s[^()]++\\)"
                    + "|(?<=[.)]\\s)thanks,?(?: to)?\\s[^.()]++)[.!]?$",
            Pattern.CASE_INSENSITIVE);
    private static final Pattern ENDS_IN_ISSUE_WORD =
            Pattern.compile("\\b" + ISSUE_WORD + ":?$", Pattern.CASE_INSENSITIVE);

    private Afterwords() {}

    /**
     * Returns the offset of a remark that ends an entry, or -1 if there is none. A remark is an emoji, a fixed issue
     * such as "fixes #3", the name of a reporter, or thanks.
     */
    static int start(Text text) {
        String plain = text.plain();
        int emoji = Emoji.startOfLast(plain);
        if (emoji < plain.length()) {
            return emoji;
        }
        if (!plain.contains("#") && !plain.contains("@") && !plain.contains("://")) {
            return -1;
        }
        Matcher afterword = AFTERWORD.matcher(plain).region(Math.max(0, plain.length() - MAX_LENGTH), plain.length());
        return afterword.find() && !text.has(afterword.start(), Text.CODE) ? afterword.start() : -1;
    }

    /** Whether the words end in "fixes", "closes" or the like, so that a number after them is an issue. */
    static boolean introduceIssue(Text words) {
        return ENDS_IN_ISSUE_WORD
                .matcher(words.plain())
                .region(Math.max(0, words.length() - 12), words.length())
                .useTransparentBounds(true)
                .find();
    }
}
