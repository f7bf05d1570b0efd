package dev.relnotes.tree;

import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Makes YAML that holds Go, Jinja or Terraform templates readable as plain YAML. Nothing is evaluated. */
public final class Templates {
    private static final String OPEN = "\u2983";
    private static final String CLOSE = "\u2984";
    private static final String ACTION = "\\{\\{(?:[^{}]|[{}](?![{}])){0,2000}+}}";
    private static final String STATEMENT = "\\{%[^%\n]{0,2000}+%}|%\\{[^}\n]{0,2000}+}";
    private static final Pattern WHOLE_LINE =
            Pattern.compile("(?m)^[ \t]*+(?:(?:" + ACTION + "|" + STATEMENT + ")[ \t]*+){1,50}+$");
    private static final Pattern INLINE = Pattern.compile(ACTION);
    private static final Pattern PLACEHOLDER =
            Pattern.compile(OPEN + "[^" + CLOSE + "]*+" + CLOSE + "|" + ACTION + "|\\$\\{[^}]{0,2000}+}");

    private Templates() {}

    /**
     * Blanks each line that holds only template actions, and turns each action within a line into a placeholder that
     * YAML reads as part of a scalar. So {@code tag: {{ .Values.tag }}} becomes a key with a computed value. All lines
     * keep their numbers.
     */
    public static String masked(String text) {
        String rest = WHOLE_LINE.matcher(text).replaceAll(line -> line.group().replaceAll("[^\n]", ""));
        return INLINE.matcher(rest)
                .replaceAll(action ->
                        OPEN + action.group().replaceAll("[^\\w.\n-]", "_").replace("\n", "\n ") + CLOSE);
    }

    /** Whether a scalar holds an action, masked or not, or a variable such as {@code ${VERSION}}. */
    public static boolean isIn(String scalar) {
        return scalar.contains(OPEN) || scalar.contains("{{") || scalar.contains("${");
    }

    /** Replaces each action and each variable in a scalar by what the function gives for its text. */
    public static String filled(String scalar, UnaryOperator<String> filling) {
        return PLACEHOLDER.matcher(scalar).replaceAll(found -> Matcher.quoteReplacement(filling.apply(found.group())));
    }
}
