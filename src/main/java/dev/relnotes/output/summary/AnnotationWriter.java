package dev.relnotes.output.summary;

import dev.relnotes.model.Hit;
import dev.relnotes.model.ReleaseNotes;
import dev.relnotes.output.render.Harm;
import dev.relnotes.output.render.SafeText;
import dev.relnotes.output.render.Words;
import dev.relnotes.output.summary.Finding.Told;
import java.io.IOException;
import java.io.Writer;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * Writes a GitHub Actions warning for each line of the user's files that an unaccepted change affects. No other output
 * holds workflow commands.
 *
 *
 * <p>The runner shows only the first ten warnings. So the most harmful changes come first, every change gets its first
 * warning before any gets a second, and the same words are never put twice on one line.
 */
public final class AnnotationWriter {
    private AnnotationWriter() {}

    public static void write(ReleaseNotes notes, Writer out) throws IOException {
        List<Told> worstFirst = notes.releases().stream()
                .flatMap(release -> release.items().stream().map(item -> new Told(release, item)))
                .filter(told -> !told.item().accepted() && !told.item().hits().isEmpty())
                .sorted(Comparator.comparing(Told::item, Harm.WORST_FIRST))
                .toList();
        Set<String> warnings = new LinkedHashSet<>();
        worstFirst.forEach(told -> warnings.add(warning(told, told.item().hits().get(0))));
        worstFirst.forEach(told -> told.item().hits().forEach(hit -> warnings.add(warning(told, hit))));
        for (String warning : warnings) {
            out.write(warning);
        }
    }

    private static String warning(Told told, Hit hit) {
        String release =
                Words.join(" ", told.release().project(), told.release().version());
        return "::warning file=" + property(hit.file()) + ",line=" + hit.line() + ",title="
                + property(release + ": " + hit.subject()) + "::"
                + message(
                        Gist.of(told.item(), List.of(), List.of(hit.subject())).text()) + "\n";
    }

    private static String message(String text) {
        return SafeText.line(text).replace("%", "%25");
    }

    private static String property(String text) {
        return message(text).replace(":", "%3A").replace(",", "%2C");
    }
}
