package dev.relnotes.source.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.relnotes.model.ReadOptions;
import dev.relnotes.model.RelnotesException;
import dev.relnotes.source.SizeLimit;
import java.io.IOException;
import java.io.InputStream;
import java.net.InetSocketAddress;
import java.net.ProxySelector;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpHeaders;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.ByteBuffer;
import java.util.Base64;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.zip.GZIPInputStream;
import org.jspecify.annotations.Nullable;

/** Makes one HTTP request, through the user's proxy and within the time-out and the size limit. */
final class Transport {
    record Answer(URI address, int status, HttpHeaders headers, ByteBuffer body) {}

    private final Map<String, HttpClient> clientsByProxy = new HashMap<>();
    private final ReadOptions options;

    Transport(ReadOptions options) {
        this.options = options;
    }

    Answer send(HttpRequest.Builder request, URI target, String origin) throws IOException, InterruptedException {
        URI proxy = new Environment(options.environment()).proxyFor(target);
        if (proxy != null && proxy.getUserInfo() != null) {
            String credentials =
                    Base64.getEncoder().encodeToString(proxy.getUserInfo().getBytes(UTF_8));
            request.header("Proxy-Authorization", "Basic " + credentials);
        }
        HttpClient client = clientsByProxy.computeIfAbsent(String.valueOf(proxy), key -> client(proxy));
        // The JDK's own time-out ends with the headers. A thread of its own lets us give up on a stalled body too.
        HttpRequest built = request.uri(target).build();
        FutureTask<Answer> exchange = new FutureTask<>(() -> exchange(client, built, origin));
        Thread reader = new Thread(exchange, "relnotes-http");
        reader.setDaemon(true);
        reader.start();
        try {
            return exchange.get(options.timeout().toMillis(), TimeUnit.MILLISECONDS);
        } catch (TimeoutException e) {
            exchange.cancel(true);
            String after = " timed out after " + options.timeout().toSeconds() + " s; try again, or raise --timeout";
            throw new RelnotesException(origin + ": " + target.getHost() + after, e);
        } catch (ExecutionException e) {
            Throwable cause = Objects.requireNonNull(e.getCause());
            if (cause instanceof RelnotesException refusal) {
                throw refusal;
            }
            throw new IOException(cause.getMessage(), cause);
        }
    }

    private Answer exchange(HttpClient client, HttpRequest request, String origin)
            throws IOException, InterruptedException {
        HttpResponse<InputStream> response = client.send(request, HttpResponse.BodyHandlers.ofInputStream());
        try (InputStream sent = response.body()) {
            if (response.statusCode() == 407) {
                throw new RelnotesException(origin + ": the proxy answered 407; put a user and a password that it "
                        + "accepts in HTTPS_PROXY or HTTP_PROXY, as http://USER:PASSWORD@HOST:PORT");
            }
            String encoding = response.headers().firstValue("content-encoding").orElse("");
            boolean packed = encoding.equalsIgnoreCase("gzip") && response.statusCode() / 100 != 3;
            byte[] body =
                    new SizeLimit(options.maxInputBytes()).read(packed ? new GZIPInputStream(sent) : sent, origin);
            return new Answer(request.uri(), response.statusCode(), response.headers(), ByteBuffer.wrap(body));
        }
    }

    private static HttpClient client(@Nullable URI proxy) {
        // Fetcher follows redirects itself, because the JDK would forward the token to another port.
        HttpClient.Builder builder = HttpClient.newBuilder()
                .followRedirects(HttpClient.Redirect.NEVER)
                .version(HttpClient.Version.HTTP_1_1);
        if (proxy != null) {
            builder.proxy(ProxySelector.of(new InetSocketAddress(proxy.getHost(), Endpoint.port(proxy))));
        }
        return builder.build();
    }
}
