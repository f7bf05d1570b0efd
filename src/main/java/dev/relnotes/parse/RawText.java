package dev.relnotes.parse;

import dev.relnotes.outline.Outline;
import dev.relnotes.source.Document;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Where a release's own text is, so that it can be cut out when it is asked for. */
public record RawText(Document document, int firstLine, int lastLine, Map<String, Outline.Definition> definitions) {
    /** The lines under the release's heading, with the link definitions that they use and no others. */
    public String text() {
        List<String> all = Arrays.asList(document.body().split("\n", -1));
        int offset = document.firstLine();
        Set<Integer> defining = new HashSet<>();
        definitions.values().forEach(definition -> defining.add(definition.line()));
        int last = Math.min(lastLine, offset + all.size() - 1);
        Set<Integer> used =
                usedDefinitions(all.subList(Math.min(firstLine, last + 1) - offset, last + 1 - offset), defining);
        StringBuilder text = new StringBuilder();
        for (int line = firstLine; line <= last; line++) {
            if (used.remove(line) || !defining.contains(line)) {
                text.append(text.isEmpty() && all.get(line - offset).isBlank() ? "" : all.get(line - offset) + "\n");
            }
        }
        StringJoiner elsewhere = new StringJoiner("\n", "\n", "\n").setEmptyValue("");
        used.forEach(line -> elsewhere.add(all.get(line - offset)));
        while (text.length() > 1 && text.charAt(text.length() - 2) == '\n') {
            text.setLength(text.length() - 1);
        }
        return text + elsewhere.toString();
    }

    private Set<Integer> usedDefinitions(List<String> lines, Set<Integer> defining) {
        Set<Integer> used = new TreeSet<>();
        Pattern label = Pattern.compile("\\[([^\\[\\]]++)](?!\\()");
        for (int i = 0; i < lines.size(); i++) {
            Matcher match = label.matcher(defining.contains(firstLine + i) ? "" : lines.get(i));
            while (match.find()) {
                Outline.Definition definition = definitions.get(match.group(1).toLowerCase(Locale.ROOT));
                if (definition != null) {
                    used.add(definition.line());
                }
            }
        }
        return used;
    }
}
