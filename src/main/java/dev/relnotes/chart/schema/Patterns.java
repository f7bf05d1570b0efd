package dev.relnotes.chart.schema;

import com.google.re2j.Pattern;
import com.networknt.schema.regex.RegularExpression;
import dev.relnotes.model.RelnotesException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.LongConsumer;
import java.util.regex.Matcher;

/**
 * Compiles the regular expression of a JSON Schema's {@code pattern} with RE2/J. That library accepts the same syntax
 * as Helm, which is written in Go, and never backtracks, so a match costs at most the pattern's size times the text's
 * length.
 */
final class Patterns {
    private static final int MAX_SIZE = 100_000;
    private static final int MAX_LENGTH = 5_000;

    /**
     * Matches one token of a regular expression: an escaped character, a character class, a repeat count such as {@code
     * {2,5}} (whose last number is captured), or any other character.
     */
    private static final java.util.regex.Pattern TOKEN = java.util.regex.Pattern.compile(
            "(?s)\\\\.|\\[\\^?+\\]?+(?:[^\\]\\\\]++|\\\\.)*+\\]|\\{(?:\\d++,)?(\\d{1,9}),?\\}|.");

    private Patterns() {}

    /**
     * Compiles a regular expression from a JSON Schema. Before compiling and before each match, the possible cost is
     * passed to {@code work}, which may throw to enforce a limit.
     */
    static RegularExpression compile(String pattern, LongConsumer work) {
        long size = pattern.length() > MAX_LENGTH ? Long.MAX_VALUE : sizeWrittenOut(pattern);
        if (size > MAX_SIZE) {
            throw new RelnotesException("a pattern is over the limit of " + MAX_LENGTH + " characters, or of "
                    + MAX_SIZE + " with its repeats written out");
        }
        work.accept(size);
        Pattern compiled = Pattern.compile(pattern);
        return text -> {
            work.accept(size * text.length());
            return compiled.matcher(text).find();
        };
    }

    /**
     * Estimates how large a regular expression is once its repeats are expanded. RE2/J expands them, so {@code
     * ((a{999}){999}){999}} would fill the memory.
     */
    private static long sizeWrittenOut(String pattern) {
        Deque<Long> beforeGroups = new ArrayDeque<>();
        long size = 0;
        long lastPart = 0;
        for (Matcher token = TOKEN.matcher(pattern); token.find() && size <= MAX_SIZE; ) {
            if (token.group(1) != null) {
                long repeated = lastPart * Math.max(1, Long.parseLong(token.group(1)));
                size += repeated - lastPart;
                lastPart = repeated;
            } else if (token.group().equals("(")) {
                beforeGroups.push(size++);
            } else if (token.group().equals(")") && !beforeGroups.isEmpty()) {
                lastPart = size - beforeGroups.pop();
            } else {
                size++;
                lastPart = 1;
            }
        }
        return size;
    }
}
