package dev.relnotes;

import static dev.relnotes.source.github.FakeGitHub.releases;
import static dev.relnotes.source.github.FakeGitHub.reply;
import static org.junit.jupiter.api.Assertions.assertEquals;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.sun.net.httpserver.HttpHandler;
import dev.relnotes.source.github.FakeGitHub;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;

/**
 * A repository with a pull request, a shallow clone of it in the folder "work", and a server on loopback that stands
 * for every host. The repository runs rocket 1.0.0 with a flag that 1.1.0 removes.
 */
final class PullRequest implements AutoCloseable {
    static final String UPGRADE = "sed -i.old s/v1.0.0/v1.1.0/ apps/rocket/kustomization.yaml";
    static final String BOTS_DESCRIPTION = """
            This PR contains the following updates:

            | Package | Change |
            |---|---|
            | [tug](https://redirect.github.com/acme/tug) | `1.0.0` -> `1.1.0` |
            """;
    static final String MARKER = "<!-- relnotes comment -->";

    private static final String REPOSITORY = """
            set -e
            git init -q -b main origin && cd origin
            git config user.name Test && git config user.email test@example.com && git config commit.gpgsign false
            git config uploadpack.allowAnySHA1InWant true
            mkdir -p apps/rocket apps/other
            echo 'resources: ["github.com/acme/rocket/deploy?ref=v1.0.0"]' >apps/rocket/kustomization.yaml
            echo 'args: [--fuel-port=1]' | tee apps/rocket/patch.yaml >apps/other/patch.yaml
            git add . && git commit -qm first
            git checkout -qb change && eval "$CHANGE" && git commit -qam change --allow-empty
            git commit -qm more --allow-empty && git commit -qm 'and more' --allow-empty
            git checkout -q main && git commit -qm meanwhile --allow-empty
            git checkout -qb merged && git merge -q --no-ff -m merge change
            cd .. && git clone -q --depth 1 --branch "$CHECKED_OUT" "file://$PWD/origin" work
            git -C origin rev-parse main change main~1
            """;

    /** One request that wrote a comment. */
    record Written(String request, String credentials, String body) {}

    final FakeGitHub host = new FakeGitHub();
    final List<Written> written = new CopyOnWriteArrayList<>();
    final Map<String, String> environment = new HashMap<>();
    final Path folder;
    final String target;
    final String head;
    final String mergeBase;

    /** @param checkedOut "merged", as a job checks out by default, or the branch "change", or its target "main" */
    PullRequest(Path folder, String change, String checkedOut) throws IOException {
        this.folder = folder;
        Cli made =
                new Shell(folder).withClassData().run(REPOSITORY, Map.of("CHANGE", change, "CHECKED_OUT", checkedOut));
        assertEquals(0, made.status(), made.err());
        List<String> commits = made.out().lines().toList();
        target = commits.get(0);
        head = commits.get(1);
        mergeBase = commits.get(2);
        String notes = releases("v1.1.0", "v1.0.0");
        host.on("/api.github.com/repos/acme/tug/releases?per_page=100", reply(200, notes));
        host.on(
                "/api.github.com/repos/acme/rocket/releases?per_page=100",
                reply(200, notes.replace("Fixed v1.1.0", "feat!: remove `--fuel-port`")));
        environment.put("SCRIPTS", Path.of("src/action").toAbsolutePath().toString());
        environment.put("RELNOTES_MIRRORS", "https://=" + host.url() + "/");
        // Whatever is meant for another host ends at this server, which refuses it.
        Stream.of("HTTPS_PROXY", "https_proxy").forEach(name -> environment.put(name, host.url()));
        Stream.of("NO_PROXY", "no_proxy").forEach(name -> environment.put(name, "127.0.0.1"));
    }

    static boolean hasTools() {
        return Stream.of("jq", "curl", "git")
                .allMatch(tool -> Stream.of(System.getenv("PATH").split(":"))
                        .anyMatch(folder -> Files.isExecutable(Path.of(folder, tool))));
    }

    static String json(Object value) throws IOException {
        return new ObjectMapper().writeValueAsString(value);
    }

    /** Answers a GET as given, and records any other request. */
    void comments(String address, HttpHandler listing) {
        host.on(address, exchange -> {
            if (exchange.getRequestMethod().equals("GET")) {
                listing.handle(exchange);
                return;
            }
            var headers = exchange.getRequestHeaders();
            written.add(new Written(
                    exchange.getRequestMethod() + " " + address,
                    headers.getFirst(headers.containsKey("Authorization") ? "Authorization" : "PRIVATE-TOKEN"),
                    new ObjectMapper()
                            .readTree(exchange.getRequestBody())
                            .get("body")
                            .asText()));
            reply(200, "{}").handle(exchange);
        });
    }

    Cli run(String script) {
        return new Shell(folder).run("cd work && " + script, environment);
    }

    Written onlyComment() {
        assertEquals(1, written.size(), written.toString());
        return written.get(0);
    }

    @Override
    public void close() {
        host.close();
    }
}
