package dev.relnotes.output.render;

import dev.relnotes.model.Hit;
import dev.relnotes.model.Item;
import dev.relnotes.model.Release;
import dev.relnotes.model.ReleaseNotes;
import dev.relnotes.util.Excerpts;
import java.io.IOException;
import java.io.Writer;

/** Writes a GitHub Actions warning for each hit that is not accepted. No other output holds workflow commands. */
public final class AnnotationWriter {
    private static final int MAX_MESSAGE = 1000;

    private AnnotationWriter() {}

    public static void write(ReleaseNotes notes, Writer out) throws IOException {
        for (Release release : notes.releases()) {
            String title = Words.join(" ", release.project(), release.version());
            for (Item item :
                    release.items().stream().filter(item -> !item.accepted()).toList()) {
                for (Hit hit : item.hits()) {
                    out.write("::warning file=" + property(hit.file()) + ",line=" + hit.line() + ",title="
                            + property(title + ": " + hit.subject()) + "::"
                            + message(Excerpts.shortened(item.text(), MAX_MESSAGE)) + "\n");
                }
            }
        }
    }

    private static String message(String text) {
        return SafeText.line(text).replace("%", "%25");
    }

    private static String property(String text) {
        return message(text).replace(":", "%3A").replace(",", "%2C");
    }
}
