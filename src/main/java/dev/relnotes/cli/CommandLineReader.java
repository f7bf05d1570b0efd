package dev.relnotes.cli;

import dev.relnotes.model.Format;
import dev.relnotes.model.GroupBy;
import dev.relnotes.model.Kind;
import dev.relnotes.model.Output;
import dev.relnotes.model.RelnotesException;
import java.util.EnumMap;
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

    /**
     * Parses the command line's arguments that follow a command such as "diff". If there is no command, only {@code
     * --help} and {@code --version} are valid.
     */
    static Arguments read(@Nullable Command command, List<String> words) {
        ParseResult parsed;
        try {
            parsed = of(command).parseArgs(words.toArray(new String[0]));
        } catch (ParameterException e) {
            throw new RelnotesException(explained(e, command, words.get(0)), e);
        }
        Map<Option, List<String>> values = new EnumMap<>(Option.class);
        for (Option option : Option.values()) {
            OptionSpec matched = parsed.matchedOption(option.longName());
            if (matched != null && !Boolean.FALSE.equals(matched.getValue())) {
                values.put(option, option.isFlag() ? List.of() : matched.originalStringValues());
            }
        }
        return new Arguments(values, List.of(parsed.matchedPositionalValue(0, new String[0])));
    }

    private static String explained(ParameterException failure, @Nullable Command command, String firstWord) {
        boolean unknownCommand = command == null && !firstWord.startsWith("-");
        String problem = unknownCommand ? "unknown command '" + firstWord + "'" : failure.getMessage();
        if (failure instanceof UnmatchedArgumentException unmatched
                && !unmatched.getSuggestions().isEmpty()) {
            problem += " (did you mean " + String.join(" or ", unmatched.getSuggestions()) + "?)";
        }
        return problem + "; see `relnotes " + (command == null ? "" : command.id() + " ") + "--help`";
    }

    static String help(@Nullable Command command) {
        return of(command).getUsageMessage(CommandLine.Help.Ansi.OFF).replace("\r\n", "\n");
    }

    /** The script for completing options in a shell. It is the same for bash and zsh. */
    static String completion() {
        return AutoComplete.bash("relnotes", of(null));
    }

    private static CommandLine of(@Nullable Command command) {
        CommandSpec spec = CommandSpec.create();
        // By default picocli expands ${variables}, and replaces "@ada" in "--author @ada" with a file named ada.
        spec.interpolateVariables(false).parser().expandAtFiles(false);
        if (command == null) {
            spec.addOption(spec(Option.HELP, Set.of())).addOption(spec(Option.VERSION, Set.of()));
            return new CommandLine(withCommands(spec));
        }
        command.options.forEach(option -> spec.addOption(spec(option, command.outputs())));
        return new CommandLine(describing(command, spec));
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
            if (command.options.containsAll(Option.READING)) {
                examples.append("\n  ").append(command.examples.get(0));
            }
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
