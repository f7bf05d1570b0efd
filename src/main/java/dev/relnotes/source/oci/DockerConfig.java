package dev.relnotes.source.oci;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.relnotes.model.RelnotesException;
import dev.relnotes.source.LocalFiles;
import dev.relnotes.source.http.Environment;
import dev.relnotes.tree.Value;
import dev.relnotes.tree.ValueReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** Finds the password that {@code docker login} or {@code helm registry login} stored. No helper program is run. */
record DockerConfig(Environment environment) {
    private static final String INLINE = "DOCKER_AUTH_CONFIG";

    /**
     * Returns the stored Docker login for a registry such as "ghcr.io" or "localhost:5000", as the base64 of
     * "user:password".
     */
    Optional<String> credentialsFor(String registry) {
        Optional<String> inline =
                Optional.ofNullable(environment.first(INLINE)).flatMap(json -> find(registry, json, INLINE));
        return inline.or(() -> files().stream()
                .filter(Files::isRegularFile)
                .flatMap(file -> find(registry, read(file), file.toString()).stream())
                .findFirst());
    }

    private List<Path> files() {
        String home = environment.home();
        String usualHelm = variable("XDG_CONFIG_HOME", variable("APPDATA", home + "/.config")) + "/helm";
        return Stream.of(
                        variable(
                                "HELM_REGISTRY_CONFIG",
                                variable("HELM_CONFIG_HOME", usualHelm) + "/registry/config.json"),
                        home + "/Library/Preferences/helm/registry/config.json",
                        variable("DOCKER_CONFIG", home + "/.docker") + "/config.json")
                .map(LocalFiles::path)
                .toList();
    }

    private String variable(String name, String otherwise) {
        return Objects.requireNonNullElse(environment.first(name), otherwise);
    }

    private static String read(Path file) {
        try {
            return Files.readString(file).replaceFirst("^\uFEFF", "");
        } catch (IOException e) {
            throw new RelnotesException("cannot read " + file + ": " + LocalFiles.cause(e), e);
        }
    }

    private static Optional<String> find(String registry, String json, String origin) {
        List<Value> documents;
        try {
            documents = ValueReader.read(origin, json, false);
        } catch (RelnotesException e) {
            // The JSON parser's own message is not shown, because it may quote a password from Docker's configuration.
            throw new RelnotesException(origin + " is not valid JSON, so its registry logins cannot be read");
        }
        return documents.stream()
                .map(document -> document.at("auths"))
                .filter(Value::isMapping)
                .flatMap(auths -> auths.fields().entrySet().stream())
                .filter(login -> hostOf(login.getKey()).equals(hostOf(registry)))
                .flatMap(login -> encoded(login.getValue()).stream())
                .findFirst();
    }

    /**
     * Returns the registry's host from a key under "auths" in Docker's config.json. A key may be a whole address, such
     * as "https://index.docker.io/v1/" for Docker Hub.
     */
    private static String hostOf(String key) {
        return Registry.apiHost(key.toLowerCase(Locale.ROOT).replaceAll("^https?://|(?::443)?(?:/.*)?$", ""));
    }

    private static Optional<String> encoded(Value login) {
        String user = login.find("username");
        String password = login.find("password");
        if (user != null && password != null) {
            return Optional.of(Base64.getEncoder().encodeToString((user + ":" + password).getBytes(UTF_8)));
        }
        return Optional.ofNullable(login.find("auth")).filter(auth -> auth.matches("[\\w+/=-]++"));
    }
}
