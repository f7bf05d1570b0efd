package dev.relnotes.source;

import dev.relnotes.model.Warning;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What one read of a source gave. Reading {@code rest} fetches the next page; it is null after the last. */
public record Batch(
        List<Document> documents,
        List<Warning> warnings,
        @Nullable Source rest) {
    /** The documents in a file's bytes. */
    public static Batch ofFile(String origin, byte[] bytes) {
        Decoder.Decoded decoded = Decoder.decode(bytes, origin);
        return new Batch(SyntaxDetector.documents(origin, decoded.text()), decoded.warnings(), null);
    }

    /** The documents of one file in a folder, or none and a warning if it cannot hold notes. */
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
