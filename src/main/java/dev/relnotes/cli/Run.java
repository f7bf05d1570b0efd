package dev.relnotes.cli;

import dev.relnotes.Relnotes;
import dev.relnotes.model.Excerpt;
import dev.relnotes.model.Filter;
import dev.relnotes.model.Layout;
import dev.relnotes.model.Output;
import dev.relnotes.model.ReadOptions;
import dev.relnotes.model.Release;
import dev.relnotes.model.RelnotesException;
import dev.relnotes.model.Result;
import dev.relnotes.model.Update;
import dev.relnotes.model.Updates;
import dev.relnotes.model.Warning;
import dev.relnotes.output.render.SafeText;
import dev.relnotes.upgrades.git.DiffUpgrades;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Runs one command: passes its options to the Java API, prints the result and chooses the exit status. */
final class Run {
    static final int DONE = 0;
    static final int FOUND = 1;
    static final int TROUBLE = 2;

    private final Arguments arguments;
    private final Messages messages;
    private final Destination destination;
    private final Relnotes relnotes;

    Run(Arguments arguments, Host host, Messages messages) {
        if (Collections.frequency(arguments.operands(), "-") > 1) {
            throw new RelnotesException("standard input (-) can be named only once");
        }
        this.arguments = arguments;
        this.messages = messages;
        this.destination = new Destination(host.out(), arguments.value(Option.OUT_FILE));
        destination.requireApartFrom(Stream.of(
                        Stream.of("/dev/stdin"),
                        arguments.operands().stream(),
                        arguments.review().against().stream(),
                        Stream.ofNullable(arguments.value(Option.BASELINE)),
                        Stream.ofNullable(arguments.value(Option.BUMPS)))
                .flatMap(Function.identity())
                .toList());
        ReadOptions.Builder options = arguments
                .reading()
                .standardInput(host.in())
                .environment(host.environment())
                .onRead(destination::spare);
        if (host.terminal() && !arguments.has(Option.QUIET)) {
            options.progress(messages::progress);
        }
        this.relnotes = new Relnotes(options.build(), arguments.review());
    }

    int execute(Command command) {
        return switch (command) {
            case PARSE -> arguments.has(Option.RAW) ? raw() : document(command, this::parse);
            case DIFF -> document(command, this::diff);
            case REPORT -> document(command, this::report);
            case BUMPS -> bumps();
            case VERSIONS -> versions();
            case CHECK -> check();
            case SCHEMA -> schema();
            case COMPLETION -> completion();
        };
    }

    private int document(Command command, Supplier<Result> work) {
        Output output = arguments.output(command);
        Layout layout = arguments.layout(output);
        Result result = work.get();
        warn(result.warnings());
        destination.write(out -> Relnotes.write(result.notes(), output, layout, out));
        messages.trips(result);
        result.errors().forEach(messages::error);
        if (!result.errors().isEmpty()) {
            return TROUBLE;
        }
        return result.trips().isEmpty() ? DONE : FOUND;
    }

    private Result parse() {
        if (picksRelease()) {
            return relnotes.release(arguments.operands(), arguments.value(Option.RELEASE), arguments.filter());
        }
        return relnotes.parse(arguments.operands(), arguments.filter());
    }

    private boolean picksRelease() {
        if (arguments.has(Option.RELEASE) && arguments.has(Option.LATEST)) {
            throw new RelnotesException("give --release or --latest, not both");
        }
        return arguments.has(Option.RELEASE) || arguments.has(Option.LATEST);
    }

    private int raw() {
        if (!picksRelease()
                || !arguments.filter().equals(Filter.all())
                || arguments.output(Command.PARSE) != Output.MD) {
            throw new RelnotesException("--raw prints one release as it is: it needs --release VERSION or --latest,"
                    + " and takes no filter or -o");
        }
        Excerpt excerpt = relnotes.raw(arguments.operands(), arguments.value(Option.RELEASE));
        warn(excerpt.warnings());
        destination.write(Destination.text(SafeText.lines(excerpt.text())));
        return DONE;
    }

