package dev.relnotes.review;

import dev.relnotes.diff.ProjectDiff;
import dev.relnotes.model.ReadOptions;
import dev.relnotes.model.RelnotesException;
import dev.relnotes.review.Baseline.Reviewed;
import dev.relnotes.source.LocalFiles;
import dev.relnotes.util.AtomicFiles;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The baseline files of one run. Several projects may share a file, which is then read once and written once. */
final class BaselineFiles {
    private record Opened(Baseline baseline, List<Reviewed> additions) {}

    private final LocalFiles files;
    private final boolean updating;
    private final Map<Path, Opened> opened = new LinkedHashMap<>();

    /** @param updating true for {@code --update-baseline}, which may name a file that does not exist yet */
    BaselineFiles(ReadOptions options, boolean updating) {
        this.files = new LocalFiles(options);
        this.updating = updating;
    }

    /** Returns the project with the items and gaps that the file {@code name} lists marked as accepted. */
    ProjectDiff marked(String name, ProjectDiff project) {
        return BaselineMarks.apply(open(name).baseline().items(), project);
    }

    /** Remembers the additions for {@link #save}, and marks the project as if the file had them already. */
    ProjectDiff markedAfterAdding(String name, ProjectDiff project, List<Reviewed> additions) {
        Opened file = open(name);
        file.additions().addAll(additions);
        return BaselineMarks.apply(
                Baseline.read(name, file.baseline().textWith(additions)).items(), project);
    }

    /** Writes each file with its additions. It does nothing unless the run has {@code --update-baseline}. */
    void save() {
        if (!updating) {
            return;
        }
        opened.forEach((path, file) -> {
            byte[] text = file.baseline().textWith(file.additions()).getBytes(StandardCharsets.UTF_8);
            try {
                AtomicFiles.replace(path, out -> out.write(text));
            } catch (IOException e) {
                throw new RelnotesException("cannot write " + path + ": " + LocalFiles.cause(e), e);
            }
        });
    }

    private Opened open(String name) {
        return opened.computeIfAbsent(LocalFiles.path(name).toAbsolutePath().normalize(), path -> {
            if (!Files.exists(path) && !updating) {
                throw new RelnotesException(name + ": there is no such baseline; --update-baseline makes it");
            }
            Baseline baseline = path.toFile().length() == 0
                    ? Baseline.EMPTY
                    : Baseline.read(name, files.text(name).text());
            return new Opened(baseline, new ArrayList<>());
        });
    }
}
