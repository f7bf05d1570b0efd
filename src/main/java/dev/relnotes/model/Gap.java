package dev.relnotes.model;

import org.jspecify.annotations.Nullable;

/**
 * The notes for what happened between two versions were not seen.
 *
 * @param source for {@code UNREAD}, the input that no version could be given to; for {@code UNCHECKED}, the package
 */
public record Gap(
        String from, String to, Reason reason, @Nullable String source, boolean accepted) {
    /** Why they were not seen. */
    public enum Reason {
        /** The input names a release that it does not have. */
        MISSING,
        /** The host has cut the release's text. */
        CUT,
        /** A hosted release has no text, or only points elsewhere. */
        EMPTY,
        /** Some notes fit no version. */
        UNREAD,
        /** A bot's update has no notes that could be found. */
        UNCHECKED;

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

    public String id() {
        return Ids.of(
                reason == Reason.UNREAD
                        ? "unread" + fileName()
                        : (reason == Reason.UNCHECKED ? source : "") + reason + from.replace(".", "dot") + "to"
                                + to.replace(".", "dot"));
    }

    /** The gap in a sentence. */
    public String text() {
        return switch (reason) {
            case MISSING -> "there are no notes for the range " + from + " to " + to;
            case CUT -> "the notes of " + to + " are cut short";
            case EMPTY -> "the notes of " + to + " are empty, or only point elsewhere";
            case UNCHECKED -> source + (to.isEmpty() ? "" : " " + to) + " could not be checked";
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
