package dev.relnotes.source.web;

import dev.relnotes.model.ReadOptions;
import dev.relnotes.model.RelnotesException;
import dev.relnotes.source.Batch;
import dev.relnotes.source.Source;
import dev.relnotes.source.http.Endpoint;
import dev.relnotes.source.http.Environment;
import dev.relnotes.source.http.Fetcher;
import java.net.URI;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A file at any address, such as a Helm repository's index. It is never sent a token. */
public final class WebSource {
    private static final Pattern CHART = Pattern.compile("helm:(https?://.+?)/++([\\w.-]++)");
    private static final Endpoint.Service SERVICE = new Endpoint.Service("the server", List.of(), "", "", Map.of());

    private WebSource() {}

    public static Source named(String name, ReadOptions options) {
        Matcher chart = CHART.matcher(name);
        if (name.startsWith("helm:") && !chart.matches()) {
            throw new RelnotesException(
                    "a chart is named helm:https://REPOSITORY/CHART; an OCI registry has no index to read");
        }
        URI address = Environment.httpAddress("the source", chart.matches() ? chart.group(1) + "/index.yaml" : name);
        if (address.getUserInfo() != null) {
            throw new RelnotesException("the address of a source must not hold credentials; save the file and name it");
        }
        // A query may hold a signature, which has no place in the output.
        String origin = address.toString().replaceFirst("[?#].*", "");
        return () -> {
            options.progress().accept(origin);
            Fetcher fetcher = new Fetcher(Endpoint.anonymous(SERVICE, address), options);
            return Batch.ofFile(origin, fetcher.get(address, "*/*", origin).body())
                    .warning(fetcher.takeWarnings());
        };
    }

    /** The chart that a source names, or null. */
    public static @Nullable String chartOf(String name) {
        Matcher chart = CHART.matcher(name);
        return chart.matches() ? chart.group(2) : null;
    }
}
