package dev.relnotes.model;

import com.google.auto.value.AutoBuilder;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import java.util.stream.Stream;

/**
 * Says which changes from the release notes to keep. The values of one list are alternatives, and a change must satisfy
 * every list that is not empty.
 *
 * @param components names in any letter case, in which {@code *} stands for any text
 * @param keepGeneral whether changes with no component, and notes, are kept although {@code components} is set
 * @param patterns regular expressions, sought in the text and details in any letter case
 * @param accepted the numbers of pull requests that the user has dealt with: their changes are marked, not dropped
 * @param mentioned whether to keep only the changes that name something found in the user's files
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

    /**
     * Keeps programs working that were written for relnotes 0.1.0, whose constructor had no {@code security}, {@code
     * mentioned} or {@code acceptedIds}.
     */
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

    private static final List<String> AUDIENCES = List.of("user", "operator", "developer", "dependency");
    private static final Filter ALL = builder().build();

    /**
     * Rejects a filter value that no change could have. A typo such as the audience "opertor" would hide every change,
     * and so pass any {@code --fail-on} check.
     */
    public Filter {
        audiences.forEach(Filter::requireAudience);
        patterns.forEach(Filter::requirePattern);
        if (Stream.concat(components.stream(), authors.stream()).anyMatch(String::isBlank)) {
            throw new RelnotesException("a component or an author to keep is empty");
        }
        if (Stream.concat(prs.stream(), accepted.stream()).anyMatch(number -> number <= 0)) {
            throw new RelnotesException("a pull request's number must be above 0");
        }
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

    private static void requireAudience(String audience) {
        if (!AUDIENCES.contains(audience.toLowerCase(Locale.ROOT))) {
            throw new RelnotesException(
                    "unknown audience '" + audience + "'; use one of: " + String.join(", ", AUDIENCES));
        }
    }

    private static void requirePattern(String pattern) {
        try {
            Pattern.compile(pattern);
        } catch (PatternSyntaxException e) {
            throw new RelnotesException(
                    "'" + pattern + "' is not a regular expression: " + e.getDescription()
                            + "; put a backslash before signs such as ( [ * +",
                    e);
        }
    }

    public static Builder builder() {
        return new AutoBuilder_Filter_Builder()
                .kinds(List.of())
                .excludedKinds(List.of())
                .components(List.of())
                .authors(List.of())
                .audiences(List.of())
                .prs(List.of())
                .patterns(List.of())
                .accepted(List.of())
                .acceptedIds(List.of())
                .keepGeneral(false)
                .breaking(false)
                .risky(false)
                .noBots(false)
                .security(false)
                .mentioned(false);
    }

    public Builder toBuilder() {
        return new AutoBuilder_Filter_Builder(this);
    }

    /** The filter that keeps every entry and note. */
    public static Filter all() {
        return ALL;
    }

    /** Builds a filter. With nothing set, the filter keeps every entry. */
    @AutoBuilder
    public abstract static class Builder {
        Builder() {}

        public abstract Builder kinds(List<Kind> value);

        public abstract Builder excludedKinds(List<Kind> value);

        public abstract Builder components(List<String> value);

        public abstract Builder keepGeneral(boolean value);

        public abstract Builder authors(List<String> value);

        public abstract Builder audiences(List<String> value);

        public abstract Builder prs(List<Integer> value);

        public abstract Builder patterns(List<String> value);

        public abstract Builder breaking(boolean value);

        public abstract Builder risky(boolean value);

        public abstract Builder noBots(boolean value);

        public abstract Builder accepted(List<Integer> value);

        public abstract Builder security(boolean value);

        public abstract Builder mentioned(boolean value);

        public abstract Builder acceptedIds(List<String> value);

        public abstract Filter build();
    }
}
