package dev.relnotes.util;

/**
 * Some lines of one of the user's files, such as the one release of a helmfile that is being upgraded.
 *
 * @param file the path from the repository's root, with forward slashes
 * @param firstLine counted from 1
 * @param lastLine the last line that belongs to the region
 */
public record Region(String file, int firstLine, int lastLine) {
    public static Region whole(String file) {
        return new Region(file, 1, Integer.MAX_VALUE);
    }

    public boolean contains(int line) {
        return line >= firstLine && line <= lastLine;
    }
}
