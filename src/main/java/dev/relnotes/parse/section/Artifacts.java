package dev.relnotes.parse.section;

import dev.relnotes.model.Artifact;
import dev.relnotes.outline.Text;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Recognises the lines that list a release's container images, Helm charts and downloads. */
public final class Artifacts {
    private static final int MAX_DOWNLOAD_WORDS = 3;

    private Artifacts() {}

    /** Reads lines such as "agent: ghcr.io/acme/agent:1.2" as artifacts. Returns null if any line is something else. */
    public static @Nullable List<Artifact> in(Text text) {
        List<Artifact> artifacts = new ArrayList<>();
        for (String written : text.plain().split("\n", -1)) {
            String line = written.replace("`", "").replace("docker pull ", "").strip();
            String[] nameAndRef = line.split(": ", 2);
            String ref = nameAndRef[nameAndRef.length - 1];
            int slash = ref.indexOf('/');
            boolean hasTagOrHost = ref.contains(":") || ref.lastIndexOf('.', slash) >= 0;
            if (ref.contains(" ") || slash <= 0 || !hasTagOrHost || ref.contains("/pull/")) {
                return null;
            }
            artifacts.add(new Artifact(nameAndRef.length == 1 ? null : nameAndRef[0], ref));
        }
        return artifacts;
    }

    /** Whether a line is only the name or link of a file to download, with at most its checksum beside it. */
    static boolean isDownload(Text text) {
        String line = text.plain();
        boolean brief = !line.endsWith(".") && line.split(" ", -1).length <= MAX_DOWNLOAD_WORDS;
        return line.startsWith("filename") || (brief && (line.contains(".") || text.urlAt(0) != null));
    }
}
