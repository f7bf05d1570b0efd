package dev.relnotes.model;

import com.google.auto.value.AutoBuilder;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What is known of one project's upgrade, besides the entries that it brings.
 *
 * @param from null when two inputs were compared
 * @param alreadyHad entries left out because {@code from} has them
 * @param onlyInFrom fixes on the user's patch branch that the new version's notes lack, so that they may be lost
 * @param reported whether it is a project of a report, so that {@code project} is its name in the manifest
 * @param error why this project of a report could not be compared, or null
 * @param skipped the releases between the two versions that are not in the lineage
 * @param lossless if the upgrade may lose a fix, the lowest stable release above {@code to} that has all those fixes
 * @param notices what the reader must know of how the range was found, such as a version that was taken for another
 * @param major set for a major upgrade for which no notes say what breaks. It is accepted as a gap is, but it is not
 *     among the {@code gaps}, since no notes are missing
 * @param gate the gate that this upgrade was judged by
 */
public record Diff(
        @Nullable String project,
        @Nullable String from,
        @Nullable String to,
        List<Gap> gaps,
        List<Row> alreadyHad,
        List<Row> onlyInFrom,
        boolean reported,
        @Nullable String error,
        List<Skipped> skipped,
        @Nullable String lossless,
        List<String> notices,
        @Nullable Gap major,
        Gate gate) {
    /** The constructor of release 0.2.0, which had no {@code major} or {@code gate}. */
    public Diff(
            @Nullable String project,
            @Nullable String from,
            @Nullable String to,
            List<Gap> gaps,
            List<Row> alreadyHad,
            List<Row> onlyInFrom,
            boolean reported,
            @Nullable String error,
            List<Skipped> skipped,
            @Nullable String lossless,
            List<String> notices) {
        this(
                project,
                from,
                to,
                gaps,
                alreadyHad,
                onlyInFrom,
                reported,
                error,
                skipped,
                lossless,
                notices,
                null,
                Gate.NONE);
    }

    public Diff(
            @Nullable String project,
            @Nullable String from,
            @Nullable String to,
            List<Gap> gaps,
            List<Row> alreadyHad,
            List<Row> onlyInFrom,
            boolean reported,
            @Nullable String error) {
        this(project, from, to, gaps, alreadyHad, onlyInFrom, reported, error, List.of(), null, List.of());
    }

    public Diff {
        skipped = List.copyOf(skipped);
        notices = List.copyOf(notices);
        gaps = List.copyOf(gaps);
        alreadyHad = List.copyOf(alreadyHad);
        onlyInFrom = List.copyOf(onlyInFrom);
    }

    /** Whether the notes of every release in the range were seen. */
    public boolean complete() {
        return gaps.isEmpty() && error == null;
    }

    /** All that leaves the upgrade's effect unknown: the gaps, and then {@code major} if it is set. */
    public List<Gap> gapsAndMajor() {
        return Stream.concat(gaps.stream(), Stream.ofNullable(major)).toList();
    }

    /** A copy of this diff in which those of {@link #gapsAndMajor} that pass the test are marked as accepted. */
    public Diff accepting(Predicate<Gap> dealtWith) {
        UnaryOperator<Gap> marked = gap -> gap.withAccepted(gap.accepted() || dealtWith.test(gap));
        return toBuilder()
                .gaps(gaps.stream().map(marked).toList())
                .major(major == null ? null : marked.apply(major))
                .build();
    }

    public Builder toBuilder() {
        return new AutoBuilder_Diff_Builder(this);
    }

    public Diff withRows(List<Row> had, List<Row> lost) {
        return toBuilder().alreadyHad(had).onlyInFrom(lost).build();
    }

    public Diff withGaps(List<Gap> all) {
        return toBuilder().gaps(all).build();
    }

    /** A copy of this diff that has the given notices after its own. */
    public Diff withNotices(List<String> more) {
        return toBuilder()
                .notices(Stream.concat(notices.stream(), more.stream()).toList())
                .build();
    }

    /** Builds a changed copy of a diff. */
    @AutoBuilder
    public abstract static class Builder {
        Builder() {}

        public abstract Builder project(@Nullable String value);

        public abstract Builder from(@Nullable String value);

        public abstract Builder to(@Nullable String value);

        public abstract Builder gaps(List<Gap> value);

        public abstract Builder alreadyHad(List<Row> value);

        public abstract Builder onlyInFrom(List<Row> value);

        public abstract Builder reported(boolean value);

        public abstract Builder error(@Nullable String value);

        public abstract Builder skipped(List<Skipped> value);

        public abstract Builder lossless(@Nullable String value);

        public abstract Builder notices(List<String> value);

        public abstract Builder major(@Nullable Gap value);

        public abstract Builder gate(Gate value);

        public abstract Diff build();
    }
}
