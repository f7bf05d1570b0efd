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

    /** The Markdown, which the chunk then lets go of. */
    String take() {
        String text = markdown.toString();
        markdown.setLength(0);
        markdown.trimToSize();
        return text;
    }

    int number(int index) {
        return numbers[index];
    }
}
