package dev.relnotes.upgrades.git.repo;

import dev.relnotes.model.RelnotesException;
import dev.relnotes.source.LocalFiles;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;

/** Reads any number of files' old contents through one {@code git cat-file --batch} process. */
final class Blobs implements AutoCloseable {
    private final Process git;
    private final InputStream answers;

    Blobs(Git repository) {
        try {
            git = repository
                    .command(List.of("cat-file", "--batch"))
                    .redirectError(ProcessBuilder.Redirect.DISCARD)
                    .start();
        } catch (IOException e) {
            throw new RelnotesException("--base needs git: " + LocalFiles.cause(e), e);
        }
        answers = new BufferedInputStream(git.getInputStream());
    }

    byte[] read(String id, long maxBytes) throws IOException {
        git.getOutputStream().write((id + "\n").getBytes(StandardCharsets.UTF_8));
        git.getOutputStream().flush();
        // git cat-file answers with the line "ID blob SIZE", the content and a line feed, or else with "ID missing".
        String[] header = line().split(" ", -1);
        if (header.length != 3) {
            throw new IOException("the clone lacks its content");
        }
        long size = Long.parseLong(header[2]);
        if (size > maxBytes) {
            answers.skipNBytes(size + 1);
            throw new IOException("it is over the size limit");
        }
        byte[] content = answers.readNBytes(Math.toIntExact(size));
        answers.skipNBytes(1);
        return content;
    }

    private String line() throws IOException {
        StringBuilder line = new StringBuilder();
        for (int c = answers.read(); c >= 0 && c != '\n'; c = answers.read()) {
            line.append((char) c);
        }
        return line.toString();
    }

    @Override
    public void close() {
        git.destroy();
    }
}
