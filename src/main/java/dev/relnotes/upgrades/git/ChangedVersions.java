package dev.relnotes.upgrades.git;

import dev.relnotes.upgrades.git.repo.Checkout;
import dev.relnotes.upgrades.git.repo.RepoFile;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds the lines of a file in which something that looks like a version changed, whatever the file's format. */
final class ChangedVersions {
    private static final int MAX_LINE_LENGTH = 1000;
    private static final String SUFFIX = "(?:[-+][\\w.+-]++|[a-z]\\w*+)?";
    private static final Pattern NUMBER =
            Pattern.compile("@?sha256:\\w++|\\b[0-9a-f]{7,64}\\b|\\bv?\\d++(?:\\.\\d++){0,9}+" + SUFFIX);

    /**
     * Matches text that is a version by its look alone, such as 1.2.3, v1.2 or web:1.2. Four dotted numbers do not
     * match, because they could be an IP address.
     */
    private static final Pattern PLAINLY_A_VERSION = Pattern.compile(
            "(?<![\\d.])\\d++\\.\\d++\\.\\d++(?!\\.\\d)|(?:\\bv|[a-z]:|==)\\d++\\.\\d|digest: .?sha256:");

    /**
     * Matches a key such as "version", "tag" or "image", whose value is taken for a version whatever number it holds.
     * Kubernetes' "apiVersion" does not match.
     */
    private static final Pattern VERSION_KEY =
            Pattern.compile("(?i)(?:(?<!api)version|tag|image|revision|\\bref)\\w*+[\"']?\\s*+[:=]");

    private static final Pattern COMMENT = Pattern.compile("(?:^|\\s)(?:#|//).*");

    /**
     * Matches the lines "version" and "appVersion" in the Chart.yaml of the user's own Helm chart. They describe that
     * chart itself, and not a dependency.
     */
    private static final Pattern OWN_VERSION = Pattern.compile("(?:version|appVersion):.*");

    private ChangedVersions() {}

    /**
     * Returns the numbers of the lines in a changed file that differ from a line of the old file only in a version.
     *
     * @param explainedBefore the lines of the old file to skip because they are understood already, each as {@code
     *     file:line}
     */
    static List<Integer> lines(
            RepoFile before, RepoFile after, Set<String> explainedBefore, Set<String> explainedAfter) {
        Map<Integer, String> removed = candidates(before, explainedBefore);
        Map<Integer, String> added = candidates(after, explainedAfter);
        for (int line : List.copyOf(added.keySet())) {
            if (removed.remove(line, added.get(line))) {
                added.remove(line);
            }
        }
        // A line that only moved within the file is in both the old and the new text, so it does not count as changed.
        Map<String, Integer> unmatched = new HashMap<>();
        removed.values().forEach(text -> unmatched.merge(text, 1, Integer::sum));
        added.values().removeIf(text -> unmatched.merge(text, -1, Integer::sum) >= 0);
        Set<String> skeletons = removed.values().stream()
                .filter(text -> unmatched.getOrDefault(text, 0) > 0)
                .map(ChangedVersions::skeleton)
                .collect(Collectors.toSet());
        return added.entrySet().stream()
                .filter(line -> skeletons.contains(skeleton(line.getValue())))
                .map(Map.Entry::getKey)
                .toList();
    }

    /** Returns the added archives that replace one of another version, as web-1.1.0.tgz does web-1.0.0.tgz. */
    static Stream<String> inFileNames(Checkout checkout) {
        Set<String> deleted = checkout.changed().stream()
                .filter(path ->
                        path.endsWith(".tgz") && !checkout.after().paths().contains(path))
                .map(ChangedVersions::skeleton)
                .collect(Collectors.toSet());
        return checkout.added().stream().filter(path -> path.endsWith(".tgz") && deleted.contains(skeleton(path)));
    }

    private static Map<Integer, String> candidates(RepoFile file, Set<String> explained) {
        boolean isChart = file.name().equals("Chart.yaml");
        Map<Integer, String> lines = new LinkedHashMap<>();
        for (int number = 1; number <= file.lines().size(); number++) {
            String line = file.line(number);
            if (line.length() > MAX_LINE_LENGTH
                    || (isChart && OWN_VERSION.matcher(line).matches())) {
                continue;
            }
            String code = COMMENT.matcher(line).replaceFirst("").strip();
            boolean hasVersion = PLAINLY_A_VERSION.matcher(code).find()
                    || VERSION_KEY.matcher(code).find();
            if (hasVersion && !explained.contains(file.path() + ":" + number)) {
                lines.put(number, code);
            }
        }
        return lines;
    }

    private static String skeleton(String line) {
        return NUMBER.matcher(line).replaceAll("\0").replaceAll("\0++", "\0");
    }
}
