package dev.relnotes.impact;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A pattern that is compiled when it is first used. Most runs need few of the tables' rows. */
final class LazyPattern {
    private final String regex;
    private volatile @Nullable Pattern pattern;

    LazyPattern(String regex) {
        this.regex = regex;
    }

    Matcher matcher(String text) {
        Pattern compiled = pattern;
        if (compiled == null) {
            compiled = Pattern.compile(regex);
            pattern = compiled;
        }
        return compiled.matcher(text);
    }

    boolean occursIn(String text) {
        return matcher(text).find();
    }
}
