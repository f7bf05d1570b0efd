package dev.relnotes.cli;

import dev.relnotes.model.Format;
import dev.relnotes.model.Kind;
import dev.relnotes.model.Risk;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;

/** Every option, as one table that picocli, the help and the manual page share. */
@SuppressWarnings("ImmutableEnumChecker") // The array of names is never changed.
enum Option {
    FROM("--from", "VERSION", "The version or tag that you have."),
    TO("--to", "VERSION", "The version that you want. Default: the latest stable."),
    BUMPS("--bumps", "FILE", "Report on what this Renovate or Dependabot description upgrades."),
    BASE("--base", "REF", "Find the upgrades in the git diff since the merge base with this revision."),
    RELEASE("--release", "VERSION", "One release, by version or tag."),
    LATEST("--latest", "", "The highest stable release."),
    RAW("--raw", "", "With --release or --latest: print the release's own text."),
    FAIL_ON(
            "--fail-on",
            "LIST",
            "Exit 1 on any of these: breaking, security, risky, mentioned, major, any, a kind, or a risk ("
                    + listed(Risk.values()) + ")."),
    ACCEPT("--accept", "LIST", "PR numbers or ids that you have dealt with: shown, but never trip --fail-on."),
    AGAINST("--against", "PATH", "Search this file or folder of yours for the flags and keys that change. Repeatable."),
    MENTIONED("--mentioned", "", "With --against: keep what is mentioned in your files."),
    BASELINE("--baseline", "FILE", "A file of what you have reviewed: shown, but never trips --fail-on."),
    UPDATE_BASELINE("--update-baseline", "", "Add all that trips --fail-on to the baseline, and exit 0."),
    SUMMARY("--summary", "", "For md: only the counts, and a line for each item to look at."),
    ALLOW_GAPS("--allow-gaps", "", "Let --fail-on pass although some notes are missing."),
    KIND("--kind", "LIST", "Keep these kinds: " + listed(Kind.values()) + "."),
    EXCLUDE_KIND("--exclude-kind", "LIST", "Drop these kinds."),
    COMPONENT("--component", "LIST", "Keep these components; * stands for any text."),
    AUTHOR("--author", "LIST", "Keep these authors."),
    AUDIENCE("--audience", "LIST", "Keep these audiences: user, operator, developer, dependency."),
    PR("--pr", "LIST", "Keep these PR numbers."),
    GREP("--grep", "REGEX", "Keep entries whose text or details match."),
    BREAKING("--breaking", "", "Keep breaking entries and urgent notes."),
    RISKY(
            "--risky",
            "",
            "Keep what is breaking, and what is worded as a risk, such as a removal or a changed default."),
    SECURITY("--security", "", "Keep security fixes."),
    NO_BOTS("--no-bots", "", "Drop entries that only bots wrote."),
    OUTPUT("-o --output", "FORMAT", "md (default), json, yaml, jsonl, tsv, csv, html or annotations."),
    OUT_FILE("--out-file", "FILE", "Write here, whole or not at all."),
    GROUP_BY("--group-by", "WHAT", "For md and html: kind, component or release."),
    MAX_OUTPUT_SIZE("--max-output-size", "SIZE", "For md: cut at an entry to fit, and say so. For example 60KB."),
    FORMAT("--format", "NAME", "Skip detection: " + listed(Format.values()) + "."),
    PROJECT("--project", "OWNER/REPO", "The repository, if the notes do not say."),
    AS_VERSION("--as-version", "VERSION", "The version, if the notes do not say."),
    TAG_PREFIX("--tag-prefix", "PREFIX", "One product of a repository that tags several."),
    OFFLINE("--offline", "", "Answer network sources from the cache alone."),
    TIMEOUT("--timeout", "SECONDS", "For each request. Default: 30."),
    MAX_INPUT_SIZE("--max-input-size", "SIZE", "For each input. Default: 64MB."),
    STRICT("--strict", "", "Treat warnings as errors."),
    QUIET("-q --quiet", "", "Print no warnings."),
    HELP("-h --help", "", "Show this help."),
    VERSION("-V --version", "", "Show the version.");

    static final Set<Option> FILTERS = EnumSet.range(KIND, NO_BOTS);
    static final Set<Option> GATE = EnumSet.range(FAIL_ON, ALLOW_GAPS);
    static final Set<Option> WRITING = EnumSet.of(OUTPUT, OUT_FILE);
    static final Set<Option> LAYOUT = EnumSet.of(GROUP_BY, MAX_OUTPUT_SIZE);
    static final Set<Option> HINTS = EnumSet.range(FORMAT, TAG_PREFIX);
    static final Set<Option> READING = EnumSet.range(OFFLINE, QUIET);

    final String[] names;
    final String label;
    final String description;

    Option(String names, String label, String description) {
        this.names = names.split(" ", -1);
        this.label = label;
        this.description = description;
    }

    /** The names of an enum's constants as users type them: {@code whats-changed} for {@code WHATS_CHANGED}. */
    static List<String> ids(Enum<?>[] constants) {
        return Stream.of(constants)
                .map(constant -> constant.name().toLowerCase(Locale.ROOT).replace('_', '-'))
                .toList();
    }

    private static String listed(Enum<?>[] constants) {
        return String.join(", ", ids(constants));
    }

    String longName() {
        return names[names.length - 1];
    }

    boolean isFlag() {
        return label.isEmpty();
    }
}
