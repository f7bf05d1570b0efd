package dev.relnotes.review.scan;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Reads any of the user's files that no parser accepts, such as an INI or properties file, a script or a Helm template.
 * A key is a word that opens its line and is followed by ":", "=" or an opening brace. Its parents are the last key
 * that is indented less, and the last {@code [section]}.
 */
final class PlainText implements FileKind {
    private static final Pattern KEY =
            Pattern.compile("\\s*+(?:- |export )?[\"']?(?<key>\\w[\\w./-]*+)[\"']?\\s*+(?::(?!//)|[={])(?<value>.*)");
    private static final Pattern SECTION = Pattern.compile("\\s*+\\[\\[?(?<name>[A-Za-z][\\w.:\" /-]*+)]]?\\s*+");
    private static final Pattern IMAGE =
            Pattern.compile("(?:\\bimage: *+[\"']?|^FROM |^(?:ENTRYPOINT|CMD) \\[? *+\"?(?=[\\w/]))([^\\s\"']++)");

    /** Matches a brace, or a key between braces on one line, as in {@code tank { size = 3 }}. */
    private static final Pattern BRACE_OR_KEY =
            Pattern.compile("[{}]|(?<=[{,;]) *+[\"']?(?<key>\\w[\\w./-]*+)[\"']? *+(?::(?!//)|=|(?=\\{))");

    private static final int MAX_BRACES = 64;
    private static final int SECTION_COLUMN = -1;

    @Override
    public boolean tryToRead(Content content, Listener listener) {
        List<String> lines = Comments.removedFrom(content);
        Place top = withImages(content.place(), lines);
        TreeMap<Integer, Place> openByColumn = new TreeMap<>(Map.of(SECTION_COLUMN, top));
        List<String> command = List.of();
        boolean isContinued = false;
        for (int i = 0; i < lines.size(); i++) {
            String line = lines.get(i);
            int number = content.lineInFile(i + 1);
            Matcher section = SECTION.matcher(line);
            Matcher key = KEY.matcher(line);
            if (!isContinued) {
                command = Programs.commandOfLine(line);
            }
            isContinued = line.stripTrailing().endsWith("\\");
            if (section.matches()) {
                String name = section.group("name").replace("\"", "").replaceAll("[: ]++", ".");
                listener.key(top, name, "", number);
                openByColumn.clear();
                openByColumn.put(SECTION_COLUMN, top.below(name));
            } else if (key.matches()) {
                openByColumn.tailMap(key.start("key")).clear();
                Place parent = openByColumn.lastEntry().getValue();
                Place own = parent.below(key.group("key"));
                listener.key(parent, key.group("key"), key.group("value"), number);
                listener.text(Programs.withCommand(own, command), key.group("value"), number);
                openByColumn.put(key.start("key"), own);
                keysInBraces(line.substring(key.end("key")), own, number, listener);
            } else {
                listener.text(Programs.withCommand(openByColumn.lastEntry().getValue(), command), line, number);
            }
        }
        return true;
    }

    /** Passes on the keys of a value such as {@code { size: 3, pump: { rate: 1 } }}. A template's {{ has none. */
    private static void keysInBraces(String value, Place own, int line, Listener listener) {
        Deque<Place> open = new ArrayDeque<>();
        Place last = own;
        Matcher part = BRACE_OR_KEY.matcher(value);
        boolean isTemplate = value.contains("{{");
        while (!isTemplate && open.size() < MAX_BRACES && part.find()) {
            if (part.group().equals("{")) {
                open.push(last);
            } else if (part.group().equals("}")) {
                last = Objects.requireNonNullElse(open.poll(), own);
            } else if (!open.isEmpty()) {
                listener.key(open.element(), part.group("key"), "", line);
                last = open.element().below(part.group("key"));
            }
        }
    }

    /**
     * Collects the container images and entry points that an unparsed file names. Without its structure, a flag in the
     * file may belong to any of those images.
     */
    private static Place withImages(Place place, List<String> lines) {
        List<String> images = lines.stream()
                .flatMap(line -> IMAGE.matcher(line).results())
                .map(image -> image.group(1))
                .toList();
        if (images.isEmpty() || !images.stream().allMatch(Programs::isLiteral)) {
            return place;
        }
        return place.running(images.stream().map(Programs::withoutTag).toList());
    }
}
