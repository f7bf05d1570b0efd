package dev.relnotes.upgrades.git;

import dev.relnotes.model.ReadOptions;
import dev.relnotes.model.Update;
import dev.relnotes.upgrades.git.repo.Checkout;
import dev.relnotes.upgrades.git.repo.RepoPaths;
import dev.relnotes.upgrades.git.shapes.Upstream;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Decides which addresses in the user's files may be fetched. A pull request can come from a stranger, who must not be
 * able to send relnotes to an address of their own choosing.
 */
record Addresses(Checkout checkout, ReadOptions options) {
    /** Says why the address of an upgraded package's notes must not be fetched, or returns null if it may be. */
    @Nullable
    String objection(Bump bump) {
        String source = bump.upstream().source();
        if (source == null) {
            return "the repository gives no address for it that relnotes can read";
        }
        if (source.startsWith("helm:http://") && !isMirrored(source.substring("helm:".length()))) {
            return "its address is not https";
        }
        boolean unchanged = bump.moves().stream()
                .anyMatch(move -> source.equals(move.before().upstream().source()));
        return unchanged || isAtBase(bump.upstream())
                ? null
                : "its address is new in this change, so it was not fetched";
    }

    /**
     * Whether the user's files already had a package's address before the pull request. For a Helm chart the address of
     * the chart repository is enough, since files write the chart's name apart from that address.
     */
    private boolean isAtBase(Upstream upstream) {
        String address = upstream.address();
        if (upstream.type() != Update.Type.CHART) {
            return checkout.baseHas(address);
        }
        return checkout.baseHas(address) || checkout.baseHas(RepoPaths.folder(address));
    }

    private boolean isMirrored(String address) {
        String mirrors = Objects.requireNonNullElse(options.environment().apply("RELNOTES_MIRRORS"), "");
        return Stream.of(mirrors.split("\\s++"))
                .map(mirror -> mirror.replaceFirst("=.*", ""))
                .anyMatch(prefix -> prefix.startsWith("http://") && address.startsWith(prefix));
    }
}
