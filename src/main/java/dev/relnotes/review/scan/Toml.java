package dev.relnotes.review.scan;

import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.tomlj.TomlArray;
import org.tomlj.TomlParseResult;
import org.tomlj.TomlPosition;
import org.tomlj.TomlTable;

/**
 * Reads the user's TOML files for the search. Many have another extension, as telegraf.conf does, so any file with a
 * {@code [table]} header is tried.
 */
final class Toml implements FileKind {
    private static final Pattern HEADER = Pattern.compile("\\s*+\\[\\[?[A-Za-z][\\w.\"/-]*+]]?\\s*+");

    /**
     * The longest path of TOML keys that is followed. A table's header may have any number of levels, and each takes a
     * recursive call.
     */
    private static final int MAX_PATH_LENGTH = 1_000;

    @Override
    public boolean tryToRead(Content content, Listener listener) {
        boolean looksLikeToml =
                !content.hasExtension("ya?ml|json") && content.lines().stream().anyMatch(HEADER.asMatchPredicate());
        if (!content.hasExtension("toml") && !looksLikeToml) {
            return false;
        }
        TomlTable file = parsed(content.text());
        if (file != null) {
            walk(file, content.place(), 1, content, listener);
        }
        return file != null;
    }

    /**
     * Parses TOML, or returns null if the text is not valid TOML. That includes broken or deeply nested input on which
     * the parser throws.
     */
    private static @Nullable TomlTable parsed(String text) {
        try {
            TomlParseResult file = org.tomlj.Toml.parse(text);
            return file.hasErrors() ? null : file;
        } catch (RuntimeException | AssertionError | StackOverflowError broken) {
            return null;
        }
    }

    private static void walk(@Nullable Object value, Place place, int line, Content content, Listener listener) {
        if (value instanceof TomlTable table && place.path().length() < MAX_PATH_LENGTH) {
            for (String key : table.keySet()) {
                Object child = table.get(List.of(key));
                int own = lineOf(table.inputPositionOf(List.of(key)), line);
                listener.key(place, key, child instanceof String text ? text : "", content.lineInFile(own));
                walk(child, place.below(key), own, content, listener);
            }
        } else if (value instanceof TomlArray array) {
            for (int i = 0; i < array.size(); i++) {
                walk(array.get(i), place, lineOf(array.inputPositionOf(i), line), content, listener);
            }
        } else if (value instanceof String text) {
            new TreeWalk(content, listener, Set.of()).scalar("", text, place, line);
        }
    }

    private static int lineOf(@Nullable TomlPosition position, int lineOfParent) {
        return position == null ? lineOfParent : position.line();
    }
}
