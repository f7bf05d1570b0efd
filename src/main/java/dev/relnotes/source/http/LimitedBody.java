package dev.relnotes.source.http;

import dev.relnotes.model.RelnotesException;
import dev.relnotes.source.SizeLimit;
import java.io.ByteArrayOutputStream;
import java.net.http.HttpResponse;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.Flow;
import org.jspecify.annotations.Nullable;

/** Collects a reply's body, and gives up as soon as it is past the size limit. */
final class LimitedBody implements HttpResponse.BodySubscriber<byte[]> {
    private final CompletableFuture<byte[]> result = new CompletableFuture<>();
    private final ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    private final SizeLimit limit;
    private final String origin;
    private final long announced;
    private Flow.@Nullable Subscription subscription;

    LimitedBody(SizeLimit limit, String origin, long announced) {
        this.limit = limit;
        this.origin = origin;
        this.announced = announced;
    }

    @Override
    public CompletionStage<byte[]> getBody() {
        return result;
    }

    @Override
    public void onSubscribe(Flow.Subscription given) {
        subscription = given;
        if (fits(announced)) {
            given.request(Long.MAX_VALUE);
        }
    }

    @Override
    public void onNext(List<ByteBuffer> buffers) {
        for (ByteBuffer buffer : buffers) {
            if (result.isDone() || !fits((long) bytes.size() + buffer.remaining())) {
                return;
            }
            byte[] part = new byte[buffer.remaining()];
            buffer.get(part);
            bytes.writeBytes(part);
        }
    }

    private boolean fits(long size) {
        try {
            limit.check(size, origin);
            return true;
        } catch (RelnotesException e) {
            result.completeExceptionally(e);
            Objects.requireNonNull(subscription).cancel();
            return false;
        }
    }

    @Override
    public void onError(Throwable failure) {
        result.completeExceptionally(failure);
    }

    @Override
    public void onComplete() {
        result.complete(bytes.toByteArray());
    }
}
