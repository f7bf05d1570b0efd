package dev.relnotes.source;

import dev.relnotes.model.Warning;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The documents and warnings from one read of a source of notes, such as one page of GitHub releases. Reading {@code
 * rest} fetches the next page; it is null after the last page.
 */
public record Batch(
        List<Document> documents,
        List<Warning> warnings,
        @Nullable Source rest) {
    /**
     * Decodes a file's bytes and returns the documents of release notes in it. A saved JSON list of releases, for
     * example, gives one for each release.
     */
    public static Batch ofFile(String origin, byte[] bytes) {
        Decoder.Decoded decoded = Decoder.decode(bytes, origin);
        return new Batch(SyntaxDetector.documents(origin, decoded.text()), decoded.warnings(), null);
    }

    /**
     * Reads one file from a folder of release notes. If the file is empty or is not text, the result has a warning and
     * no documents.
     */
    public static Batch ofFolderMember(Source file) {
        try {
            return file.read().map(Document::inFolder);
        } catch (UnusableInputException e) {
            return skipped(e.origin, e.reason);
        }
    }

    public static Batch ofSubfolder(String name) {
        return skipped(name, "a folder inside a folder; name it as a source to read it");
    }

    static Batch skipped(String origin, String reason) {
        return new Batch(List.of(), List.of(new Warning(origin, 0, Warning.Rule.USAGE, "skipped: " + reason)), null);
    }

    public static Batch joined(List<Batch> batches) {
        return new Batch(
                batches.stream().flatMap(batch -> batch.documents.stream()).toList(),
                batches.stream().flatMap(batch -> batch.warnings.stream()).toList(),
                null);
    }

    public Batch map(UnaryOperator<Document> change) {
        return new Batch(documents.stream().map(change).toList(), warnings, rest);
    }

    public Batch warning(List<Warning> more) {
        return new Batch(
                documents, Stream.concat(more.stream(), warnings.stream()).toList(), rest);
    }
}
