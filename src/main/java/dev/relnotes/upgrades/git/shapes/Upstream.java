package dev.relnotes.upgrades.git.shapes;

import dev.relnotes.model.Update;
import dev.relnotes.tree.Templates;
import dev.relnotes.upgrades.git.repo.RepoPaths;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A package that the user's repository depends on, with the place where its release notes are looked up.
 *
 * @param source that place, such as {@code image:docker.io/library/redis}, or null if the file gives no address that
 *     can be read
 */
public record Upstream(
        Update.Type type, String name, @Nullable String source) {
    private static final String HOST = "[a-zA-Z0-9][\\w.-]*+(?::\\d++)?";
    private static final String PATH = "(?:/\\w[\\w.~+-]*+){0,20}+";
    private static final Pattern ADDRESS = Pattern.compile("(?:(?:https?|oci)://)?" + HOST + PATH);
    private static final Pattern HOSTED =
            Pattern.compile("(?i)(?:git::)?(?:\\w++://)?(?:git@|www\\.)?(github|gitlab)\\.com[:/]"
                    + "(\\w[\\w.-]*+(?:/\\w[\\w.-]*+){1,20}+)/?");
    private static final Pattern DOCKER_HUB =
            Pattern.compile("^(?:(?:index\\.|registry-1\\.|registry\\.hub\\.)?docker\\.(?:io|com))/");
    private static final Pattern TERRAFORM = Pattern.compile(
            "(?:registry\\.(?:terraform\\.io|opentofu\\.org)/)?(\\w[\\w-]*+(?:/\\w[\\w-]*+){1,2})(?://.*)?");

    /**
     * Makes the package for a Helm chart in a chart repository. An address with no scheme is taken for an OCI registry.
     *
     * @param chart the chart's name, or a whole {@code oci://} address, which needs no repository
     */
    static Upstream chart(@Nullable String repository, String chart) {
        String name = RepoPaths.name(chart.replaceFirst("/++$", ""));
        String address = chart;
        if (!chart.startsWith("oci://")) {
            address = Objects.requireNonNullElse(repository, "").replaceFirst("/++$", "") + "/" + chart;
        }
        if (!ADDRESS.matcher(address).matches()) {
            return new Upstream(Update.Type.CHART, name, null);
        }
        if (address.startsWith("http")) {
            return new Upstream(Update.Type.CHART, name, "helm:" + address);
        }
        return new Upstream(Update.Type.CHART, name, "helm:oci://" + lower(address.replace("oci://", "")));
    }

    /**
     * Makes the package for a container image, given its name without the tag. A short Docker Hub name such as "redis"
     * is looked up as docker.io/library/redis.
     */
    static Upstream image(String written) {
        if (written.contains("://") || !ADDRESS.matcher(written).matches()) {
            return new Upstream(Update.Type.IMAGE, Templates.filled(RepoPaths.name(written), template -> "*"), null);
        }
        String path = DOCKER_HUB.matcher(lower(written)).replaceFirst("");
        if (path.matches("(?:localhost|[^/]*[.:][^/]*)/.*")) {
            return new Upstream(Update.Type.IMAGE, written, "image:" + path);
        }
        return new Upstream(
                Update.Type.IMAGE, written, "image:docker.io/" + (path.contains("/") ? "" : "library/") + path);
    }

    /**
     * Makes the package for a git repository. Its release notes can be looked up only if it is on github.com or
     * gitlab.com.
     */
    static Upstream repository(String address) {
        String bare = address.replaceFirst("(?:\\.git)?/?$", "").replaceFirst("://[^/]*@", "://");
        Matcher hosted = HOSTED.matcher(bare);
        if (!hosted.matches()) {
            return new Upstream(Update.Type.REPOSITORY, RepoPaths.name(bare), null);
        }
        return new Upstream(Update.Type.REPOSITORY, hosted.group(2), lower(hosted.group(1) + ":" + hosted.group(2)));
    }

    /**
     * Makes the package for a Terraform provider or module. Its release notes can be looked up only if it is in the
     * public Terraform registry.
     */
    static Upstream terraform(Update.Type type, String address) {
        Matcher registered = TERRAFORM.matcher(address);
        if (!registered.matches()) {
            return new Upstream(type, address, null);
        }
        return new Upstream(type, registered.group(1), "terraform:" + lower(registered.group(1)));
    }

    /** The last part of the package's name, in lower case: "web" for {@code ghcr.io/acme/web}. */
    public String shortName() {
        return lower(RepoPaths.name(name));
    }

    /**
     * The package's address without a prefix such as "image:" or "https://", as in {@code ghcr.io/acme/web}. If no
     * address is known, this is the package's name.
     */
    public String address() {
        return source == null ? name : source.replaceFirst("^\\w++:(?:\\w++://)?", "");
    }

    private static String lower(String text) {
        return text.toLowerCase(Locale.ROOT);
    }
}
