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
     * Hides the template expressions in YAML so that it parses. A line that holds only expressions is blanked, and an
     * expression within a line becomes a placeholder that YAML reads as text. So {@code tag: {{ .Values.tag }}} becomes
     * a key with a computed value. All lines keep their numbers.
     */
    public static String masked(String text) {
        String rest = WHOLE_LINE.matcher(text).replaceAll(line -> line.group().replaceAll("[^\n]", ""));
        return INLINE.matcher(rest)
                .replaceAll(action ->
                        OPEN + action.group().replaceAll("[^\\w.\n-]", "_").replace("\n", "\n ") + CLOSE);
    }

    /**
     * Whether a YAML value holds a template expression such as {@code {{ .Values.tag }}}, the placeholder that hides
     * one, or a variable such as {@code ${VERSION}}.
     */
    public static boolean isIn(String scalar) {
        return scalar.contains(OPEN) || scalar.contains("{{") || scalar.contains("${");
    }

    /**
     * Replaces each template expression and each variable in a YAML value by what the given function returns for it.
     */
    public static String filled(String scalar, UnaryOperator<String> filling) {
        return PLACEHOLDER.matcher(scalar).replaceAll(found -> Matcher.quoteReplacement(filling.apply(found.group())));
    }
}
