package dev.relnotes.model;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Prose in a release that is not an entry of its list of changes, such as an introduction or upgrade instructions.
 *
 * @param urgent whether its authors say that the upgrade breaks something
 * @param reason the sentence that made it urgent, security or risky; null if it has no such mark
 * @param source the input that it was read from, if its release was merged from several and names another; else null
 */
public record Note(
        @Nullable String section,
        String text,
        String markdown,
        boolean urgent,
        int line,
        boolean security,
        List<Risk> risks,
        List<String> subjects,
        List<Hit> hits,
        boolean accepted,
        @Nullable String reason,
        @Nullable String source)
        implements Item {
    /** Makes a note that was read from the same file or source as the release that it belongs to. */
    public Note(
            @Nullable String section,
            String text,
            String markdown,
            boolean urgent,
            int line,
            boolean security,
            List<Risk> risks,
            List<String> subjects,
            List<Hit> hits,
            boolean accepted,
            @Nullable String reason) {
        this(section, text, markdown, urgent, line, security, risks, subjects, hits, accepted, reason, null);
    }

    /** Keeps programs working that were written for relnotes 0.2.0, whose constructor had no {@code reason}. */
    public Note(
            @Nullable String section,
            String text,
            String markdown,
            boolean urgent,
            int line,
            boolean security,
            List<Risk> risks,
            List<String> subjects,
            List<Hit> hits,
            boolean accepted) {
        this(section, text, markdown, urgent, line, security, risks, subjects, hits, accepted, null);
    }

    public Note {
        risks = List.copyOf(risks);
        subjects = List.copyOf(subjects);
        hits = List.copyOf(hits);
    }

    public Note(@Nullable String section, String text, String markdown, boolean urgent, int line) {
        this(section, text, markdown, urgent, line, false, List.of(), List.of(), List.of(), false);
    }

    @Override
    public String id() {
        return Ids.of(text);
    }

    @Override
    public boolean breaking() {
        return urgent;
    }

    /**
     * Returns a copy of this note with the given matches in the user's files, and marked as accepted by the user or
     * not.
     */
    public Note reviewed(List<Hit> found, boolean dealtWith) {
        return new Note(
                section, text, markdown, urgent, line, security, risks, subjects, found, dealtWith, reason, source);
    }

    public Note withReason(@Nullable String sentence) {
        return new Note(
                section, text, markdown, urgent, line, security, risks, subjects, hits, accepted, sentence, source);
    }

    public Note withSubjects(List<String> names) {
        return new Note(section, text, markdown, urgent, line, security, risks, names, hits, accepted, reason, source);
    }

    public Note withSource(@Nullable String input) {
        return new Note(
                section, text, markdown, urgent, line, security, risks, subjects, hits, accepted, reason, input);
    }
}
