package dev.relnotes.load;

import static dev.relnotes.source.github.FakeGitHub.reply;
import static org.junit.jupiter.api.Assertions.assertEquals;

import com.sun.net.httpserver.HttpHandler;
import dev.relnotes.model.ReadOptions;
import dev.relnotes.model.RelnotesException;
import dev.relnotes.source.github.FakeGitHub;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What the threads of one run share, and how they keep to each host's rules. */
class SideBySideTest {
    @TempDir
    Path home;

    private FakeInternet net;

    @BeforeEach
    void start() throws IOException {
        net = new FakeInternet(home);
    }

    @AfterEach
    void stop() {
        net.close();
    }

    /** Loads an upgrade from each source at once, and counts those that fail. */
    private long failures(List<String> sources) throws Exception {
        UpgradeLoader loader = new UpgradeLoader();
        ReadOptions options =
                ReadOptions.builder().environment(net.environment::get).build();
        List<Callable<Boolean>> loads = new ArrayList<>();
        for (String source : sources) {
            loads.add(() -> {
                try {
                    return loader.load(new DiffRequest(List.of(source), "1.0.0", "2.0.0", options, List.of())) == null;
                } catch (RelnotesException e) {
                    return true;
                }
            });
        }
        var threads = Executors.newFixedThreadPool(sources.size());
        List<Boolean> failed = new ArrayList<>();
        for (var outcome : threads.invokeAll(loads)) {
            failed.add(outcome.get());
        }
        threads.shutdown();
        return Collections.frequency(failed, true);
    }

    private List<String> repositories(HttpHandler releases) {
        List<String> names = List.of("fin", "leg", "nose", "tank");
        names.forEach(name -> net.server.on("/api.github.com/repos/acme/" + name + "/releases?per_page=100", releases));
        return names.stream().map(name -> "github:acme/" + name).toList();
    }

    @Test
    void gitHubGetsOneRequestAtATime() throws Exception {
        AtomicInteger open = new AtomicInteger();
        AtomicInteger most = new AtomicInteger();
        assertEquals(0, failures(repositories(exchange -> {
            most.accumulateAndGet(open.incrementAndGet(), Math::max);
            LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(100));
            open.decrementAndGet();
            reply(200, FakeGitHub.releases("v2.0.0", "v1.0.0")).handle(exchange);
        })));
        assertEquals(1, most.get());
    }

    @Test
    void aHostWhoseLimitIsUsedUpIsNotAskedAgain() throws Exception {
        assertEquals(4, failures(repositories(reply(429, "", "Retry-After", "3600"))));
        assertEquals(1, net.server.asked().size());
    }

    @Test
    void anIndexIsFetchedOnceAndAMissingChartFailsAlone() throws Exception {
        net.serve("charts.acme.example/index.yaml", """
                entries:
                  fin:
                  - {name: fin, version: 2.0.0}
                  leg:
                  - {name: leg, version: 2.0.0}
                """);
        String repository = "helm:https://charts.acme.example/";
        assertEquals(1, failures(List.of(repository + "fin", repository + "leg", repository + "nose")));
        assertEquals(List.of("/charts.acme.example/index.yaml"), net.server.asked());
    }
}
