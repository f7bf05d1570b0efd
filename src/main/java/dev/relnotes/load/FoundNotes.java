package dev.relnotes.load;

import dev.relnotes.model.ReadOptions;
import dev.relnotes.model.Release;
import dev.relnotes.model.RelnotesException;
import dev.relnotes.model.Version;
import dev.relnotes.parse.FileNames;
import dev.relnotes.parse.LazyRelease;
import dev.relnotes.parse.NotesReader;
import dev.relnotes.parse.ReadNotes;
import dev.relnotes.source.Batch;
import dev.relnotes.source.Document;
import dev.relnotes.source.Source;
import dev.relnotes.source.UnusableInputException;
import dev.relnotes.source.http.FetchException;
import dev.relnotes.source.http.Refusal;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Adds the changelogs and guides that relnotes discovered by itself to an upgrade's notes, and records which files were
 * read. A file that says nothing about the upgrade is no error. A file that cannot be fetched is reported as not
 * checked.
 */
final class FoundNotes {
    /**
     * The result of reading a file that may hold release notes, such as that it covers the upgrade or only other
     * versions.
     */
    enum Outcome {
        USED,
        ABOUT_OTHER_VERSIONS,
        NO_VERSIONS,
        ABSENT,
        FAILED
    }

    private static final int MAX_FILES = 60;
    private static final int MAX_NAMED = 5;

    private final InputReader reader;
    private final Question question;
    private final ReadOptions options;
    private final List<String> counted = new ArrayList<>();
    private final Set<String> files = new LinkedHashSet<>();
    private final Set<String> notices = new LinkedHashSet<>();
    private final Map<String, String> causesByFailure = new LinkedHashMap<>();
    private int fetched;

    FoundNotes(InputReader reader, Question question, ReadOptions options) {
        this.reader = reader;
        this.question = question;
        this.options = options.toBuilder().asVersion(null).format(null).build();
    }

    /**
     * Reads a file of release notes, and keeps its releases if one of them concerns the upgrade.
     *
     * @param version the release that the whole file is taken to be about if it names none itself, as a linked upgrade
     *     guide may not
     */
    Outcome add(String path, Source file, @Nullable String version) {
        if (++fetched > MAX_FILES) {
            failed(
                    "further files of notes",
                    "there are over " + MAX_FILES + " files of notes, and the rest were not read");
            return Outcome.FAILED;
        }
        try {
            Batch batch = file.read();
            Outcome outcome = batch.documents().stream()
                    .map(document -> add(document.inFolder(), version))
                    .min(Outcome::compareTo)
                    .orElse(Outcome.NO_VERSIONS);
            if (outcome == Outcome.USED) {
                reader.addWarnings(batch);
                files.add(path);
            }
            return outcome;
        } catch (UnusableInputException emptyOrBinary) {
            return Outcome.ABSENT;
        } catch (RelnotesException e) {
            if (Refusal.isNotFound(e)) {
                return Outcome.ABSENT;
            }
            failed(path, String.valueOf(e.getMessage()));
            return Outcome.FAILED;
        }
    }

    private Outcome add(Document document, @Nullable String version) {
        if (document.syntax().isOwn()) {
            return Outcome.NO_VERSIONS;
        }
        ReadNotes notes = new NotesReader(options).read(document);
        if (versionsIn(notes).isEmpty()) {
            notes = FileNames.reread(document, notes, options);
        }
        if (versionsIn(notes).isEmpty() && version != null) {
            notes = new NotesReader(options.toBuilder().asVersion(version).build()).read(document.required());
        }
        List<Version> versions = versionsIn(notes);
        if (versions.stream().noneMatch(question::concerns)) {
            return versions.isEmpty() ? Outcome.NO_VERSIONS : Outcome.ABOUT_OTHER_VERSIONS;
        }
        reader.add(notes);
        return Outcome.USED;
    }

    private static List<Version> versionsIn(ReadNotes notes) {
        List<Release> standIns =
                notes.releases().stream().map(LazyRelease::soFar).toList();
        return Reach.versionsOf(standIns.stream()).toList();
    }

    /**
     * Adds a file whose name, such as CHANGELOG.md or UPGRADE.md, suggests release notes. An upgrade guide is listed as
     * read even if it says nothing about the versions of this upgrade.
     */
    Outcome add(NoteFiles kind, String path, Source file) {
        Outcome outcome = add(path, file, null);
        if (kind != NoteFiles.CHANGELOG && outcome == Outcome.ABOUT_OTHER_VERSIONS) {
            files.add(path);
        }
        if (kind == NoteFiles.GUIDE && outcome == Outcome.NO_VERSIONS) {
            notices.add(path + " has no section for any version, so it is not in this diff; it may be worth a look");
        }
        return outcome;
    }

    /**
     * Runs a search for further release notes, whose failure must not stop the run. A failure gives an empty list and
     * is reported as not checked, unless the server only answered "not found".
     */
    <T> List<T> attempt(String what, Supplier<List<T>> search) {
        try {
            return search.get();
        } catch (RelnotesException e) {
            if (!Refusal.isNotFound(e)) {
                failed(what, String.valueOf(e.getMessage()));
            }
            return List.of();
        }
    }

    void failed(String what, String cause) {
        if (!causesByFailure.containsValue(cause)) {
            causesByFailure.putIfAbsent(what, cause);
        }
    }

    /**
     * Records a count for the line that tells the user what was read. For example, 14 and "release" give "14 releases".
     */
    void count(long number, String noun) {
        if (number > 0) {
            counted.add(number + " " + noun + (number == 1 ? "" : "s"));
        }
    }

    /**
     * Throws the first error that came up while fetching files of notes. A caller that found no notes uses this to
     * report the real cause, in place of "no notes found".
     */
    void throwIfFailed() {
        causesByFailure.values().stream().findFirst().ifPresent(cause -> {
            throw new FetchException(cause);
        });
    }

    /**
     * Adds to an upgrade's result the files of notes that could not be fetched, and then a notice such as "Read: 14
     * releases, UPGRADE.md".
     */
    LoadedDiff recordIn(LoadedDiff loaded) {
        LoadedDiff recorded = loaded;
        for (Map.Entry<String, String> failure : causesByFailure.entrySet()) {
            recorded = recorded.withUnchecked(failure.getKey(), failure.getValue());
        }
        for (String notice : notices) {
            recorded = recorded.withNotice(notice);
        }
        List<String> read = new ArrayList<>(counted);
        read.addAll(files.stream().limit(MAX_NAMED).toList());
        if (files.size() > MAX_NAMED) {
            read.add((files.size() - MAX_NAMED) + " more");
        }
        String list = read.isEmpty() ? "no notes" : String.join(", ", read);
        return recorded.with(recorded.upgrade().withNotices(List.of("Read: " + list)), List.of());
    }
}
