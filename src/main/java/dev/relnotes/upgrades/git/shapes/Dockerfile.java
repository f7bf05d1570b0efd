package dev.relnotes.upgrades.git.shapes;

import dev.relnotes.upgrades.git.repo.RepoFile;
import dev.relnotes.upgrades.git.repo.Revision;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Finds the images in a Dockerfile's {@code FROM} and {@code COPY --from} lines. A variable in an image's name or tag
 * is replaced by the default of its {@code ARG}.
 */
final class Dockerfile implements Shape {
    private static final Pattern FILE = Pattern.compile("(?i)(?:.*[.-])?(?:docker|container)file(?:[._-].*)?");
    private static final Pattern ARG = Pattern.compile("(?i)\\s*+ARG\\s++(\\w++)=[\"']?([^\\s\"']++)");
    private static final Pattern IMAGE =
            Pattern.compile("(?i)\\s*+(?:FROM\\s++(?:--\\S++\\s++)?|COPY\\s.*?--from=)(\\S++)");
    private static final Pattern VARIABLE = Pattern.compile("\\$(?:\\{(\\w++)}|(\\w++))");

    private record Argument(String value, int line) {}

    @Override
    public List<Pinned> in(RepoFile file, Revision revision) {
        if (!FILE.matcher(file.name()).matches()) {
            return List.of();
        }
        List<Pinned> all = new ArrayList<>();
        Map<String, Argument> arguments = new HashMap<>();
        for (int line = 1; line <= file.lines().size(); line++) {
            Matcher argument = ARG.matcher(file.line(line));
            Matcher image = IMAGE.matcher(file.line(line));
            if (argument.lookingAt()) {
                arguments.putIfAbsent(argument.group(1), new Argument(argument.group(2), line));
            } else if (image.lookingAt()) {
                pinned(image.group(1), file, line, arguments).forEach(all::add);
            }
        }
        return all;
    }

    /**
     * Reads the image on a line of a Dockerfile. If the tag comes from a build argument, the version is reported at the
     * line of that {@code ARG}.
     */
    private static Stream<Pinned> pinned(String written, RepoFile file, int line, Map<String, Argument> arguments) {
        StringBuilder filled = new StringBuilder();
        int versionLine = line;
        Matcher variable = VARIABLE.matcher(written);
        while (variable.find()) {
            String name = Objects.requireNonNullElse(variable.group(1), variable.group(2));
            Argument argument = arguments.getOrDefault(name, new Argument("${" + name + "}", line));
            variable.appendReplacement(filled, Matcher.quoteReplacement(argument.value));
            if (versionLine == line && filled.indexOf(":") >= 0) {
                versionLine = argument.line;
            }
        }
        return ImageKeys.reference(variable.appendTail(filled).toString(), file.path(), versionLine);
    }
}
