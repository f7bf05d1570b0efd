package dev.relnotes.parse;

import dev.relnotes.model.Warning;
import java.util.ArrayList;
import java.util.List;

/** The warnings about one input. */
record Findings(String source, List<Warning> warnings) {
    private static final int EXCERPT = 60;

    Findings(String source) {
        this(source, new ArrayList<>());
    }

    void add(int line, Warning.Rule rule, String message) {
        warnings.add(new Warning(source, line, rule, message));
    }

    void unread(int line, String text) {
        String excerpt = text.codePointCount(0, text.length()) > EXCERPT
                ? text.substring(0, text.offsetByCodePoints(0, EXCERPT)) + "..."
                : text;
        add(line, Warning.Rule.UNREAD, "not read, as it belongs to no release: " + excerpt.replace('\n', ' '));
    }
}