    private Result diff() {
        List<String> sources = arguments.operands();
        String from = arguments.value(Option.FROM);
        if (from != null) {
            return relnotes.diff(sources, from, arguments.value(Option.TO), arguments.filter(), arguments.gate());
        }
        if (sources.size() != 2 || arguments.has(Option.TO)) {
            throw new RelnotesException(
                    "say what to compare: `relnotes diff SOURCE --from VERSION`, or `relnotes diff OLD NEW`");
        }
        return relnotes.compare(sources.get(0), sources.get(1), arguments.filter(), arguments.gate());
    }

    private Result report() {
        List<String> manifests = arguments.operands();
        if (manifests.size() > 1) {
            throw new RelnotesException("report takes one manifest; list the projects in it");
        }
        String name = manifests.isEmpty() ? "relnotes.yaml" : manifests.get(0);
        String base = arguments.value(Option.BASE);
        String description = arguments.value(Option.BUMPS);
        // Reviewing a pull request does not require a relnotes.yaml, so the default file is read only if it exists.
        String manifest = manifests.isEmpty() && !Files.exists(Path.of(name)) ? null : name;
        if (base != null) {
            String nearest = manifest == null ? DiffUpgrades.fileAtRoot(Path.of(""), name) : manifest;
            return relnotes.reportSince(base, description, nearest, arguments.filter(), arguments.gate());
        }
        if (description != null) {
            return relnotes.reportOnBumps(description, manifest, arguments.filter(), arguments.gate());
        }
        if (manifest == null) {
            throw new RelnotesException("there is no relnotes.yaml here; name a manifest, or review a pull request"
                    + " with --base REF or --bumps FILE");
        }
        return relnotes.report(manifest, arguments.filter(), arguments.gate());
    }

    private int bumps() {
        Output output = arguments.output(Command.BUMPS);
        if (arguments.operands().size() > 1) {
            throw new RelnotesException("bumps reads one description");
        }
        String base = arguments.value(Option.BASE);
        if (base != null) {
            return bumpsSince(base, output);
        }
        List<Update> updates = relnotes.bumps(
                arguments.operands().isEmpty() ? "-" : arguments.operands().get(0));
        if (updates.isEmpty()) {
            warn(List.of(Warning.usage("it names no update as Renovate or Dependabot would")));
        }
        destination.write(out -> Relnotes.writeBumps(updates, output, out));
        return DONE;
    }

    private int bumpsSince(String base, Output output) {
        if (!arguments.operands().isEmpty()) {
            throw new RelnotesException("give bumps a description or --base, not both");
        }
        Updates found = relnotes.bumpsSince(base);
        warn(found.notices().stream().map(Warning::usage).toList());
        destination.write(out -> Relnotes.writeBumps(found.updates(), output, out));
        found.errors().forEach(messages::error);
        return found.errors().isEmpty() ? DONE : TROUBLE;
    }

    private int versions() {
        Output output = arguments.output(Command.VERSIONS);
        Result result = parse();
        List<Release> releases = result.notes().releases();
        warn(result.warnings());
        destination.write(out -> Relnotes.writeVersions(releases, output, out));
        return DONE;
    }

    private int check() {
        Output output = arguments.output(Command.CHECK);
        List<Warning> all = relnotes.check(arguments.operands());
        List<Warning> findings = all.stream()
                .filter(warning -> warning.rule() != Warning.Rule.USAGE)
                .toList();
        warn(all.stream()
                .filter(warning -> warning.rule() == Warning.Rule.USAGE)
                .toList());
        destination.write(out -> Relnotes.writeFindings(findings, output, out));
        return findings.isEmpty() ? DONE : FOUND;
    }

    private int schema() {
        Output output = arguments.output(Command.SCHEMA);
        destination.write(out -> Relnotes.writeSchema(output, out));
        return DONE;
    }

    private int completion() {
        if (!arguments.operands().equals(List.of("bash"))
                && !arguments.operands().equals(List.of("zsh"))) {
            throw new RelnotesException("name the shell: `relnotes completion bash` or `relnotes completion zsh`");
        }
        destination.write(Destination.text(CommandLineReader.completion()));
        return DONE;
    }

    private void warn(List<Warning> warnings) {
        boolean strict = arguments.has(Option.STRICT);
        if (strict || !arguments.has(Option.QUIET)) {
            for (Warning warning : warnings) {
                messages.warning(warning, strict);
            }
        }
        messages.flush();
        if (strict && !warnings.isEmpty()) {
            throw new RelnotesException("--strict treats the warnings above as errors");
        }
    }
}
