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

    /** Returns the value of the first of the named environment variables that is set and not blank, or else null. */
    public @Nullable String first(String... names) {
        for (String name : names) {
            String value = variables.apply(name);
            if (value != null && !value.isBlank()) {
                return value.strip();
            }
        }
        return null;
    }

    /** Parses an http or https address. The error does not quote the value, since it may hold a password. */
    public static URI httpAddress(String what, String value) {
        return httpAddress(what, URI.create(""), value);
    }

    static URI httpAddress(String what, URI base, String value) {
        try {
            URI uri = base.resolve(new URI(value));
            if (uri.getHost() != null && String.valueOf(uri.getScheme()).matches("(?i)https?")) {
                return uri;
            }
        } catch (URISyntaxException e) {
            // The exception's message would quote the address, which may hold a password, so another error is thrown in
            // its place.
        }
        throw new RelnotesException(what + " is not an http or https address");
    }

    /** Parses the address of a file or a chart repository that the user named. */
    public static URI sourceAddress(String value) {
        URI address = httpAddress("the source", value);
        if (address.getUserInfo() != null) {
            throw new RelnotesException("the address of a source must not hold credentials; save the file and name it");
        }
        return address;
    }

    /** An address as messages show it: without its query, which may hold a secret signature. */
    public static String shown(URI address) {
        return address.toString().replaceFirst("[?#].*", "");
    }

    public String home() {
        return Objects.requireNonNullElse(first("HOME"), System.getProperty("user.home"));
    }

    Path cacheFolder() {
        String own = first("RELNOTES_CACHE_DIR");
        if (own != null) {
            return LocalFiles.path(own);
        }
        String base = first("XDG_CACHE_HOME", "LOCALAPPDATA");
        return LocalFiles.path(Objects.requireNonNullElse(base, home() + "/.cache"))
                .resolve("relnotes");
    }

    /** The proxy for a request, or null if none is set or NO_PROXY exempts the target. */
    @Nullable
    URI proxyFor(URI target) {
        String variable = target.getScheme().toLowerCase(Locale.ROOT) + "_proxy";
        String proxy = first(variable, variable.toUpperCase(Locale.ROOT));
        String exempt =
                Objects.requireNonNullElse(first("no_proxy", "NO_PROXY"), "").toLowerCase(Locale.ROOT);
        if (proxy == null || Stream.of(exempt.split("[, ]+", -1)).anyMatch(entry -> exempts(entry, target))) {
            return null;
        }
        URI address = httpAddress(
                "the proxy in HTTPS_PROXY or HTTP_PROXY", proxy.contains("://") ? proxy : "http://" + proxy);
        if ("https".equalsIgnoreCase(address.getScheme())) {
            throw new RelnotesException(
                    "the proxy in HTTPS_PROXY or HTTP_PROXY starts with https://, but Java speaks to a "
                            + "proxy in clear text only; give its http:// address");
        }
        return address;
    }

    /** Whether one entry of NO_PROXY, such as "acme.example", "acme.example:443" or "::1", covers the target. */
    private static boolean exempts(String entry, URI target) {
        String host = "." + target.getHost().toLowerCase(Locale.ROOT).replaceAll("[\\[\\]]", "");
        String suffix = "." + entry.replaceAll("^\\*?\\.|[\\[\\]]", "");
        boolean named = host.endsWith(suffix) || (host + ":" + Endpoint.port(target)).endsWith(suffix);
        return entry.equals("*") || isInRange(target.getHost(), entry) || (named && !entry.isEmpty());
    }

    /** Whether a host that is written as an IPv4 address lies in a range such as 10.0.0.0/8. */
    private static boolean isInRange(String host, String range) {
        if (!host.matches(IPV4) || !range.matches(IPV4 + "/(?:[12]?\\d|3[0-2])")) {
            return false;
        }
        int slash = range.indexOf('/');
        int hostBits = Integer.SIZE - Integer.parseInt(range.substring(slash + 1));
        return number(host) >> hostBits == number(range.substring(0, slash)) >> hostBits;
    }

    private static long number(String address) {
        return Stream.of(address.split("\\.", -1))
                .mapToLong(Long::parseLong)
                .reduce(0, (high, low) -> high << Byte.SIZE | low);
    }
}
