package dev.relnotes.upgrades.git.shapes;

import dev.relnotes.tree.Value;
import dev.relnotes.upgrades.git.repo.RepoFile;
import dev.relnotes.upgrades.git.repo.RepoPaths;
import dev.relnotes.upgrades.git.repo.Revision;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Finds the versions of container images in YAML or HCL: {@code image: web:1.2}, a {@code repository} with a {@code
 * tag} as in a Helm chart's values, or an item of kustomize's {@code images}.
 */
final class ImageKeys implements Shape {
    private static final Pattern IMAGE_KEY = Pattern.compile("(?i).*image(?:_?name|_?ref|s)?|container|uses");

    /**
     * Matches a reference to a container image: a name, followed by a tag, a digest or both. The name may have a port,
     * and any part may be a template expression.
     */
    private static final Pattern REFERENCE = Pattern.compile(
            "(?:docker://)?(?<name>[^\\s@]+?)(?::(?<tag>(?:\\$\\{[^}]*+}|[^\\s@:/])++))?(?<digest>@sha\\d++:\\w++)?");

    private static final int MAX_REFERENCE_LENGTH = 500;

    @Override
    public List<Pinned> in(RepoFile file, Revision revision) {
        List<Pinned> all = new ArrayList<>();
        for (Value document : file.documents()) {
            for (Value mapping : Trees.mappings(document)) {
                Stream.concat(inOneScalar(mapping), inSeveralKeys(mapping))
                        .map(pinned -> pinned.ownedBy(
                                Trees.ownerOf(document),
                                pinned.setup().andThen(setup -> Workloads.adjust(document, pinned, setup))))
                        .forEach(all::add);
            }
        }
        return all;
    }

    /**
     * Reads the image and the version from a reference such as {@code web:1.2@sha256:...}. A reference with neither a
     * tag nor a digest gives nothing.
     */
    static Stream<Pinned> reference(String written, String file, int line) {
        Matcher reference = REFERENCE.matcher(written.replaceAll("\\$\\{\\w++:?-([^${}]*+)}", "$1"));
        if (written.length() > MAX_REFERENCE_LENGTH
                || !reference.matches()
                || reference.group("name").contains("://")) {
            return Stream.empty();
        }
        String tag = reference.group("tag");
        String digest = Objects.requireNonNullElse(reference.group("digest"), "");
        if (tag == null && digest.isEmpty()) {
            return Stream.empty();
        }
        String version = Objects.requireNonNullElse(tag, "latest") + digest;
        return Stream.of(Pinned.of(version, file, line, Upstream.image(reference.group("name"))));
    }

    private static Stream<Pinned> inOneScalar(Value mapping) {
        return mapping.children().stream()
                .filter(field -> IMAGE_KEY.matcher(field.name()).matches())
                .flatMap(field -> field.each().stream())
                .filter(value -> value.content() instanceof String)
                .flatMap(value ->
                        reference(withRegistry(mapping, value.text().strip()), value.origin(), value.textLine()));
    }

    private static Stream<Pinned> inSeveralKeys(Value mapping) {
        boolean isUnderImageKey = IMAGE_KEY.matcher(mapping.name()).matches();
        String name = mapping.find("newName", "repository", "image", "imageName", "imageRepository");
        if (name == null && (isUnderImageKey || mapping.has("newTag"))) {
            name = mapping.find("repo", "name");
        }
        // The key "version" is too common to be taken for a container image's tag, unless it stands under or beside an
        // "image" key.
        boolean versionIsTag = isUnderImageKey || mapping.find("image") != null;
        Value tag = mapping.at(Stream.of("newTag", "tag", "imageTag")
                .filter(mapping::has)
                .findFirst()
                .orElse("version"));
        if (name == null
                || name.contains("://")
                || RepoPaths.name(name).contains(":")
                || (tag.name().equals("version") && !versionIsTag)) {
            return Stream.empty();
        }
        if (!(tag.content() instanceof String version)) {
            return Stream.empty();
        }
        Pinned pinned = Pinned.of(version, tag.origin(), tag.textLine(), Upstream.image(withRegistry(mapping, name)));
        String digest = mapping.find("digest", "sha");
        return Stream.of(digest == null ? pinned : pinned.withDigest(digest));
    }

    /**
     * Puts a container image's full name together. Helm values often split the name over several keys, such as {@code
     * registry} and {@code repository}, or {@code repository} and {@code image}.
     */
    private static String withRegistry(Value mapping, String name) {
        String full = name;
        String last = mapping.find("image");
        if (name.equals(mapping.find("repository")) && last != null && !last.contains(":")) {
            full = name + "/" + last;
        }
        String registry = mapping.find("registry", "imageRegistry");
        return registry == null || full.startsWith(registry) ? full : registry.replaceFirst("/$", "") + "/" + full;
    }
}
