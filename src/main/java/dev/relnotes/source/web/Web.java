package dev.relnotes.source.web;

import dev.relnotes.model.ReadOptions;
import dev.relnotes.model.RelnotesException;
import dev.relnotes.source.Batch;
import dev.relnotes.source.Host;
import dev.relnotes.source.Source;
import dev.relnotes.source.http.Endpoint;
import dev.relnotes.source.http.Environment;
import dev.relnotes.source.http.Fetcher;
import java.net.URI;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads a file at any address, such as a Helm repository's index. It is never sent a token. */
public final class Web implements Host {
    private static final Pattern CHART = Pattern.compile("helm:(https?://.+?)/++([\\w.-]++)");
    private static final Endpoint.Service SERVICE = new Endpoint.Service("the server", List.of(), "", "", Map.of());

    @Override
    public boolean owns(String name, Function<String, @Nullable String> environment) {
        return name.matches("(?:helm:|https?://).*");
    }

    @Override
    public Source open(String name, ReadOptions options) {
        Matcher chart = CHART.matcher(name);
        if (chart.matches()) {
            return download(chart.group(1) + "/index.yaml", chart.group(2), options);
        }
        if (name.startsWith("helm:")) {
            throw new RelnotesException("a chart is named helm:https://REPOSITORY/CHART; an OCI registry has no index");
        }
        return download(name, null, options);
    }

    private static Source download(String name, @Nullable String product, ReadOptions options) {
        URI address = Environment.httpAddress("the source", name);
        if (address.getUserInfo() != null) {
            throw new RelnotesException("the address of a source must not hold credentials; save the file and name it");
        }
        // Messages leave out the query of the address, because it may hold a secret signature.
        String origin = address.toString().replaceFirst("[?#].*", "");
        return new Download(new Fetcher(Endpoint.anonymous(SERVICE, address), options), address, origin, product);
    }

    private record Download(
            Fetcher fetcher,
            URI address,
            String origin,
            @Nullable String product) implements Source {
        @Override
        public Batch read() {
            return Batch.ofFile(origin, fetcher.bytes(address, "*/*", origin)).warning(fetcher.warnings());
        }
    }
}
