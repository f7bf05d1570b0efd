package dev.relnotes.parse;

import dev.relnotes.outline.Outline;
import dev.relnotes.source.Document;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The place of one release in its document, from which the release's text can be cut out as it was written. */
public record RawText(Document document, int firstLine, int lastLine, Map<String, Outline.Definition> definitions) {
    private static final Pattern LINK_LABEL = Pattern.compile("\\[([^\\[\\]]++)](?!\\()");
    /**
     * Returns a release's text as it was written, without its heading, followed by the Markdown link definitions that
     * the text uses.
     */
    public String text() {
        List<String> all = Arrays.asList(document.body().split("\n", -1));
        int offset = document.firstLine();
        int last = Math.min(lastLine, offset + all.size() - 1);
        Set<Integer> defining =
                definitions.values().stream().map(Outline.Definition::line).collect(Collectors.toSet());
        Set<Integer> used = IntStream.rangeClosed(firstLine, last)
                .filter(line -> !defining.contains(line))
                .mapToObj(line -> all.get(line - offset))
                .flatMap(this::definitionsUsedIn)
                .collect(Collectors.toCollection(TreeSet::new));
        StringBuilder text = new StringBuilder();
        for (int line = firstLine; line <= last; line++) {
            boolean wanted = used.remove(line) || !defining.contains(line);
            if (wanted && !(text.isEmpty() && all.get(line - offset).isBlank())) {
                text.append(all.get(line - offset)).append('\n');
            }
        }
        StringJoiner elsewhere = new StringJoiner("\n", "\n", "\n").setEmptyValue("");
        used.forEach(line -> elsewhere.add(all.get(line - offset)));
        while (text.length() > 1 && text.charAt(text.length() - 2) == '\n') {
            text.setLength(text.length() - 1);
        }
        return text + elsewhere.toString();
    }

    private Stream<Integer> definitionsUsedIn(String line) {
        return LINK_LABEL
                .matcher(line)
                .results()
                .flatMap(label ->
                        Stream.ofNullable(definitions.get(label.group(1).toLowerCase(Locale.ROOT))))
                .map(Outline.Definition::line);
    }
}
