package dev.relnotes.review.scan;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Any text file. A key is a word that opens its line, and its parent is the last key that is indented less. */
final class PlainText implements FileKind {
    private static final Pattern KEY = Pattern.compile("\\s*+(?:- )?\"?([\\w./-]++)\"?\\s*+(?:[:={]|$)");

    @Override
    public boolean recognises(String name) {
        return true;
    }

    @Override
    public List<Key> keys(ConfigFile file) {
        List<Key> found = new ArrayList<>();
        TreeMap<Integer, Key> openByColumn = new TreeMap<>(Map.of(-1, Key.ROOT));
        for (int line = 1; line <= file.lineCount(); line++) {
            Matcher word = KEY.matcher(file.line(line));
            if (word.lookingAt() && word.end() > word.end(1)) {
                openByColumn.tailMap(word.start(1)).clear();
                Key key = openByColumn.lastEntry().getValue().child(word.group(1), line);
                openByColumn.put(word.start(1), key);
                found.add(key);
            }
        }
        return found;
    }
}
