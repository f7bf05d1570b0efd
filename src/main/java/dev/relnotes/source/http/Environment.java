package dev.relnotes.source.http;

import dev.relnotes.model.RelnotesException;
import dev.relnotes.source.LocalFiles;
import java.net.URI;
import java.net.URISyntaxException;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The environment variables that the network sources read. */
public record Environment(Function<String, @Nullable String> variables) {
    private static final String IPV4 = "\\d{1,3}(?:\\.\\d{1,3}){3}";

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

    /** The proxy for a request. */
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
                    || isInRange(target.getHost(), entry)
                    || !entry.isEmpty()
                            && (host.endsWith(suffix) || (host + ":" + target.getPort()).endsWith(suffix))) {
                return null;
            }
        }
        URI address = httpAddress(
                "the proxy in HTTPS_PROXY or HTTP_PROXY", proxy.contains("://") ? proxy : "http://" + proxy);
        if ("https".equalsIgnoreCase(address.getScheme())) {
            throw new RelnotesException(
                    "the proxy in HTTPS_PROXY or HTTP_PROXY starts with https://, but Java speaks to a proxy in clear text only; give its http:// address");
        }
        return address;
    }

    /** Whether a host that is written as an IPv4 address lies in a range such as 10.0.0.0/8. */
    private static boolean isInRange(String host, String range) {
        if (!host.matches(IPV4) || !range.matches(IPV4 + "/(?:[12]?\\d|3[0-2])")) {
            return false;
        }
        int slash = range.indexOf('/');
        return (number(host) ^ number(range.substring(0, slash)))
                        >> (Integer.SIZE - Integer.parseInt(range.substring(slash + 1)))
                == 0;
    }

    private static long number(String address) {
        return Stream.of(address.split("\\.", -1))
                .mapToLong(Long::parseLong)
                .reduce(0, (high, low) -> high << Byte.SIZE | low);
    }
}
