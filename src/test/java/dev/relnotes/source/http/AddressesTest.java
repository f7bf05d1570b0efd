package dev.relnotes.source.http;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.relnotes.model.RelnotesException;
import java.net.URI;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Which server a request goes to, and what it carries. Nothing here makes a request. */
class AddressesTest {
    private static Mirrors mirrors(String list) {
        return Mirrors.of(new Environment(Map.of("RELNOTES_MIRRORS", list)::get));
    }

    @Test
    void theLongestPrefixIsReplaced() {
        Mirrors mirrors = mirrors("https://=http://all.example/\nhttps://a.example/x=https://b.example/y");
        assertEquals(URI.create("https://b.example/y/1?q=2"), mirrors.replace(URI.create("https://a.example/x/1?q=2")));
        assertEquals(URI.create("http://all.example/a.example/z"), mirrors.replace(URI.create("https://a.example/z")));
    }

    @ParameterizedTest
    @ValueSource(strings = {"https://a.example", "a.example=https://b.example", "https://=https://ada:pw@b.example/"})
    void aMistypedMirrorIsRefused(String list) {
        assertThrows(RelnotesException.class, () -> mirrors(list));
    }

    @Test
    void aMirrorDoesNotGetTheToken() {
        var service = new Endpoint.Service("the forge", List.of("TOKEN"), "Authorization", "", Map.of(), 1);
        URI api = URI.create("https://forge.example/api");
        Endpoint endpoint = Endpoint.withToken(service, api, new Environment(Map.of("TOKEN", "t")::get));
        assertEquals(Map.of("Authorization", "t"), endpoint.headersFor(api, URI.create("https://forge.example/v2")));
        assertEquals(Map.of(), endpoint.headersFor(api, URI.create("https://mirror.example/api")));
    }

    @ParameterizedTest
    @CsvSource({
        "::1,https://[::1]:8443/,true",
        "[::1],https://[::1]/,true",
        "a.example:443,https://x.a.example/,true",
        "a.example:443,https://a.example:8443/,false",
        ".a.example,https://a.example/,true",
        "a.example,https://ba.example/,false"
    })
    void noProxyExempts(String entry, URI target, boolean exempt) {
        var environment = new Environment(Map.of("HTTPS_PROXY", "proxy.example:3128", "NO_PROXY", entry)::get);
        assertEquals(exempt, environment.proxyFor(target) == null);
    }
}
