package dev.relnotes.cli;

import dev.relnotes.model.Format;
import dev.relnotes.model.GroupBy;
import dev.relnotes.model.Kind;
import dev.relnotes.model.Output;
import dev.relnotes.model.RelnotesException;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import picocli.AutoComplete;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.PositionalParamSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.UnmatchedArgumentException;

/** Reads the command line with picocli, which also writes the help and the completion script. */
final class CommandLineReader {
    private CommandLineReader() {}

    /** With no command, the words can only ask for help or the version. */
    static Arguments read(@Nullable Command command, List<String> words) {
        ParseResult parsed;
        try {
            parsed = of(command).parseArgs(words.toArray(new String[0]));
        } catch (ParameterException e) {
            List<String> near =
                    e instanceof UnmatchedArgumentException unmatched ? unmatched.getSuggestions() : List.of();
            String problem = command == null && !words.get(0).startsWith("-")
                    ? "unknown command '" + words.get(0) + "'"
                    : e.getMessage();
            throw new RelnotesException(
                    problem + (near.isEmpty() ? "" : " (did you mean " + String.join(" or ", near) + "?)")
                            + "; see `relnotes " + (command == null ? "" : command.id() + " ") + "--help`",
                    e);
        }
        Map<Option, List<String>> values = new EnumMap<>(Option.class);
        for (Option option : Option.values()) {
            OptionSpec matched = parsed.matchedOption(option.longName());
            if (matched != null && !Boolean.FALSE.equals(matched.getValue())) {
                values.put(option, option.isFlag() ? List.of() : matched.originalStringValues());
            }
        }
        return new Arguments(
                values,
                parsed.matchedPositionals().isEmpty()
                        ? List.of()
                        : parsed.matchedPositionals().get(0).originalStringValues());
    }

    static String help(@Nullable Command command) {
        return of(command).getUsageMessage(CommandLine.Help.Ansi.OFF).replace("\r\n", "\n");
    }

    /** One script serves bash and zsh. */
    static String completion() {
        return AutoComplete.bash("relnotes", of(null));
    }

    private static CommandLine of(@Nullable Command command) {
        CommandSpec spec = CommandSpec.create();
        // Variables in option values and "@file" arguments would rewrite what the user typed: "--author @ada".
        spec.interpolateVariables(false).parser().expandAtFiles(false);
        for (Option option : command == null ? EnumSet.of(Option.HELP, Option.VERSION) : command.options) {
            spec.addOption(spec(option, command == null ? Set.of() : command.outputs()));
        }
        return new CommandLine(command == null ? withCommands(spec) : describing(command, spec));
    }

    private static CommandSpec describing(Command command, CommandSpec spec) {
        if (!command.operands.isEmpty()) {
            spec.addPositional(PositionalParamSpec.builder()
                    .type(String[].class)
                    .arity("0..*")
                    .hidden(true)
                    .build());
        }
        String sources = command.operands.contains("SOURCE") ? Command.SOURCES + "\n\n" : "";
        spec.name(command.id())
                .usageMessage()
                .customSynopsis(command.synopsis())
                .description(command.summary, "")
                .sortOptions(false)
                .longOptionsMaxWidth(24)
                .footer(
                        "",
                        sources + "Examples:\n  "
                                + String.join("\n  ", command.examples).replace("%", "%%"));
        return spec;
    }

    private static CommandSpec withCommands(CommandSpec spec) {
        spec.name("relnotes");
        StringBuilder examples = new StringBuilder("Examples:");
        for (Command command : Command.values()) {
            spec.addSubcommand(command.id(), of(command));
            examples.append(command.options.contains(Option.STRICT) ? "\n  " + command.examples.get(0) : "");
        }
        spec.usageMessage()
                .customSynopsis("relnotes COMMAND [OPTION...] [SOURCE...]")
                .description(Command.PURPOSE, "")
                .footer(
                        "",
                        Command.SOURCES,
                        "",
                        examples.toString(),
                        "",
                        Command.STATUSES,
                        "`relnotes COMMAND --help` lists a command's options.");
        return spec;
    }

    private static OptionSpec spec(Option option, Set<Output> outputs) {
        OptionSpec.Builder spec = OptionSpec.builder(option.names)
                .description(option.description)
                .order(option.ordinal())
                .usageHelp(option == Option.HELP)
                .versionHelp(option == Option.VERSION);
        if (option.isFlag()) {
            return spec.type(boolean.class).build();
        }
        Enum<?>[] choices = switch (option) {
            case OUTPUT -> outputs.toArray(new Output[0]);
            case KIND, EXCLUDE_KIND -> Kind.values();
            case FORMAT -> Format.values();
            case GROUP_BY -> GroupBy.values();
            default -> new Enum<?>[0];
        };
        if (choices.length > 0) {
            spec.completionCandidates(Option.ids(choices));
        }
        if (option == Option.OUTPUT) {
            spec.description(String.join(", ", Option.ids(choices)).replaceFirst(",", " (default),") + ".");
        }
        boolean repeatable = option.label.equals("LIST") || option == Option.GREP || option == Option.AGAINST;
        return spec.paramLabel(option.label)
                .type(repeatable ? String[].class : String.class)
                .arity("1")
                .build();
    }
}
