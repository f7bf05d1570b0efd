package dev.relnotes.parse;

import dev.relnotes.model.ReadOptions;
import dev.relnotes.source.Document;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** What the name of one file among several says, where its text states no version. */
public final class FileNames {
    private static final Pattern VERSION =
            Pattern.compile("(?i)(?:(?<![a-z])v)?\\d++(?:\\.\\d++)++(?:-?(?:alpha|beta|rc)\\.?\\d*+)?");
    private static final Pattern ABOUT_THE_FOLDER =
            Pattern.compile("(?i)(?:readme|_?index|overview|owners|contributing|license|.*template.*)(?:\\..*)?");

    private FileNames() {}

    /** The document under the last version in its name, as in "upgrading-1.17-1.18.md". A README holds no notes. */
    public static ReadNotes reread(Document document, ReadNotes unversioned, ReadOptions options) {
        String name = document.origin().replaceFirst(".*[/\\\\]", "");
        List<String> versions =
                VERSION.matcher(name).results().map(MatchResult::group).toList();
        if (!versions.isEmpty()) {
            return new NotesReader(options.toBuilder()
                            .asVersion(versions.get(versions.size() - 1))
                            .build())
                    .read(document.required());
        }
        return document.optional() && ABOUT_THE_FOLDER.matcher(name).matches()
                ? new ReadNotes(List.of(), List.of(), false)
                : unversioned;
    }
}
