package dev.relnotes.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;

/**
 * Generates the manual page during the build, from the same descriptions of commands and options that {@code --help}
 * uses.
 */
public final class ManPage {
    private ManPage() {}

    /** Writes {@code relnotes.1} and the completion scripts into the folder that the argument names. */
    public static void main(String[] args) throws IOException {
        Path folder = Files.createDirectories(Path.of(args[0]));
        Files.writeString(folder.resolve("relnotes.1"), text());
        Files.writeString(folder.resolve("relnotes.bash"), CommandLineReader.completion());
    }

    static String text() {
        StringBuilder page =
                new StringBuilder(".TH RELNOTES 1\n.SH NAME\nrelnotes \\- " + Command.PURPOSE + "\n.SH COMMANDS\n");
        for (Command command : Command.values()) {
            String options = command.options.stream()
                    .filter(option -> option != Option.HELP)
                    .map(Option::longName)
                    .collect(Collectors.joining(" "));
            page.append(item(command.synopsis(), command.summary + (options.isEmpty() ? "" : " Options: " + options)));
        }
        page.append(".PP\n").append(escaped(Command.SOURCES)).append("\n.SH OPTIONS\n");
        for (Option option : Option.values()) {
            page.append(item((String.join(", ", option.names) + " " + option.label).strip(), option.description));
        }
        page.append(".SH ENVIRONMENT\n")
                .append(item("GH_TOKEN, GITHUB_TOKEN", "The token for GitHub's API."))
                .append(item("GITHUB_API_URL", "The API of GitHub Enterprise."))
                .append(item("HTTPS_PROXY, HTTP_PROXY, NO_PROXY", "As for curl."))
                .append(item(
                        "RELNOTES_CACHE_DIR",
                        "The cache. Default: $XDG_CACHE_HOME/relnotes, or else .cache/relnotes in the home folder."))
                .append(item("RELNOTES_MIRRORS", "Pairs PREFIX=REPLACEMENT that rewrite the start of an address."))
                .append(item("RELNOTES_JAVA_OPTS", "Options for Java, such as -Xmx2g."))
                .append(".SH EXIT STATUS\n")
                .append(escaped(Command.STATUSES))
                .append("\n.SH EXAMPLES\n.nf\n");
        for (Command command : Command.values()) {
            command.examples.forEach(example -> page.append(escaped(example)).append('\n'));
        }
        return page.append(".fi\n").toString();
    }

    private static String item(String term, String description) {
        return ".TP\n\\fB" + escaped(term) + "\\fR\n" + escaped(description) + "\n";
    }

    private static String escaped(String text) {
        return text.replace("-", "\\-");
    }
}
