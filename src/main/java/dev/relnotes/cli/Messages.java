package dev.relnotes.cli;

import dev.relnotes.model.Release;
import dev.relnotes.model.Result;
import dev.relnotes.model.Trip;
import dev.relnotes.model.Warning;
import dev.relnotes.output.render.SafeText;
import dev.relnotes.util.Excerpts;
import java.io.BufferedWriter;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;

/**
 * Writes to standard error: warnings, errors, the changes that failed the {@code --fail-on} check and, on a terminal,
 * progress.
 */
final class Messages {
    private static final int MAX_QUOTED = 160;
    private static final int MAX_PROGRESS = 78;

    private final PrintWriter err;
    private int progressWidth;

    Messages(OutputStream err) {
        this.err = new PrintWriter(new BufferedWriter(new OutputStreamWriter(err, StandardCharsets.UTF_8)));
    }

    void error(String message) {
        line("relnotes: error: " + message);
    }

    void warning(Warning warning, boolean asError) {
        line(warning.place() + (asError ? ": error: " : ": warning: ") + warning.message());
    }

    void trips(Result result) {
        List<Trip> trips = result.trips();
        for (Trip trip : trips) {
            Release release = trip.release();
            String prs = trip.prs().stream().map(pr -> " #" + pr.number()).collect(Collectors.joining());
            String place = trip.line() > 0 ? release.source() + ":" + trip.line() : release.source();
            line(place + ": fail-on " + String.join(", ", trip.reasons()) + ": "
                    + Objects.requireNonNullElse(release.version(), "no version") + prs + ": "
                    + Excerpts.shortened(trip.text(), MAX_QUOTED) + " [" + trip.id() + "]");
        }
        if (result.reviewed() > 0) {
            line("relnotes: " + trips.size() + " new, " + result.reviewed() + " reviewed");
        }
        if (!trips.isEmpty()) {
            line("relnotes: " + trips.size()
                    + " tripped --fail-on; --accept takes the PR numbers or ids that you have dealt with,"
                    + " and --update-baseline all of them");
        }
    }

    /** Shows a line of progress in place of the previous one. The next message, or the end of the run, erases it. */
    synchronized void progress(String message) {
        wipe();
        String text = SafeText.line(Excerpts.shortened(message, MAX_PROGRESS));
        err.print(text);
        err.flush();
        progressWidth = text.length();
    }

    void flush() {
        wipe();
        err.flush();
    }

    private void line(String text) {
        wipe();
        err.print(SafeText.line(text) + "\n");
    }

    private void wipe() {
        if (progressWidth > 0) {
            err.print("\r" + " ".repeat(progressWidth) + "\r");
            progressWidth = 0;
        }
    }
}
