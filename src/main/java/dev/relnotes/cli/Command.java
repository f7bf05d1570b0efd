package dev.relnotes.cli;

import dev.relnotes.model.Output;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The commands of the program, each with its help text, its options and its examples. */
@SuppressWarnings("ImmutableEnumChecker") // The collections are filled in the constructor and never changed.
enum Command {
    PARSE(
            "[SOURCE...]",
            "Print release notes as one model.",
            List.of(
                    EnumSet.range(Option.RELEASE, Option.RAW),
                    Option.FILTERS,
                    Option.WRITING,
                    Option.LAYOUT,
                    EnumSet.of(Option.SUMMARY),
                    Option.HINTS,
                    Option.READING),
            "relnotes parse CHANGELOG.md --latest",
            "relnotes parse CHANGELOG.md --kind fix,security -o json",
            "relnotes parse github:OWNER/REPO@v1.4.0 --risky"),
    DIFF(
            "(SOURCE... --from VERSION | OLD NEW)",
            "Say what an upgrade brings, or how two inputs differ.",
            List.of(
                    EnumSet.of(Option.FROM, Option.TO),
                    Option.GATE,
                    Option.FILTERS,
                    Option.WRITING,
                    Option.LAYOUT,
                    Option.HINTS,
                    Option.READING),
            "relnotes diff github:OWNER/REPO --from v1.3.0",
            "relnotes diff CHANGELOG.md --from 1.3.0 --to 1.4.0 --fail-on risky",
            "relnotes diff CHANGELOG.md --from 1.3.0 --against deploy/ --summary",
            "relnotes diff old/CHANGELOG.md CHANGELOG.md",
            "relnotes diff helm:old-chart helm:new-chart --against values.yaml"),
    REPORT(
            "[MANIFEST]",
            "Review the upgrades of a pull request, or those that relnotes.yaml lists.",
            List.of(
                    EnumSet.of(Option.BUMPS, Option.BASE),
                    Option.GATE,
                    Option.FILTERS,
                    Option.WRITING,
                    Option.LAYOUT,
                    Option.READING),
            "relnotes report --base origin/main --fail-on breaking,mentioned --summary",
            "relnotes report --base origin/main --bumps description.txt --summary",
            "relnotes report --against deploy/ --summary",
            "relnotes report --fail-on breaking --baseline reviewed.yaml --update-baseline",
            "relnotes report platform.yaml -o html --out-file report.html"),
    BUMPS(
            "[FILE | --base REF]",
            "List what a git diff or a bot's description upgrades.",
            List.of(EnumSet.of(Option.BASE), Option.WRITING),
            "relnotes bumps --base origin/main",
            "git log -1 --format=%B | relnotes bumps"),
    VERSIONS(
            "[SOURCE...]",
            "List the releases, with their counts by kind.",
            List.of(
                    EnumSet.of(Option.RELEASE, Option.LATEST),
                    Option.FILTERS,
                    Option.WRITING,
                    Option.HINTS,
                    Option.READING),
            "relnotes versions CHANGELOG.md"),
    CHECK(
            "[SOURCE...]",
            "List slips in the notes, and lines that were not read.",
            List.of(Option.WRITING, Option.HINTS, Option.READING),
            "relnotes check CHANGELOG.md"),
    SCHEMA(
            "",
            "Print the JSON Schema of the output.",
            List.of(Option.WRITING),
            "relnotes schema --out-file relnotes.schema.json"),
    COMPLETION("bash|zsh", "Print a completion script.", List.of(), "source <(relnotes completion bash)");

    static final String PURPOSE = "Turns release notes into data, and says what an upgrade changes.";
    static final String SOURCES = """
            A SOURCE is a file, a folder, - (or nothing) for standard input,
            github:OWNER/REPO, github:OWNER/REPO@TAG, github:OWNER/REPO/PATH,
            gitlab:GROUP/PROJECT, helm:https://REPO/CHART, helm:oci://HOST/CHART,
            helm:PATH, image:HOST/PATH, terraform:NAMESPACE/NAME, or an address.""";
    static final String STATUSES = "Exit status: 0 done; 1 --fail-on matched or check found something; 2 trouble.";

    final String operands;
    final String summary;
    final Set<Option> options = EnumSet.of(Option.HELP);
    final List<String> examples;

    Command(String operands, String summary, List<Set<Option>> options, String... examples) {
        this.operands = operands;
        this.summary = summary;
        for (Set<Option> group : options) {
            this.options.addAll(group);
        }
        this.examples = List.of(examples);
    }

    String id() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** The outputs that {@code -o} accepts for this command. The first is the default. */
    Set<Output> outputs() {
        return switch (this) {
            case PARSE, DIFF, REPORT -> EnumSet.allOf(Output.class);
            case BUMPS, VERSIONS, CHECK -> EnumSet.complementOf(EnumSet.of(Output.HTML, Output.ANNOTATIONS));
            case SCHEMA, COMPLETION -> EnumSet.of(Output.JSON, Output.YAML);
        };
    }

    static @Nullable Command named(String name) {
        for (Command command : values()) {
            if (command.id().equals(name)) {
                return command;
            }
        }
        return null;
    }

    String synopsis() {
        return ("relnotes " + id() + " [OPTION...] " + operands).strip();
    }
}
