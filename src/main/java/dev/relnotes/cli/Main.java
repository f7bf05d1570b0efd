package dev.relnotes.cli;

import dev.relnotes.model.RelnotesException;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.UnmatchedArgumentException;

/** The {@code relnotes} program. */
public final class Main {
    private Main() {}

    public static void main(String[] args) {
        // picocli would load converters for SQL and time types that no option has.
        System.setProperty("picocli.converters.excludes", "java\\..*");
        // Without this the JDK drops a proxy's password on the way to an https address.
        System.setProperty("jdk.http.auth.tunneling.disabledSchemes", "");
        System.exit(run(args, Host.ofProcess()));
    }

    /** Runs a command line and returns its exit status. */
    public static int run(String[] args, Host host) {
        Messages messages = new Messages(host.err());
        Command command = args.length == 0 ? null : Command.named(args[0]);
        try {
            return dispatch(command, args, host, messages);
        } catch (RelnotesException e) {
            messages.error(String.valueOf(e.getMessage()));
        } catch (ParameterException e) {
            List<String> near =
                    e instanceof UnmatchedArgumentException unmatched ? unmatched.getSuggestions() : List.of();
            String problem =
                    command == null && !args[0].startsWith("-") ? "unknown command '" + args[0] + "'" : e.getMessage();
            messages.error(problem + (near.isEmpty() ? "" : " (did you mean " + String.join(" or ", near) + "?)")
                    + "; see `relnotes " + (command == null ? "" : command.id() + " ") + "--help`");
        } catch (OutOfMemoryError e) {
            messages.error(
                    "out of memory; give Java more, as with RELNOTES_JAVA_OPTS=-Xmx2g, or read fewer sources at once");
        } catch (RuntimeException | StackOverflowError | LinkageError e) {
            // Status 1 is the gate's, so not even a bug may end that way.
            messages.error("internal error; please report it with the input: " + e);
        } finally {
            messages.flush();
        }
        return Run.TROUBLE;
    }

    private static int dispatch(@Nullable Command command, String[] args, Host host, Messages messages) {
        if (args.length == 0) {
            throw new RelnotesException("name a command, such as `relnotes parse CHANGELOG.md`; see `relnotes --help`");
        }
        for (String arg : args) {
            if (arg.indexOf('\uFFFD') >= 0) {
                throw new RelnotesException("the argument '" + arg
                        + "' is not valid text in this locale; set a UTF-8 one, such as LC_ALL=C.UTF-8");
            }
        }
        CommandLine line = command == null ? Command.root() : command.commandLine();
        ParseResult parsed = line.parseArgs(command == null ? args : Arrays.copyOfRange(args, 1, args.length));
        if (command != null && !parsed.isUsageHelpRequested()) {
            return new Run(new Arguments(parsed), host, messages).execute(command);
        }
        String text = parsed.isVersionHelpRequested()
                ? "relnotes " + version() + "\n"
                : line.getUsageMessage(CommandLine.Help.Ansi.OFF).replace("\r\n", "\n");
        new Destination(host.out(), null).write(Destination.text(text));
        return Run.DONE;
    }

    static String version() {
        return Objects.requireNonNullElse(Main.class.getPackage().getImplementationVersion(), "(not packaged)");
    }
}
