package dev.relnotes.review.scan;

import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.tomlj.TomlArray;
import org.tomlj.TomlParseResult;
import org.tomlj.TomlPosition;
import org.tomlj.TomlTable;

/** TOML. Many programs give it another ending, as in telegraf.conf, so any file with a table's header is tried. */
final class Toml implements FileKind {
    private static final Pattern HEADER = Pattern.compile("\\s*+\\[\\[?[A-Za-z][\\w.\"/-]*+]]?\\s*+");

    /** A table's header may have any number of levels, and each is a call here. */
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

    /** Null if it is no TOML. The parser has no limit on nesting, and throws on some broken input. */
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
