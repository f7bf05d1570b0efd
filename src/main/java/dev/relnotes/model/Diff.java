package dev.relnotes.model;

import com.google.auto.value.AutoBuilder;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What is known about one project's upgrade, besides the list of changes that it brings.
 *
 * @param from the old version, or null when two inputs were compared
 * @param alreadyHad the changes that are left out because the old version already has them
 * @param onlyInFrom fixes on the user's patch branch that the new version's notes lack, so that they may be lost
 * @param reported whether this is a project of a report, so that {@code project} is its name in relnotes.yaml
 * @param error why this project of a report could not be compared, or null
 * @param skipped the releases between the two versions that the upgrade does not pass through, such as patches of an
 *     older branch
 * @param lossless if the upgrade may lose a fix, the lowest stable release above {@code to} that has all those fixes
 * @param notices what the reader must know of how the range was found, such as a version that was taken for another
 * @param major set for a major upgrade for which no notes say what breaks. The user accepts it as they accept missing
 *     notes, but it is not among the {@code gaps}, since no notes are missing
 * @param gate the {@code --fail-on} rules that this upgrade was checked against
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
    /**
     * Keeps programs working that were written for relnotes 0.2.0, whose constructor had no {@code major} or {@code
     * gate}.
     */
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

    /** Whether the notes of every release in the upgrade were read, and nothing else was left unchecked. */
    public boolean complete() {
        return gaps.isEmpty() && error == null;
    }

    /**
     * Lists everything that leaves the upgrade's effect unknown: what could not be read or checked and, last, that it
     * is a major upgrade whose notes name no breaking change.
     */
    public List<Gap> gapsAndMajor() {
        return Stream.concat(gaps.stream(), Stream.ofNullable(major)).toList();
    }

    /**
     * Returns a copy in which the missing notes and other unknowns of {@link #gapsAndMajor} that pass the test are
     * marked as accepted by the user.
     */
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

    /** Returns a copy of this upgrade's details, with the given notices added after the existing ones. */
    public Diff withNotices(List<String> more) {
        return toBuilder()
                .notices(Stream.concat(notices.stream(), more.stream()).toList())
                .build();
    }

    /** Builds a copy of a {@link Diff} with some fields changed. */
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
