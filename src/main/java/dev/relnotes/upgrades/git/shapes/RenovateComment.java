package dev.relnotes.upgrades.git.shapes;

import dev.relnotes.model.Update;
import dev.relnotes.upgrades.git.repo.RepoFile;
import dev.relnotes.upgrades.git.repo.RepoPaths;
import dev.relnotes.upgrades.git.repo.Revision;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Finds the versions that are marked with a comment for Renovate, such as {@code # renovate: datasource=github-releases
 * depName=acme/web}. A comment on a line of its own is about the next line, and one at the end of a line is about that
 * line.
 */
final class RenovateComment implements Shape {
    private static final Pattern COMMENT = Pattern.compile("(?:#|//)\\s*+renovate:(.*)");
    private static final Pattern SETTING = Pattern.compile("(?<!\\S)([\\w-]++)=[\"']?([^\\s\"']++)");

    /**
     * The patterns that find the version on a line that is marked for Renovate. The first takes a key's whole value,
     * and the second takes the last dotted number in the line.
     */
    private static final List<Pattern> VERSIONS = List.of(
            Pattern.compile(
                    "[:=]\\s*+(?:&\\S++\\s++)?[\"']?([\\w.+-]*\\d[\\w.+-]*+(?:@sha\\d++:\\w++)?)[\"']?[\\s,\\\\]*+$"),
            Pattern.compile(".*(?<![\\w.])(v?\\d++(?:\\.\\d++){1,9}+)"));

    private static final int MAX_LINE_LENGTH = 1000;

    /**
     * Maps a Renovate datasource, such as "docker", to the function that turns a package's name into the place of its
     * release notes. relnotes cannot find notes for other datasources.
     */
    private static final Map<String, Function<String, Upstream>> DATASOURCES = Map.of(
            "docker", Upstream::image,
            "github-releases", name -> Upstream.repository("github.com/" + name),
            "github-tags", name -> Upstream.repository("github.com/" + name),
            "gitlab-releases", name -> Upstream.repository("gitlab.com/" + name),
            "gitlab-tags", name -> Upstream.repository("gitlab.com/" + name),
            "git-tags", Upstream::repository,
            "terraform-provider", name -> Upstream.terraform(Update.Type.PROVIDER, name),
            "terraform-module", name -> Upstream.terraform(Update.Type.MODULE, name));

    @Override
    public List<Pinned> in(RepoFile file, Revision revision) {
        List<Pinned> all = new ArrayList<>();
        for (int line = 1; line <= file.lines().size(); line++) {
            Matcher comment = COMMENT.matcher(file.line(line));
            Upstream upstream = comment.find() ? upstream(comment.group(1)) : null;
            if (upstream == null) {
                continue;
            }
            int versionLine = file.line(line).substring(0, comment.start()).isBlank() ? line + 1 : line;
            version(file.line(versionLine))
                    .ifPresent(version -> all.add(Pinned.of(version, file.path(), versionLine, upstream)));
        }
        return all;
    }

    private static Optional<String> version(String line) {
        if (line.length() > MAX_LINE_LENGTH) {
            return Optional.empty();
        }
        String code = line.replaceFirst("(?:^|\\s)(?:#|//).*", "");
        return VERSIONS.stream()
                .flatMap(pattern -> pattern.matcher(code).results())
                .map(found -> found.group(1))
                .findFirst();
    }

    private static @Nullable Upstream upstream(String comment) {
        Map<String, String> settings = new HashMap<>();
        SETTING.matcher(comment).results().forEach(setting -> settings.put(setting.group(1), setting.group(2)));
        String name = Stream.of("packageName", "lookupName", "depName", "chart")
                .map(settings::get)
                .filter(Objects::nonNull)
                .findFirst()
                .orElse(null);
        String datasource = settings.getOrDefault("datasource", "helm");
        String registry = settings.get("registryUrl");
        if (name == null) {
            // A Renovate comment may also use a short form, with the datasource as the key: "github-releases=acme/web".
            return DATASOURCES.entrySet().stream()
                    .filter(row -> settings.containsKey(row.getKey()))
                    .map(row -> row.getValue().apply(settings.get(row.getKey())))
                    .findFirst()
                    .orElse(null);
        }
        if (registry != null && datasource.equals("helm")) {
            return Upstream.chart(registry, name);
        }
        if (registry != null && datasource.equals("docker")) {
            return Upstream.image(RepoPaths.resolve(registry.replaceFirst("^\\w++://", ""), name));
        }
        Function<String, Upstream> known = DATASOURCES.get(datasource);
        return known == null || registry != null ? null : known.apply(name);
    }
}
