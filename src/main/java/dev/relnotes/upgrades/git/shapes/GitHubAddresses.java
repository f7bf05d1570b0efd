package dev.relnotes.upgrades.git.shapes;

import dev.relnotes.upgrades.git.repo.RepoFile;
import dev.relnotes.upgrades.git.repo.Revision;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** An address on GitHub that holds a tag, on any line of configuration or of a script that is not a comment. */
final class GitHubAddresses implements Shape {
    private static final String REPOSITORY = "(?<repository>\\w[\\w-]*+/[\\w.-]++)";
    private static final String GITHUB = "(?i)(?<![\\w.-])(?:www\\.)?github\\.com[/:]" + REPOSITORY;
    private static final String TAG = "(?<tag>[\\w.+%-]++)";
    private static final List<Pattern> ADDRESSES = Stream.of(
                    // github.com/acme/web/deploy?ref=v1.2
                    GITHUB + "[^\\s?\"']*+\\?(?:[^\\s\"']*?&)?(?:ref|version)=(?:tags/)?(?<tag>[\\w.+%/-]++)",
                    // github.com/acme/web/releases/download/v1.2/web.yaml
                    GITHUB + "/(?:releases/download|raw(?:/refs/tags)?)/" + TAG + "/",
                    // github.com/acme/web/archive/refs/tags/v1.2.tar.gz
                    GITHUB + "/archive/(?:refs/tags/)?(?<tag>[\\w.+%-]+)\\.(?:tar\\.gz|zip)",
                    // raw.githubusercontent.com/acme/web/v1.2/web.yaml
                    "(?i)(?<![\\w.-])raw\\.githubusercontent\\.com/" + REPOSITORY + "/(?:refs/tags/)?" + TAG + "/")
            .map(Pattern::compile)
            .toList();
    private static final Pattern SCRIPT = Pattern.compile(
            "(?i).*(?:\\.(?:sh|bash|mk|toml|env|jsonnet|libsonnet)|(?:docker|container|make|just)file.*)");
    private static final Pattern COMMENT = Pattern.compile("(?:^|\\s)(?:#|//).*");

    @Override
    public List<Pinned> in(RepoFile file, Revision revision) {
        boolean isConfiguration =
                file.isYaml() || file.isHcl() || SCRIPT.matcher(file.name()).matches();
        if (!isConfiguration || RepoFile.isLock(file.path())) {
            return List.of();
        }
        List<Pinned> all = new ArrayList<>();
        for (int line = 1; line <= file.lines().size(); line++) {
            String text = COMMENT.matcher(file.line(line)).replaceFirst("");
            for (Pattern pattern : ADDRESSES) {
                for (Matcher address = pattern.matcher(text); address.find(); ) {
                    Upstream upstream = Upstream.repository("github.com/" + address.group("repository"));
                    all.add(Pinned.of(
                            address.group("tag").replace("%2B", "+").replace("%2F", "/"), file.path(), line, upstream));
                }
            }
        }
        return all;
    }
}
