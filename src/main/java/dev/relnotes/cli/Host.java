package dev.relnotes.cli;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * What a run gets from its process.
 *
 * @param terminal whether standard error is a terminal
 */
public record Host(
        InputStream in,
        OutputStream out,
        OutputStream err,
        Function<String, @Nullable String> environment,
        boolean terminal) {
    /** System.out would hide a full disk, and encode by the locale. Only the launcher can tell what is a terminal. */
    static Host ofProcess() {
        return new Host(
                System.in,
                new FileOutputStream(FileDescriptor.out),
                new FileOutputStream(FileDescriptor.err),
                System::getenv,
                Boolean.getBoolean("relnotes.terminal"));
    }
}
