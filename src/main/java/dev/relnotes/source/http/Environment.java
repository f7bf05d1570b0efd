package dev.relnotes.source.http;

import dev.relnotes.model.RelnotesException;
import dev.relnotes.source.LocalFiles;
import java.net.URI;
import java.net.URISyntaxException;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The environment variables that the GitHub source reads. */
public record Environment(Function<String, @Nullable String> variables) {
    /** The first of these variables that is set and not blank. */
    @Nullable
    public String first(String... names) {
        for (String name : names) {
            String value = variables.apply(name);
            if (value != null && !value.isBlank()) {
                return value.strip();
            }
        }
        return null;
    }

    /** The error leaves the value out, since it may hold a password. */
    public static URI httpAddress(String what, String value) {
        String problem = what + " is not an http or https address";
        try {
            URI uri = new URI(value);
            if (uri.getHost() == null
                    || !"http".equalsIgnoreCase(uri.getScheme()) && !"https".equalsIgnoreCase(uri.getScheme())) {
                throw new RelnotesException(problem);
            }
            return uri;
        } catch (URISyntaxException e) {
            throw new RelnotesException(problem);
        }
    }

    public Path cacheFolder() {
        String own = first("RELNOTES_CACHE_DIR");
        if (own != null) {
            return LocalFiles.path(own);
        }
        String base = first("XDG_CACHE_HOME", "LOCALAPPDATA");
        String home = Objects.requireNonNullElse(first("HOME"), System.getProperty("user.home"));
        return (base == null ? LocalFiles.path(home).resolve(".cache") : LocalFiles.path(base)).resolve("relnotes");
    }

    /** The proxy for a request, by curl's conventions. */
    @Nullable
    URI proxyFor(URI target) {
        String proxy = "https".equalsIgnoreCase(target.getScheme())
                ? first("https_proxy", "HTTPS_PROXY")
                : first("http_proxy", "HTTP_PROXY");
        if (proxy == null) {
            return null;
        }
        String host = "." + target.getHost().toLowerCase(Locale.ROOT);
        for (String entry : Objects.requireNonNullElse(first("no_proxy", "NO_PROXY"), "")
                .toLowerCase(Locale.ROOT)
                .split("[, ]+", -1)) {
            String suffix = "." + entry.replaceFirst("^\\*?\\.", "");
            if (entry.equals("*")
                    || !entry.isEmpty()
                            && (host.endsWith(suffix) || (host + ":" + target.getPort()).endsWith(suffix))) {
                return null;
            }
        }
        return httpAddress("the proxy in HTTPS_PROXY or HTTP_PROXY", proxy.contains("://") ? proxy : "http://" + proxy);
    }
}
