package dev.relnotes.cli;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The streams and the environment variables of one run. Tests pass their own.
 *
 * @param terminal whether standard error is a terminal
 */
public record Host(
        InputStream in,
        OutputStream out,
        OutputStream err,
        Function<String, @Nullable String> environment,
        boolean terminal) {
    /**
     * The streams of this process. It avoids {@code System.out}, which hides a full disk and encodes by the locale.
     * Java cannot tell whether standard error is a terminal, so the launcher script says so in a property.
     */
    static Host ofProcess() {
        return new Host(
                System.in,
                new FileOutputStream(FileDescriptor.out),
                new FileOutputStream(FileDescriptor.err),
                System::getenv,
                Boolean.getBoolean("relnotes.terminal"));
    }
}
