package dev.relnotes.parse.section;

import dev.relnotes.model.Artifact;
import dev.relnotes.outline.Text;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Recognises the lines that list a release's images, charts and downloads. */
public final class Artifacts {
    private static final int MAX_DOWNLOAD_WORDS = 3;

    private Artifacts() {}

    /** An artifact for each line, as {@code name: ref} or a bare {@code ref}; null if any line is something else. */
    public static @Nullable List<Artifact> in(Text text) {
        List<Artifact> artifacts = new ArrayList<>();
        for (String written : text.plain().split("\n", -1)) {
            String line = written.replace("`", "").replace("docker pull ", "").strip();
            int colon = line.indexOf(": ");
            String ref = line.substring(colon < 0 ? 0 : colon + 2);
            int slash = ref.indexOf('/');
            if (ref.indexOf(' ') >= 0
                    || slash <= 0
                    || ref.indexOf(':') < 0 && ref.lastIndexOf('.', slash) < 0
                    || ref.contains("/pull/")) {
                return null;
            }
            artifacts.add(new Artifact(colon < 0 ? null : line.substring(0, colon), ref));
        }
        return artifacts;
    }

    /** A file's name or link, with at most its checksum beside it. */
    static boolean isDownload(Text text) {
        String line = text.plain();
        return line.startsWith("filename")
                || !line.endsWith(".")
                        && line.split(" ", -1).length <= MAX_DOWNLOAD_WORDS
                        && (line.contains(".") || text.urlAt(0) != null);
    }
}
