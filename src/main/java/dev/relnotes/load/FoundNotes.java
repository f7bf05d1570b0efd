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
 * Adds files that relnotes found by itself to an upgrade's notes, and keeps the record of what was read. Such a file
 * may turn out to hold nothing about the upgrade, which is no error. One that cannot be fetched is a gap.
 */
final class FoundNotes {
    /** What came of looking at a file. */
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
     * Reads a file, and keeps its releases if one of them concerns the upgrade.
     *
     * @param version the release that the whole file is about if it names none itself, as a linked guide may be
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

    /** Adds a file that has a usual name. A guide that says nothing about these versions still counts as read. */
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

    /** Runs a search whose failure leaves the other notes usable. "Not found" gives the empty list and no gap. */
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

    /** Records things of one kind for the notice of what was read: 14 and "release" give "14 releases". */
    void count(long number, String noun) {
        if (number > 0) {
            counted.add(number + " " + noun + (number == 1 ? "" : "s"));
        }
    }

    /** Throws the first failure, for a caller that found no notes at all and would else give a wrong cause. */
    void throwIfFailed() {
        causesByFailure.values().stream().findFirst().ifPresent(cause -> {
            throw new FetchException(cause);
        });
    }

    /** Adds the gaps and notices of the search, and then the one notice that starts with "Read: ". */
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
