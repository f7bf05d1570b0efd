package dev.relnotes.diff;

import dev.relnotes.model.Dependency;
import dev.relnotes.model.Entry;
import dev.relnotes.model.Version;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** An entry that moves a dependency to a version, however it is worded: "Upgrade gauge to v2.1.0", "Compile using go 1.22.3". */
record Bump(String name, Version to) {
    private static final int MAX_LENGTH = 300;
    private static final Pattern WORDING = Pattern.compile(
            "(?i)(?:bump|updat|upgrad|buil[dt]|compil|use)\\w*+ (?:(?:up|the|binaries|using|with|dependency|module|base|image) )*+(?<name>.{1,80}?)"
                    + "(?: version)?(?: from \\S++)?(?: to)?(?: version)? (?:go)?(?<to>v?\\d++\\.\\d[\\w.+-]*?)[.,]?(?: |$)");

    static @Nullable Bump in(Entry entry) {
        Dependency stated = entry.dependency();
        Matcher worded =
                WORDING.matcher(entry.text()).region(0, Math.min(entry.text().length(), MAX_LENGTH));
        if (stated == null && !worded.lookingAt()) {
            return null;
        }
        String name = (stated == null ? worded.group("name") : stated.name()).toLowerCase(Locale.ROOT);
        Version to = Version.parse(stated == null ? worded.group("to") : stated.to());
        return to == null ? null : new Bump(name.equals("golang") ? "go" : name, to);
    }
}
