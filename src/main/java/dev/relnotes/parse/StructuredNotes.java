package dev.relnotes.parse;

import dev.relnotes.model.ReadOptions;
import dev.relnotes.model.Release;
import dev.relnotes.parse.format.structured.DataReader;
import dev.relnotes.parse.release.ReleaseFields;
import dev.relnotes.parse.words.Repository;
import dev.relnotes.source.Document;
import dev.relnotes.tree.Value;
import dev.relnotes.tree.ValueReader;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** Reads release notes that are written as JSON or YAML, by choosing the reader that recognises their structure. */
public final class StructuredNotes {
    /** The kinds of JSON and YAML that can be read, worded for the error message about any other kind. */
    public static final String KNOWN = "GitHub's and GitLab's releases, Helm's Chart.yaml and index.yaml, "
            + "Kubernetes' release-notes.json, Gardener's release-notes.yaml, "
            + "YAML with a key for each section, and its own output";

    private StructuredNotes() {}

    static ReadNotes read(Document document, ReadOptions options) {
        List<LazyRelease> found = new ArrayList<>();
        for (Value value :
                ValueReader.read(document.origin(), document.body(), document.syntax() == Document.Syntax.YAML)) {
            if (value.isNull()) {
                continue;
            }
            Optional<DataReader> reader = DataReader.ALL.stream()
                    .filter(known -> known.recognises(value))
                    .findFirst();
            if (reader.isEmpty()) {
                return new ReadNotes(List.of(), List.of(), false);
            }
            for (Release release : reader.get().read(value, options)) {
                Release placed = Stream.of(release.project(), document.project(), options.project())
                        .filter(Objects::nonNull)
                        .findFirst()
                        .map(project -> RepositoryResolver.complete(release, Repository.onGitHub(project), project))
                        .orElse(release);
                found.add(new LazyRelease(ReleaseFields.withVersion(placed, options.asVersion()), null));
            }
        }
        return new ReadNotes(found, List.of(), !found.isEmpty());
    }
}
