package dev.relnotes.source.http;

import dev.relnotes.model.ReadOptions;
import dev.relnotes.model.RelnotesException;
import dev.relnotes.source.LocalFiles;
import dev.relnotes.source.SizeLimit;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.InetSocketAddress;
import java.net.ProxySelector;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.Base64;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.zip.GZIPInputStream;
import org.jspecify.annotations.Nullable;

/** One HTTP exchange, within the time-out and the size limit. The only place that builds a client. */
public final class Transport {
    private final Map<String, HttpClient> clientsByProxy = new HashMap<>();
    private final Environment environment;
    private final Duration timeout;
    private final SizeLimit limit;

    public Transport(ReadOptions options) {
        this.environment = new Environment(options.environment());
        this.timeout = options.timeout();
        this.limit = new SizeLimit(options.maxInputBytes());
    }

    public HttpResponse<byte[]> send(HttpRequest.Builder request, URI target, String origin)
            throws IOException, InterruptedException {
        URI proxy = environment.proxyFor(target);
        if (proxy != null && proxy.getUserInfo() != null) {
            request.header(
                    "Proxy-Authorization",
                    "Basic "
                            + Base64.getEncoder()
                                    .encodeToString(proxy.getUserInfo().getBytes(StandardCharsets.UTF_8)));
        }
        CompletableFuture<HttpResponse<byte[]>> exchange = clientsByProxy
                .computeIfAbsent(String.valueOf(proxy), key -> client(proxy))
                .sendAsync(
                        request.uri(target).build(),
                        head -> HttpResponse.BodySubscribers.mapping(
                                new LimitedBody(
                                        limit,
                                        origin,
                                        head.statusCode() == 200
                                                ? head.headers()
                                                        .firstValueAsLong("content-length")
                                                        .orElse(0)
                                                : 0),
                                body -> unpacked(body, head, origin)));
        try {
            // The client's own time-out ends with the headers, and would wait for ever on a stalled body.
            HttpResponse<byte[]> response = exchange.get(timeout.toMillis(), TimeUnit.MILLISECONDS);
            if (response.statusCode() == 407) {
                throw new RelnotesException(
                        origin + ": the proxy answered 407; put a user and a password that it accepts in "
                                + "HTTPS_PROXY or HTTP_PROXY, as http://USER:PASSWORD@HOST:PORT");
            }
            return response;
        } catch (TimeoutException e) {
            exchange.cancel(true);
            throw new RelnotesException(
                    origin + ": " + target.getHost() + " timed out after " + timeout.toSeconds()
                            + " s; try again, or raise --timeout",
                    e);
        } catch (ExecutionException e) {
            for (Throwable cause = e; cause != null; cause = cause.getCause()) {
                if (cause instanceof RelnotesException refusal) {
                    throw refusal;
                }
            }
            throw e.getCause() instanceof IOException failure ? failure : new IOException(e.getCause());
        }
    }

    private byte[] unpacked(byte[] body, HttpResponse.ResponseInfo head, String origin) {
        if (body.length == 0
                || !head.headers().firstValue("content-encoding").orElse("").equalsIgnoreCase("gzip")) {
            return body;
        }
        try (InputStream in = new GZIPInputStream(new ByteArrayInputStream(body))) {
            return limit.read(in, origin);
        } catch (IOException e) {
            throw new RelnotesException(origin + ": the compressed answer is damaged: " + LocalFiles.cause(e), e);
        }
    }

    private static HttpClient client(@Nullable URI proxy) {
        // Redirects are followed by hand: the JDK would forward the token to another port.
        HttpClient.Builder builder = HttpClient.newBuilder()
                .followRedirects(HttpClient.Redirect.NEVER)
                .version(HttpClient.Version.HTTP_1_1);
        if (proxy != null) {
            builder.proxy(ProxySelector.of(
                    new InetSocketAddress(proxy.getHost(), proxy.getPort() < 0 ? 80 : proxy.getPort())));
        }
        return builder.build();
    }
}
