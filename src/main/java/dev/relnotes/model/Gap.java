package dev.relnotes.model;

import org.jspecify.annotations.Nullable;

/**
 * The notes for what happened between two versions were not seen.
 *
 * @param source with the reason {@code UNREAD}, the file whose notes fit no version; with {@code UNCHECKED}, the
 *     package that could not be checked; with {@code UNSEARCHED}, the user's file; with {@code UNCOMPARED} and
 *     {@code MAJOR}, the project
 */
public record Gap(
        String from, String to, Reason reason, @Nullable String source, boolean accepted) {
    /** Why the notes were not seen. */
    public enum Reason {
        /** The notes mention a release, for example as another's predecessor, but have no section for it. */
        MISSING,
        /** The host has cut the release's text. */
        CUT,
        /** A hosted release has no text, or only points elsewhere. */
        EMPTY,
        /** The input has notes for which no version could be found. */
        UNREAD,
        /** No notes could be found for a package that a pull request upgrades. */
        UNCHECKED,
        /** One of the user's files should have been searched, and could not be. */
        UNSEARCHED,
        /** The two versions of a chart could not be compared. */
        UNCOMPARED,
        /** It is a major upgrade, and no notes say what breaks. Only {@link Diff#major} has this reason. */
        MAJOR;

        public String id() {
            return Names.of(this);
        }

        /** The reason with this name, or an error that lists the reasons. */
        public static Reason named(String id) {
            return Names.require(values(), id, "reason");
        }
    }

    public Gap(String from, String to) {
        this(from, to, Reason.MISSING, null, false);
    }

    /** The short id by which {@code --accept} and a baseline name this gap. */
    public String id() {
        if (reason == Reason.UNREAD) {
            return Ids.of("unread" + fileName());
        }
        // An id ignores punctuation, so the dots are spelled out to keep 1.11 apart from 11.1.
        String range = reason + (from + "to" + to).replace(".", "dot");
        return switch (reason) {
            case MISSING, CUT, EMPTY, UNREAD -> Ids.of(range);
            case UNCHECKED, UNSEARCHED, UNCOMPARED, MAJOR -> Ids.of(source + range);
        };
    }

    /** Says what was not seen, for example "the notes of 1.4.0 are cut short". */
    public String text() {
        return switch (reason) {
            case MISSING -> "there are no notes for the range " + from + " to " + to;
            case CUT -> "the notes of " + to + " are cut short";
            case EMPTY -> "the notes of " + to + " are empty, or only point elsewhere";
            case UNCHECKED -> source + (to.isEmpty() ? "" : " " + to) + " could not be checked";
            case UNSEARCHED -> source + " could not be searched";
            case UNCOMPARED -> "the charts " + from + " and " + to + " could not be compared";
            case MAJOR -> from + " to " + to + " is a major upgrade, and no notes say what breaks";
            case UNREAD -> "no version could be given to the notes in " + fileName();
        };
    }

    private String fileName() {
        return String.valueOf(source).replaceFirst(".*[/\\\\]", "");
    }

    public Gap withAccepted(boolean dealtWith) {
        return new Gap(from, to, reason, source, dealtWith);
    }
}
