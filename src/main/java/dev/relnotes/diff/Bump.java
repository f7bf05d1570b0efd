package dev.relnotes.diff;

import dev.relnotes.model.Dependency;
import dev.relnotes.model.Entry;
import dev.relnotes.model.Version;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A dependency and its new version, read from an entry such as "Upgrade gauge to v2.1.0" or "Built with go 1.22.3". */
record Bump(String name, Version to) {
    private static final int MAX_LENGTH = 300;
    private static final String VERB = "(?:bump|updat|upgrad|buil[dt]|compil|use)\\w*+ ";
    private static final String FILLER = "(?:(?:up|the|binaries|using|with|dependency|module|base|image) )*+";
    private static final Pattern WORDING = Pattern.compile("(?i)" + VERB + FILLER + "(?<name>.{1,80}?)"
            + "(?: version)?(?: from \\S++)?(?: to)?(?: version)? (?:go)?(?<to>v?\\d++\\.\\d[\\w.+-]*?)[.,]?(?: |$)");

    static @Nullable Bump in(Entry entry) {
        Dependency stated = entry.dependency();
        if (stated != null) {
            return of(stated.name(), stated.to());
        }
        Matcher worded =
                WORDING.matcher(entry.text()).region(0, Math.min(entry.text().length(), MAX_LENGTH));
        return worded.lookingAt() ? of(worded.group("name"), worded.group("to")) : null;
    }

    private static @Nullable Bump of(String name, @Nullable String version) {
        Version to = Version.parse(version);
        return to == null ? null : new Bump(name.toLowerCase(Locale.ROOT).replaceFirst("^golang$", "go"), to);
    }
}
