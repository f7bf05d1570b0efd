package dev.relnotes.upgrades.git.repo;

import dev.relnotes.model.RelnotesException;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.stream.Stream;

/** Runs git in one folder. */
public record Git(Path folder) {
    /** What git printed, and its exit status. {@code complaint} is the first line of its standard error. */
    @SuppressWarnings("ArrayRecordComponent") // Answers are never compared, and the bytes may be in any encoding.
    public record Answer(int status, byte[] output, String complaint) {
        public String text() {
            return new String(output, StandardCharsets.UTF_8);
        }
    }

    public Answer run(List<String> arguments) {
        try {
            Process git = command(arguments).start();
            git.getOutputStream().close();
            // Standard output and standard error are read at the same time, because git blocks when either pipe is
            // full.
            FutureTask<byte[]> errors = new FutureTask<>(git.getErrorStream()::readAllBytes);
            new Thread(errors).start();
            byte[] output = git.getInputStream().readAllBytes();
            String complaint = new String(errors.get(), StandardCharsets.UTF_8)
                    .lines()
                    .findFirst()
                    .orElse("");
            return new Answer(git.waitFor(), output, complaint);
        } catch (IOException | ExecutionException e) {
            throw new RelnotesException("--base needs git: " + e.getMessage(), e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new RelnotesException("git was interrupted", e);
        }
    }

    /**
     * Runs a git command that has {@code -z}, and splits its output at the zero bytes. The exit status 1 means "no
     * match", and gives an empty list.
     */
    List<String> fields(List<String> arguments) {
        Answer answer = run(arguments);
        if (answer.status > 1) {
            throw new RelnotesException("git " + arguments.get(0) + " failed: " + answer.complaint);
        }
        return Stream.of(answer.text().split("\0"))
                .filter(field -> !field.isEmpty())
                .toList();
    }

    ProcessBuilder command(List<String> arguments) {
        List<String> words = new ArrayList<>(List.of(
                "git", "--no-optional-locks", "-C", folder.toAbsolutePath().toString()));
        words.addAll(arguments);
        return new ProcessBuilder(words);
    }
}
