package dev.relnotes.source.oci;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.relnotes.model.RelnotesException;
import dev.relnotes.source.Checksums;
import dev.relnotes.source.http.Environment;
import dev.relnotes.source.http.Fetcher;
import dev.relnotes.source.http.Network;
import dev.relnotes.source.http.Reply;
import dev.relnotes.tree.Value;
import dev.relnotes.tree.ValueReader;
import java.net.URI;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads the tags, manifests and blobs of one repository in an OCI registry, such as ghcr.io/acme/rocket. */
public final class Registry {
    private static final String HOST = "(localhost(?::\\d++)?|[\\w-]++[.:][\\w.:-]++)";
    private static final String PATH = "(\\w[\\w.-]*+(?:/\\w[\\w.-]*+)*+)";
    private static final Pattern NAME = Pattern.compile("(?:" + HOST + "/)?" + PATH + "/?");
    private static final Pattern TAG = Pattern.compile("\\w[\\w.-]{0,127}");
    private static final String DOCKER_HUB = "registry-1.docker.io";
    private static final int MAX_PAGES = 1000;
    private static final String MANIFEST_TYPES = String.join(
            ", ",
            "application/vnd.oci.image.manifest.v1+json",
            "application/vnd.oci.image.index.v1+json",
            "application/vnd.docker.distribution.manifest.v2+json",
            "application/vnd.docker.distribution.manifest.list.v2+json");

    private final String api;
    private final String origin;
    private final Fetcher fetcher;

    /**
     * Opens a repository in an OCI registry by its name. A name without a host is on Docker Hub, where "redis" is short
     * for "library/redis".
     */
    public Registry(String name, String origin, Network network) {
        Matcher parts = NAME.matcher(name);
        if (!parts.matches()) {
            throw new RelnotesException("a repository in a registry is named HOST/PATH, with no password, tag or "
                    + "digest; give the versions with --from and --to");
        }
        String host = parts.group(1) == null ? DOCKER_HUB : apiHost(parts.group(1));
        boolean official = host.equals(DOCKER_HUB) && !parts.group(2).contains("/");
        String path = official ? "library/" + parts.group(2) : parts.group(2);
        URI server = Environment.httpAddress(origin, "https://" + host + "/v2/" + path + "/");
        this.api = server.toString();
        this.origin = origin;
        this.fetcher = new Fetcher(new RegistryAccess(network, server, path, origin), network);
    }

    static String apiHost(String host) {
        return host.matches("(?:index\\.)?docker\\.io") ? DOCKER_HUB : host;
    }

    public List<String> tags() {
        List<String> tags = new ArrayList<>();
        Set<String> pages = new HashSet<>();
        String page = api + "tags/list?n=1000";
        while (!page.isEmpty()) {
            if (!pages.add(page) || pages.size() > MAX_PAGES) {
                throw new RelnotesException(
                        origin + ": the pages of tags go round in a circle or are over the limit of " + MAX_PAGES);
            }
            Reply reply = fetcher.get(URI.create(page), "application/json", origin);
            tags.addAll(json(reply.body().bytes()).at("tags").texts());
            page = reply.next();
        }
        return tags;
    }

    public Value manifest(String tag) {
        if (!TAG.matcher(tag).matches()) {
            throw new RelnotesException(origin + ": " + tag + " is not a tag");
        }
        return json(fetcher.download(URI.create(api + "manifests/" + tag), MANIFEST_TYPES, origin + ":" + tag)
                .bytes());
    }

    /**
     * Fetches the manifest for one platform of a multi-platform container image, given that platform's item in the
     * image's index.
     */
    Value manifest(Value descriptor) {
        return json(checked("manifests/", descriptor, MANIFEST_TYPES));
    }

    /**
     * Fetches the configuration that an OCI manifest refers to. For a Helm chart this is its Chart.yaml, written as
     * JSON.
     */
    public Value configOf(Value manifest) {
        return json(blob(manifest.at("config")));
    }

    /** Downloads a layer or the configuration of an OCI manifest, and checks it against its digest. */
    public byte[] blob(Value descriptor) {
        return checked("blobs/", descriptor, "*/*");
    }

    private byte[] checked(String kind, Value descriptor, String accept) {
        String digest = descriptor.find("digest");
        if (digest == null || !Checksums.isDigest(digest)) {
            throw new RelnotesException(origin + ": the manifest has no valid digest for one of its parts");
        }
        byte[] content = fetcher.download(URI.create(api + kind + digest), accept, origin)
                .bytes();
        Checksums.require(digest, content, origin);
        return content;
    }

    private Value json(byte[] bytes) {
        return ValueReader.read(origin, new String(bytes, UTF_8), false).stream()
                .findFirst()
                .orElseThrow(() -> new RelnotesException(origin + ": the registry's answer is empty"));
    }
}
