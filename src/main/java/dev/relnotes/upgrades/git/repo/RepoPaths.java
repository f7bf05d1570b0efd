package dev.relnotes.upgrades.git.repo;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Works on paths as git writes them: relative to the repository's root, with forward slashes. The root is "". */
public final class RepoPaths {
    private RepoPaths() {}

    public static String folder(String path) {
        return path.substring(0, Math.max(0, path.lastIndexOf('/')));
    }

    public static String name(String path) {
        return path.substring(path.lastIndexOf('/') + 1);
    }

    public static boolean isUnder(String path, String folder) {
        return folder.isEmpty() || path.startsWith(folder + "/");
    }

    /**
     * Joins a folder and a relative path, and removes "." and "..". A path that climbs out of the repository keeps its
     * leading "..".
     */
    public static String resolve(String folder, String relative) {
        List<String> parts = new ArrayList<>();
        for (String part : (folder + "/" + relative).split("/", -1)) {
            if (part.equals("..")
                    && !parts.isEmpty()
                    && !parts.get(parts.size() - 1).equals("..")) {
                parts.remove(parts.size() - 1);
            } else if (!part.isEmpty() && !part.equals(".")) {
                parts.add(part);
            }
        }
        return (folder.startsWith("/") ? "/" : "") + String.join("/", parts);
    }

    /**
     * Counts the leading folders that two paths share. The more they share, the nearer the two files are to each other.
     */
    public static int sharedFolders(String path, String other) {
        int mismatch =
                Arrays.mismatch(folder(path).split("/", -1), folder(other).split("/", -1));
        return mismatch < 0 ? Integer.MAX_VALUE : mismatch;
    }
}
