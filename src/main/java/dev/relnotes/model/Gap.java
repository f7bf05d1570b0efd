package dev.relnotes.model;

import org.jspecify.annotations.Nullable;

/**
 * Something that relnotes could not see in an upgrade, usually the release notes between two versions.
 *
 * @param source with the reason {@code UNREAD}, the file whose notes fit no version; with {@code UNCHECKED}, the
 *     package that could not be checked; with {@code UNSEARCHED}, the user's file; with {@code UNCOMPARED} and {@code
 *     MAJOR}, the project
 */
public record Gap(
        String from, String to, Reason reason, @Nullable String source, boolean accepted) {
    /**
     * Why a part of an upgrade could not be checked, for example because a release's notes are missing or cut short.
     */
    public enum Reason {
        /** The notes mention a release, for example as another's predecessor, but have no section for it. */
        MISSING,
        /**
         * The end of a release's notes is missing, because the server, such as GitHub, cut the text at its length
         * limit.
         */
        CUT,
        /** A GitHub or GitLab release has no text, or only says that its notes are elsewhere. */
        EMPTY,
        /** The input has release notes that could not be assigned to any version. */
        UNREAD,
        /** No notes could be found for a package that a pull request upgrades. */
        UNCHECKED,
        /** One of the user's files should have been searched, and could not be. */
        UNSEARCHED,
        /** The two versions of a chart could not be compared. */
        UNCOMPARED,
        /**
         * The upgrade is to a new major version, and no release notes say what breaks. Only {@link Diff#major} has this
         * reason.
         */
        MAJOR;

        public String id() {
            return Names.of(this);
        }

        /**
         * Returns the reason for missing notes that has this name, such as "cut". For an unknown name it throws an
         * error that lists the valid ones.
         */
        public static Reason named(String id) {
            return Names.require(values(), id, "reason");
        }
    }

    public Gap(String from, String to) {
        this(from, to, Reason.MISSING, null, false);
    }

    /**
     * The short id with which the user accepts this unchecked part of an upgrade, in {@code --accept} or in a baseline
     * file.
     */
    public String id() {
        if (reason == Reason.UNREAD) {
            return Ids.of("unread" + fileName());
        }
        // Ids are computed without punctuation, so the dots of a version are written as "dot" to give 1.11 and 11.1
        // different ids.
        String range = reason + (from + "to" + to).replace(".", "dot");
        return switch (reason) {
            case MISSING, CUT, EMPTY, UNREAD -> Ids.of(range);
            case UNCHECKED, UNSEARCHED, UNCOMPARED, MAJOR -> Ids.of(source + range);
        };
    }

    /** Describes what could not be checked in an upgrade, for example "the notes of 1.4.0 are cut short". */
    public String text() {
        return switch (reason) {
            case MISSING -> "there are no notes for the range " + from + " to " + to;
            case CUT -> "the notes of " + to + " are cut short";
            case EMPTY -> "the notes of " + to + " are empty, or only point elsewhere";
            case UNCHECKED -> source + (to.isEmpty() ? "" : " " + to) + " could not be checked";
            case UNSEARCHED -> source + " could not be searched";
            case UNCOMPARED ->
                "the charts" + (to.isEmpty() ? "" : " " + from + " and " + to) + " could not be compared";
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
