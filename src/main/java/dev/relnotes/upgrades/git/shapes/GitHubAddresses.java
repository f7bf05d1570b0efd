package dev.relnotes.upgrades.git.shapes;

import dev.relnotes.upgrades.git.repo.RepoFile;
import dev.relnotes.upgrades.git.repo.Revision;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Finds versions in GitHub addresses that hold a tag, such as the download link of a release. It looks at every line of
 * a configuration file or a script, except for comments.
 */
final class GitHubAddresses implements Shape {
    private static final String REPOSITORY = "(?<repository>\\w[\\w-]*+/[\\w.-]++)";
    private static final String GITHUB = "(?i)(?<![\\w.-])(?:www\\.)?github\\.com[/:]" + REPOSITORY;
    private static final String TAG = "(?<tag>[\\w.+%-]++)";

    /** Matches the "cli/" of a tag such as cli/v1.2, which a repository with several products may use. */
    private static final String FOLDERS_OF_TAG = "(?:(?:(?![^/]*\\d\\.\\d)[\\w-]++/){1,4}(?=[^/]*\\d\\.\\d))?";

    private static final List<Pattern> ADDRESSES = Stream.of(
                    // This matches a tag in an address's query, as in github.com/acme/web/deploy?ref=v1.2
                    GITHUB + "[^\\s?\"']*+\\?(?:[^\\s\"']*?&)?(?:ref|version)=(?:tags/)?(?<tag>[\\w.+%/-]++)",
                    // This matches the tag of a downloaded file, as in
                    // github.com/acme/web/releases/download/v1.2/web.yaml
                    GITHUB + "/releases/download/(?<tag>" + FOLDERS_OF_TAG + "[\\w.+%-]++)/",
                    // This matches the tag of a raw file, as in github.com/acme/web/raw/v1.2/deploy/web.yaml
                    GITHUB + "/raw(?:/refs/tags)?/" + TAG + "/",
                    // This matches the tag of a source archive, as in github.com/acme/web/archive/refs/tags/v1.2.tar.gz
                    GITHUB + "/archive/(?:refs/tags/)?(?<tag>[\\w.+%-]+)\\.(?:tar\\.gz|zip)",
                    // This matches the tag of a raw file, as in raw.githubusercontent.com/acme/web/v1.2/web.yaml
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
