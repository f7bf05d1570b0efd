package dev.relnotes.source.oci;

import dev.relnotes.model.RelnotesException;
import dev.relnotes.model.Version;
import dev.relnotes.source.Referral;
import dev.relnotes.source.Source;
import dev.relnotes.source.http.Environment;
import dev.relnotes.source.http.Host;
import dev.relnotes.source.http.Network;
import dev.relnotes.source.http.Refusal;
import dev.relnotes.tree.Value;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the repository of a container image, such as {@code image:ghcr.io/acme/rocket}, in the image's labels. */
public final class Images implements Host {
    private static final String PREFIX = "image:";
    private static final String LABEL = "org.opencontainers.image.source";

    @Override
    public boolean owns(String name, Environment environment) {
        return name.startsWith(PREFIX);
    }

    @Override
    public Source open(String name, Network network) {
        return new Image(name, new Registry(name.substring(PREFIX.length()), name, network));
    }

    private record Image(String name, Registry registry) implements Referral {
        @Override
        public String repositoryAddress(@Nullable String version) {
            Value manifest = manifestOf(version).or(() -> manifestOf("latest")).orElseGet(this::highestStable);
            return sourceOf(manifest)
                    .orElseThrow(() -> new RelnotesException(name + ": the image has no label " + LABEL
                            + ", so its notes cannot be found; a manifest can name their source"));
        }

        @Override
        public boolean hasShortTags() {
            return true;
        }

        private Optional<Value> manifestOf(@Nullable String tag) {
            try {
                return Optional.ofNullable(tag)
                        .filter(text -> text.matches("[\\w.-]++"))
                        .map(registry::manifest);
            } catch (Refusal e) {
                if (Refusal.isNotFound(e)) {
                    return Optional.empty();
                }
                throw e;
            }
        }

        private Value highestStable() {
            return registry.tags().stream()
                    .flatMap(tag -> Stream.ofNullable(Version.parse(tag)))
                    .filter(version -> !version.prerelease())
                    .max(Comparator.naturalOrder())
                    .map(version -> registry.manifest(version.toString()))
                    .orElseThrow(() -> new RelnotesException(name + ": the registry has no such tag"));
        }

        /**
         * Finds the address of a container image's source repository. It looks first where that costs the fewest
         * requests: in the image's index, then in the index's items, in one platform's manifest, and in the image's
         * config.
         */
        private Optional<String> sourceOf(Value top) {
            List<Value> platforms = top.at("manifests").oneOrMore().stream()
                    .filter(element -> !"unknown".equals(element.at("platform").find("os")))
                    .toList();
            return Stream.concat(Stream.of(top), platforms.stream())
                    .flatMap(part -> sourceIn(part.at("annotations")).stream())
                    .findFirst()
                    .or(() -> inManifest(platforms.isEmpty() ? top : registry.manifest(platforms.get(0))));
        }

        private Optional<String> inManifest(Value manifest) {
            return sourceIn(manifest.at("annotations"))
                    .or(() -> sourceIn(registry.configOf(manifest).at("config").at("Labels")));
        }

        private static Optional<String> sourceIn(Value labels) {
            return Optional.ofNullable(labels.find(LABEL, "org.label-schema.vcs-url"));
        }
    }
}
