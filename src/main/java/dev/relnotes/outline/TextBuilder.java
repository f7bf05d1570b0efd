package dev.relnotes.outline;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Collects pieces of inline content into a {@link Text}. A run of spaces becomes one, as in a browser. */
final class TextBuilder {
    private final StringBuilder plain = new StringBuilder();
    private final List<Text.Run> runs = new ArrayList<>();

    void append(String piece, int style, @Nullable String url) {
        int start = plain.length();
        for (int i = 0; i < piece.length(); i++) {
            appendFolded(piece.charAt(i));
        }
        if (plain.length() == start || (style == 0 && url == null)) {
            return;
        }
        Text.Run last = runs.isEmpty() ? null : runs.get(runs.size() - 1);
        if (last != null && last.end() == start && last.style() == style && Objects.equals(last.url(), url)) {
            runs.set(runs.size() - 1, new Text.Run(last.start(), plain.length(), style, url));
        } else {
            runs.add(new Text.Run(start, plain.length(), style, url));
        }
    }

    private void appendFolded(char c) {
        if (c > ' ' && c <= '~') {
            plain.append(c);
        } else if (c == '\n' || Characters.isSpace(c)) {
            if (!endsInSpace()) {
                plain.append(c == '\n' ? c : ' ');
            } else if (c == '\n' && !plain.isEmpty()) {
                plain.setCharAt(plain.length() - 1, c);
            }
        } else if (!Characters.isInvisible(c)) {
            plain.append(c);
        }
    }

    private boolean endsInSpace() {
        return plain.isEmpty() || plain.charAt(plain.length() - 1) <= ' ';
    }

    int length() {
        return plain.length();
    }

    Text build() {
        return new Text(plain.toString(), List.copyOf(runs)).slice(0, plain.length());
    }
}
