package dev.relnotes.parse;

import dev.relnotes.model.ReadOptions;
import dev.relnotes.source.Document;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Takes the version from a file's name, for a file in a folder of notes whose text states none. */
public final class FileNames {
    private static final Pattern VERSION =
            Pattern.compile("(?i)(?:(?<![a-z])v)?\\d++(?:\\.\\d++)++(?:-?(?:alpha|beta|rc)\\.?\\d*+)?");
    private static final Pattern ABOUT_THE_FOLDER =
            Pattern.compile("(?i)(?:readme|_?index|overview|owners|contributing|license|.*template.*)(?:\\..*)?");

    private FileNames() {}

    /** Returns the file name from a document's path or address: "README.md" for "charts/rocket/README.md". */
    static String of(Document document) {
        return document.origin().replaceFirst(".*[/\\\\!]", "");
    }

    /**
     * Reads a file as the notes of the last version in its file name, so as 1.18 for "upgrading-1.17-1.18.md". A README
     * is not read this way.
     */
    public static ReadNotes reread(Document document, ReadNotes unversioned, ReadOptions options) {
        String name = of(document);
        List<String> versions =
                VERSION.matcher(name).results().map(MatchResult::group).toList();
        if (!versions.isEmpty()) {
            return new NotesReader(options.toBuilder()
                            .asVersion(versions.get(versions.size() - 1))
                            .build())
                    .read(document.required());
        }
        boolean holdsNoNotes =
                document.optional() && ABOUT_THE_FOLDER.matcher(name).matches();
        return holdsNoNotes ? new ReadNotes(List.of(), List.of(), false) : unversioned;
    }
}
