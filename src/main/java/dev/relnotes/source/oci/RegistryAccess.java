package dev.relnotes.source.oci;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.relnotes.model.RelnotesException;
import dev.relnotes.source.http.Access;
import dev.relnotes.source.http.Answer;
import dev.relnotes.source.http.Endpoint;
import dev.relnotes.source.http.Fetcher;
import dev.relnotes.source.http.Mirrors;
import dev.relnotes.source.http.Network;
import dev.relnotes.tree.ValueReader;
import dev.relnotes.util.Urls;
import java.net.URI;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Signs in to a registry when it answers 401. The answer asks either for the user's password ("Basic"), or for a token
 * from a service that it names ("Bearer"), which public images need too.
 */
final class RegistryAccess implements Access {
    private static final Pattern PARAMETER = Pattern.compile("(\\w++)=(\"[^\"]*+\"|[^,\\s]*+)");

    private final Network network;
    private final URI server;
    private final String repository;
    private final String origin;
    private final List<String> secrets = new ArrayList<>();
    private Map<String, String> authorization = Map.of();

    RegistryAccess(Network network, URI server, String repository, String origin) {
        this.network = network;
        this.server = server;
        this.repository = repository;
        this.origin = origin;
    }

    @Override
    public String serverName() {
        return "the registry";
    }

    /**
     * Sends the token only to the OCI registry itself. A download is usually redirected to another host, which must not
     * get the token.
     */
    @Override
    public Map<String, String> headersFor(URI named, URI actual) {
        boolean toRegistry = Endpoint.sameServer(server, named) && Endpoint.sameServer(mirrored(server), actual);
        return toRegistry ? authorization : Map.of();
    }

    @Override
    public boolean recoversFrom(Answer refusal) {
        if (refusal.status() != 401 || !Endpoint.sameServer(server, refusal.address())) {
            return false;
        }
        String challenge = refusal.headers().firstValue("www-authenticate").orElse("");
        if (challenge.toLowerCase(Locale.ROOT).startsWith("bearer")) {
            authorise("Bearer", token(challenge));
            return true;
        }
        Optional<String> password = password();
        password.ifPresent(secret -> authorise("Basic", secret));
        return password.isPresent();
    }

    private void authorise(String scheme, String secret) {
        secrets.add(secret);
        authorization = Map.of("Authorization", scheme + " " + secret);
    }

    /**
     * Returns the stored Docker login for the server that really gets the requests. If a mirror replaces the registry,
     * that is the mirror's login and never the registry's.
     */
    private Optional<String> password() {
        return new DockerConfig(network.environment())
                .credentialsFor(mirrored(server).getAuthority());
    }

    private String token(String challenge) {
        Map<String, String> parameters = new HashMap<>();
        PARAMETER
                .matcher(challenge)
                .results()
                .forEach(found -> parameters.put(
                        found.group(1).toLowerCase(Locale.ROOT), found.group(2).replace("\"", "")));
        String realm = parameters.getOrDefault("realm", "");
        String query = "service=" + Urls.encoded(parameters.getOrDefault("service", server.getAuthority())) + "&scope="
                + Urls.encoded(parameters.getOrDefault("scope", "repository:" + repository + ":pull"));
        URI address =
                new Fetcher(this, network).follow(server, realm + (realm.contains("?") ? "&" : "?") + query, origin);

        RegistryAccess service = new RegistryAccess(network, address, repository, origin);
        URI actual = mirrored(address);
        if (actual.equals(address) || Endpoint.sameServer(actual, mirrored(server))) {
            password().ifPresent(secret -> service.authorise("Basic", secret));
        }
        byte[] json = new Fetcher(new TokenService(service), network)
                .getUncached(address, origin)
                .bytes();
        return tokenIn(new String(json, UTF_8))
                .orElseThrow(() -> new RelnotesException(origin + ": the registry's token service gave no token"));
    }

    private Optional<String> tokenIn(String json) {
        try {
            return ValueReader.read(origin, json, false).stream()
                    .flatMap(answer -> Stream.ofNullable(answer.find("token", "access_token")))
                    .filter(token -> token.matches("[!-~]++"))
                    .findFirst();
        } catch (RelnotesException e) {
            // The JSON parser's error is dropped, because its message may quote the registry's token.
            return Optional.empty();
        }
    }

    private URI mirrored(URI address) {
        return Mirrors.of(network.environment()).replace(address);
    }

    @Override
    public String redact(String text) {
        return secrets.stream().reduce(text, (hidden, secret) -> hidden.replace(secret, "***"));
    }

    @Override
    public String signInAdvice() {
        return "a private registry needs the right login in the auths of Docker's or Helm's config.json, "
                + "and no credential helper is run";
    }

    /**
     * The service that gives out tokens for an OCI registry. If it refuses a request, no further sign-in is tried, so
     * that signing in cannot loop forever.
     */
    private record TokenService(RegistryAccess signedIn) implements Access {
        @Override
        public String serverName() {
            return "the registry's token service";
        }

        @Override
        public Map<String, String> headersFor(URI named, URI actual) {
            return signedIn.headersFor(named, actual);
        }

        @Override
        public String redact(String text) {
            return signedIn.redact(text);
        }

        @Override
        public String signInAdvice() {
            return signedIn.signInAdvice();
        }
    }
}
