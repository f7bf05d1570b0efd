package dev.relnotes.model;

import java.util.List;

/**
 * Which entries to keep. The values of one list are alternatives; an entry must satisfy every list that is not empty.
 *
 * @param components names in any letter case, in which {@code *} stands for any text
 * @param keepGeneral whether entries with no component, and notes, pass {@code components}
 * @param patterns regular expressions, sought in the text and details in any letter case
 * @param accepted pull requests that the user has dealt with: their entries are marked, not dropped
 * @param mentioned whether to keep only what has a hit in the user's files
 * @param acceptedIds the same as {@code accepted}, for the ids of entries, notes and gaps
 */
public record Filter(
        List<Kind> kinds,
        List<Kind> excludedKinds,
        List<String> components,
        boolean keepGeneral,
        List<String> authors,
        List<String> audiences,
        List<Integer> prs,
        List<String> patterns,
        boolean breaking,
        boolean risky,
        boolean noBots,
        List<Integer> accepted,
        boolean security,
        boolean mentioned,
        List<String> acceptedIds) {

    public Filter(
            List<Kind> kinds,
            List<Kind> excludedKinds,
            List<String> components,
            boolean keepGeneral,
            List<String> authors,
            List<String> audiences,
            List<Integer> prs,
            List<String> patterns,
            boolean breaking,
            boolean risky,
            boolean noBots,
            List<Integer> accepted) {
        this(
                kinds,
                excludedKinds,
                components,
                keepGeneral,
                authors,
                audiences,
                prs,
                patterns,
                breaking,
                risky,
                noBots,
                accepted,
                false,
                false,
                List.of());
    }

    private static final Filter ALL = builder().build();

    public Filter {
        acceptedIds = List.copyOf(acceptedIds);
        kinds = List.copyOf(kinds);
        excludedKinds = List.copyOf(excludedKinds);
        components = List.copyOf(components);
        authors = List.copyOf(authors);
        audiences = List.copyOf(audiences);
        prs = List.copyOf(prs);
        patterns = List.copyOf(patterns);
        accepted = List.copyOf(accepted);
    }

    public static Builder builder() {
        return new Builder();
    }

    public Builder toBuilder() {
        return builder()
                .kinds(kinds)
                .excludedKinds(excludedKinds)
                .components(components)
                .keepGeneral(keepGeneral)
                .authors(authors)
                .audiences(audiences)
                .prs(prs)
                .patterns(patterns)
                .breaking(breaking)
                .risky(risky)
                .noBots(noBots)
                .accepted(accepted)
                .security(security)
                .mentioned(mentioned)
                .acceptedIds(acceptedIds);
    }

    /** Keeps everything. */
    public static Filter all() {
        return ALL;
    }

    /** Builds a filter; whatever is not set keeps everything. */
    public static final class Builder {
        private List<Kind> kinds = List.of();
        private List<Kind> excludedKinds = List.of();
        private List<String> components = List.of();
        private boolean keepGeneral;
        private List<String> authors = List.of();
        private List<String> audiences = List.of();
        private List<Integer> prs = List.of();
        private List<String> patterns = List.of();
        private boolean breaking;
        private boolean risky;
        private boolean noBots;
        private List<Integer> accepted = List.of();

        private boolean security;
        private boolean mentioned;
        private List<String> acceptedIds = List.of();

        private Builder() {}

        public Builder security(boolean value) {
            security = value;
            return this;
        }

        public Builder mentioned(boolean value) {
            mentioned = value;
            return this;
        }

        public Builder acceptedIds(List<String> value) {
            acceptedIds = value;
            return this;
        }

        public Builder kinds(List<Kind> value) {
            kinds = value;
            return this;
        }

        public Builder excludedKinds(List<Kind> value) {
            excludedKinds = value;
            return this;
        }

        public Builder components(List<String> value) {
            components = value;
            return this;
        }

        public Builder keepGeneral(boolean value) {
            keepGeneral = value;
            return this;
        }

        public Builder authors(List<String> value) {
            authors = value;
            return this;
        }

        public Builder audiences(List<String> value) {
            audiences = value;
            return this;
        }

        public Builder prs(List<Integer> value) {
            prs = value;
            return this;
        }

        public Builder patterns(List<String> value) {
            patterns = value;
            return this;
        }

        public Builder breaking(boolean value) {
            breaking = value;
            return this;
        }

        public Builder risky(boolean value) {
            risky = value;
            return this;
        }

        public Builder noBots(boolean value) {
            noBots = value;
            return this;
        }

        public Builder accepted(List<Integer> value) {
            accepted = value;
            return this;
        }

        public Filter build() {
            return new Filter(
                    kinds,
                    excludedKinds,
                    components,
                    keepGeneral,
                    authors,
                    audiences,
                    prs,
                    patterns,
                    breaking,
                    risky,
                    noBots,
                    accepted,
                    security,
                    mentioned,
                    acceptedIds);
        }
    }
}
