package dev.relnotes.outline;

import java.util.Arrays;

/** A stretch of repaired Markdown that can be parsed alone, and the input line behind each of its lines. */
final class Chunk {
    private final StringBuilder markdown = new StringBuilder();
    private int[] numbers = new int[256];
    private int count;

    void add(int indent, String content, int number) {
        for (int i = 0; i < indent; i++) {
            markdown.append(' ');
        }
        markdown.append(content).append('\n');
        if (count == numbers.length) {
            numbers = Arrays.copyOf(numbers, count * 2);
        }
        numbers[count++] = number;
    }

    int size() {
        return markdown.length();
    }

    String markdown() {
        return markdown.toString();
    }

    int number(int index) {
        return numbers[index];
    }
}
