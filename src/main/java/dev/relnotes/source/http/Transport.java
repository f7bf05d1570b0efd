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
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.Base64;
import java.util.Objects;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.zip.GZIPInputStream;
import org.jspecify.annotations.Nullable;

/** Makes one HTTP request, through the user's proxy and within the time-out and the size limit. */
record Transport(Network network, URI named, String origin) {
    /**
     * Sends the HTTP request to {@code target}, which is the requested address after any mirror in RELNOTES_MIRRORS has
     * replaced it.
     */
    Answer send(HttpRequest.Builder request, URI target) throws IOException, InterruptedException {
        ReadOptions options = network.options();
        URI proxy = network.environment().proxyFor(target);
        if (proxy != null && proxy.getUserInfo() != null) {
            String credentials =
                    Base64.getEncoder().encodeToString(proxy.getUserInfo().getBytes(UTF_8));
            request.header("Proxy-Authorization", "Basic " + credentials);
        }
        HttpClient client = network.once(HttpClient.class, String.valueOf(proxy), () -> client(proxy));
        // The JDK's HTTP time-out covers only the wait for the headers. The request runs in a thread of its own, so
        // that a stalled body can time out too.
        HttpRequest built = request.build();
        FutureTask<Answer> exchange = new FutureTask<>(() -> exchange(client, built));
        Thread reader = new Thread(exchange, "relnotes-http");
        reader.setDaemon(true);
        reader.start();
        try {
            return exchange.get(options.timeout().toMillis(), TimeUnit.MILLISECONDS);
        } catch (TimeoutException e) {
            exchange.cancel(true);
            String after = " timed out after " + options.timeout().toSeconds() + " s; try again, or raise --timeout";
            throw new FetchException(origin + ": " + target.getHost() + after, e);
        } catch (ExecutionException e) {
            Throwable cause = Objects.requireNonNull(e.getCause());
            if (cause instanceof RelnotesException refusal) {
                throw refusal;
            }
            throw new IOException(cause.getMessage(), cause);
        }
    }

    private Answer exchange(HttpClient client, HttpRequest request) throws IOException, InterruptedException {
        HttpResponse<InputStream> response = client.send(request, HttpResponse.BodyHandlers.ofInputStream());
        try (InputStream sent = response.body()) {
            if (response.statusCode() == 407) {
                throw new FetchException(origin + ": the proxy answered 407; put a user and a password that it "
                        + "accepts in HTTPS_PROXY or HTTP_PROXY, as http://USER:PASSWORD@HOST:PORT");
            }
            String encoding = response.headers().firstValue("content-encoding").orElse("");
            boolean packed = encoding.equalsIgnoreCase("gzip") && response.statusCode() / 100 != 3;
            SizeLimit limit = new SizeLimit(network.options().maxInputBytes());
            Body body = Body.read(packed ? new GZIPInputStream(sent) : sent, limit, origin);
            return new Answer(named, response.statusCode(), response.headers(), body);
        }
    }

    private static HttpClient client(@Nullable URI proxy) {
        // Redirects are followed by the class Requester and not by the JDK's client, which would forward the token to
        // another port.
        HttpClient.Builder builder = HttpClient.newBuilder()
                .followRedirects(HttpClient.Redirect.NEVER)
                .version(HttpClient.Version.HTTP_1_1);
        if (proxy != null) {
            builder.proxy(ProxySelector.of(new InetSocketAddress(proxy.getHost(), Endpoint.port(proxy))));
        }
        return builder.build();
    }
}
