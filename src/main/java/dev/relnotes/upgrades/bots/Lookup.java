package dev.relnotes.upgrades.bots;

import dev.relnotes.model.Update;
import dev.relnotes.model.Version;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Where to look for the release notes of an update that a pull request describes, and between which two versions.
 *
 * @param source null if the description names no repository
 * @param from null for a digest, a commit or a branch, since those have no notes. The same holds for {@code to}.
 */
public record Lookup(
        @Nullable String source,
        @Nullable String from,
        @Nullable String to) {
    private static final Pattern GO_MODULE = Pattern.compile("github\\.com/(\\w[\\w-]*+/\\w[\\w.-]*+)(?:/.*)?");
    private static final Pattern STAGED =
            Pattern.compile("k8s\\.io/(?!klog|utils|kube-openapi|gengo|kubernetes|kops|helm|minikube)[\\w-]++");
    private static final Pattern NO_RELEASE =
            Pattern.compile("(?:sha256:)?[0-9a-f]{7,}|.*[.-]\\d{14}-[0-9a-f]{12}.*|\\D*+");

    private static final Pattern RANGE = Pattern.compile("^[~^<>]|\\.[xX*]$|[\\s,|]");

    public static Lookup of(@Nullable String source, @Nullable String from, @Nullable String to) {
        return new Lookup(source, release(from), release(to));
    }

    public static Lookup of(Described described) {
        Update update = described.update();
        String to = release(described.to());
        // Replacing the range ^1.2.0 with the exact version 1.2.0 is not an upgrade, so both versions are taken as
        // equal.
        String from = Objects.equals(to, update.from()) ? to : release(described.from());
        if (STAGED.matcher(update.name()).matches() && from != null && to != null && to.matches("v?0\\..*")) {
            // Go modules such as k8s.io/api are released with Kubernetes, so the notes of their v0.31.2 are those of
            // Kubernetes v1.31.2.
            return new Lookup(
                    "github:kubernetes/kubernetes", from.replaceFirst("^v?0", "v1"), to.replaceFirst("^v?0", "v1"));
        }
        Matcher module = GO_MODULE.matcher(update.name());
        String repo = update.repo();
        if (repo == null) {
            return new Lookup(module.matches() ? "github:" + module.group(1) : null, from, to);
        }
        return new Lookup(repo.startsWith("gitlab:") ? repo : "github:" + repo, from, to);
    }

    private static @Nullable String release(@Nullable String written) {
        String version = Objects.requireNonNullElse(written, "")
                .replace("+incompatible", "")
                .replaceFirst("^=\\s*+", "");
        boolean hasVersion = RANGE.matcher(version).find() || Version.inTag(version) != null;
        return hasVersion && !NO_RELEASE.matcher(version).matches() ? version : null;
    }

    /**
     * Returns the names that a package's git tags may start with, longest first. For the package {@code acme/sdk/v2}
     * these are "acme/sdk" and "sdk".
     */
    public static List<String> tagNames(String packageName) {
        List<String> parts = List.of(packageName.replaceFirst("/v\\d++$", "").split("[/:]", -1));
        return IntStream.range(0, parts.size())
                .mapToObj(first -> String.join("/", parts.subList(first, parts.size())))
                .toList();
    }
}
