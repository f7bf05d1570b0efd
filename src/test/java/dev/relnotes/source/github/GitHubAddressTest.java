package dev.relnotes.source.github;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.relnotes.model.RelnotesException;
import dev.relnotes.source.http.Endpoint;
import dev.relnotes.source.http.Environment;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Nothing here makes a request. */
class GitHubAddressTest {
    private static Endpoint endpoint(String source, Map<String, String> environment) {
        return GitHubApi.of(GitHubAddress.parse(source), new Environment(environment::get));
    }

    @ParameterizedTest
    @CsvSource({
        "https://github.com/acme/rocket.git,/releases?per_page=100",
                "github.com/acme/rocket/releases/?page=2,/releases?per_page=100",
        "https://github.com/acme/rocket/releases/tag/api%2Fv1.0%2Bx,/releases/tags/api%2Fv1.0%2Bx",
                "https://github.com/acme/rocket/tree/main/docs,/contents/docs?ref=main",
        "https://raw.githubusercontent.com/acme/rocket/refs/heads/main/NEWS.md,/contents/NEWS.md?ref=main",
                "github:acme/rocket/NEWS.md@v1,/contents/NEWS.md?ref=v1",
        "github:acme/rocket@@acme/kit@1.0.0,/releases/tags/%40acme%2Fkit%401.0.0"
    })
    void requests(String source, String request) {
        assertEquals("/repos/acme/rocket" + request, GitHubAddress.parse(source).request());
    }

    @ParameterizedTest
    @ValueSource(strings = {"github:acme", "github:acme/..", "https://github.com/acme/rocket/issues/1"})
    void otherAddressesAreRefused(String source) {
        assertThrows(RelnotesException.class, () -> endpoint(source, Map.of()));
    }

    @Test
    void aPastedPublicAddressDoesNotGetTheEnterpriseToken() {
        var enterprise = Map.of("GITHUB_API_URL", "https://git.acme.example/api/v3", "GH_TOKEN", "t");
        Endpoint pasted = endpoint("https://github.com/acme/rocket", enterprise);
        assertEquals(
                List.of("api.github.com", false), List.of(pasted.resolve("/").getHost(), pasted.hasToken()));
        assertTrue(endpoint("https://git.acme.example/acme/rocket", enterprise).hasToken());
        assertTrue(endpoint("https://github.com/acme/rocket", Map.of("GH_TOKEN", "t"))
                .hasToken());
    }
}
