package dev.relnotes.upgrades.bots;

import dev.relnotes.model.Update;
import dev.relnotes.model.Version;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Where an update's notes are sought.
 *
 * @param source null if the description names no repository
 * @param from null if it is a digest, a range or a commit, which have no notes; so with {@code to}
 */
public record Lookup(
        @Nullable String source,
        @Nullable String from,
        @Nullable String to) {
    private static final Pattern GO_MODULE = Pattern.compile("github\\.com/(\\w[\\w-]*+/\\w[\\w.-]*+)(?:/.*)?");
    private static final Pattern STAGED =
            Pattern.compile("k8s\\.io/(?!klog|utils|kube-openapi|gengo|kubernetes|kops|helm|minikube)[\\w-]++");
    private static final Pattern NO_RELEASE =
            Pattern.compile("(?:sha256:)?[0-9a-f]{7,}|.*[.-]\\d{14}-[0-9a-f]{12}.*|.*[\\s,<>*|].*");

    public static Lookup of(Update update) {
        String from = release(update.from());
        String to = release(update.to());
        if (STAGED.matcher(update.name()).matches() && from != null && to != null && to.matches("v?0\\..*")) {
            // These modules' v0.N.P is Kubernetes' v1.N.P.
            return new Lookup(
                    "github:kubernetes/kubernetes", from.replaceFirst("^v?0", "v1"), to.replaceFirst("^v?0", "v1"));
        }
        Matcher module = GO_MODULE.matcher(update.name());
        String repo = update.repo() == null && module.matches() ? module.group(1) : update.repo();
        return new Lookup(repo == null || repo.startsWith("gitlab:") ? repo : "github:" + repo, from, to);
    }

    private static @Nullable String release(@Nullable String written) {
        String version = written == null ? "" : written.replace("+incompatible", "");
        return NO_RELEASE.matcher(version).matches() || Version.inTag(version) == null ? null : version;
    }

    /** What a package's tags may start with, the longest first: its name, or the folders of a Go module. */
    public static List<String> tagNames(String packageName) {
        List<String> parts = List.of(packageName.replaceFirst("/v\\d++$", "").split("[/:]", -1));
        return IntStream.range(0, parts.size())
                .mapToObj(first -> String.join("/", parts.subList(first, parts.size())))
                .toList();
    }
}
