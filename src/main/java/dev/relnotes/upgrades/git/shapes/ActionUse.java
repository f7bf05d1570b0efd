package dev.relnotes.upgrades.git.shapes;

import dev.relnotes.model.Update;
import dev.relnotes.tree.Value;
import dev.relnotes.upgrades.git.repo.RepoFile;
import dev.relnotes.upgrades.git.repo.Revision;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Finds the versions of GitHub Actions in a workflow's lines such as {@code uses: acme/lint@v2}. If an action is pinned
 * to a commit id, the version is taken from the comment after it, such as {@code # v2.1.0}.
 */
final class ActionUse implements Shape {
    private static final Pattern USES =
            Pattern.compile("(?<host>https://[^/]++/)?(?<repository>\\w[\\w.-]*+/[\\w.-]++)(?:/[^@]*+)?@(?<ref>\\S++)");
    private static final Pattern COMMIT = Pattern.compile("[0-9a-f]{40,64}");
    private static final Pattern VERSION_IN_COMMENT = Pattern.compile("\\s#(?:.*?[\\s=@])??(v?\\d[\\w.+-]*+)(?:\\s|$)");

    @Override
    public List<Pinned> in(RepoFile file, Revision revision) {
        return file.documents().stream()
                .flatMap(document -> Trees.mappings(document).stream())
                .flatMap(step -> pinned(step, file))
                .toList();
    }

    private static Stream<Pinned> pinned(Value step, RepoFile file) {
        Matcher uses = USES.matcher(Trees.text(step, "uses"));
        if (!uses.matches()) {
            return Stream.empty();
        }
        String name = uses.group("repository");
        String source = Upstream.repository(
                        Objects.requireNonNullElse(uses.group("host"), "https://github.com/") + name)
                .source();
        Upstream upstream = new Upstream(Update.Type.ACTION, name, source);
        int line = step.at("uses").textLine();
        String ref = uses.group("ref");
        Matcher comment = VERSION_IN_COMMENT.matcher(file.line(line));
        Pinned pinned = Pinned.of(ref, file.path(), line, upstream);
        if (COMMIT.matcher(ref).matches() && comment.find()) {
            pinned = Pinned.of(comment.group(1), file.path(), line, upstream).withDigest(ref);
        }
        return Stream.of(pinned.ownedBy(file.name(), setup -> setup.include(step)));
    }
}
