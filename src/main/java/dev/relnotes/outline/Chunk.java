package dev.relnotes.outline;

import java.util.ArrayList;
import java.util.List;

/**
 * A piece of a large Markdown document that can be parsed on its own. It remembers each line's number in the whole
 * document.
 */
final class Chunk {
    private final StringBuilder markdown = new StringBuilder();
    private final List<Integer> numbers = new ArrayList<>();

    void add(int indent, String content, int number) {
        markdown.append(" ".repeat(indent)).append(content).append('\n');
        numbers.add(number);
    }

    int size() {
        return markdown.length();
    }

    String markdown() {
        return markdown.toString();
    }

    int number(int index) {
        return numbers.get(index);
    }
}
